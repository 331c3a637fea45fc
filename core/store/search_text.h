#pragma once

#include "core/conversation/entry.h"

/// Prepares text for the history's search index.
namespace callsheet {

/// Makes each character a word in the scripts that do not space their words, so that a phrase finds any run of
/// characters. No space is added, so a word of a query stays in one piece.
QString withWordBreaks(const QString& text);

/// The text with word breaks, and with the words within names added, so that "light" finds `PointLight`.
QString searchableText(const QString& text);

/// What a search looks at in an entry: what was said, a call with its arguments, a change, or a note.
QString textToSearch(const Entry& entry);
/// A line from an indexed text, around the first of the query's words that it holds.
QString snippetOf(const QString& indexed, const QString& query);

} // namespace callsheet
