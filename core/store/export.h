#pragma once

#include "core/store/history.h"

/// A whole conversation in one file, pictures included.
namespace callsheet {

QByteArray exportMarkdown(const ConversationInfo& conversation, const Entries& entries);
QByteArray exportJson(const ConversationInfo& conversation, const Entries& entries);

} // namespace callsheet
