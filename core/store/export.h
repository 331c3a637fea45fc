#pragma once

#include "core/conversation/changes.h"
#include "core/store/history.h"

/// A whole conversation in one file, pictures included.
namespace callsheet {

QByteArray exportMarkdown(const ConversationInfo& conversation, const Entries& entries);
QByteArray exportJson(const ConversationInfo& conversation, const Entries& entries);
/// The changes as CSV, in which a spreadsheet can take no text for a formula.
QByteArray exportChangesCsv(const Changes& changes);

} // namespace callsheet
