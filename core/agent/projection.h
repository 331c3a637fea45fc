#pragma once

#include "core/model/request.h"

namespace callsheet {

/// The messages that a model is sent for a conversation, or for any prefix that holds a user message. `closingWords`
/// and then `nudge` are added at the end, and neither is recorded. Any thread may call this function.
std::vector<ModelMessage> projectMessages(const Entries& entries, const QString& closingWords = {},
                                          const QString& nudge = {}, qsizetype pageBytes = resultPageBytes);

/// The newest summary; an empty one if there is none.
Summary summaryOf(const Entries& entries);

/// What is left of a result once it has been trimmed.
constexpr qsizetype trimmedResultBytes = 400;

} // namespace callsheet
