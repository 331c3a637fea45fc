#pragma once

#include "core/tools/tool.h"

namespace callsheet {

/// The text and pictures of an MCP `tools/call` result. Slow for pictures: keep it off the GUI thread.
ToolReply readToolResult(const Json& result);

struct ParsedResult {
    Json value;
    /// The notes that picture blocks left after the JSON.
    QByteArray pictureNotes;
};
/// The JSON that is a reply's text. Fails if the text is something else.
Result<ParsedResult> parseResultText(const ToolReply& reply);

/// Moves every picture inside `value`, whether `{data, mimeType}` or a `data:` address, to `pictures`, leaving a note.
/// True if a picture was found.
bool extractPictures(Json& value, QList<Picture>& pictures);

/// The length of the longest list at or just under the top of `value`.
qint64 itemCount(const Json& value);

} // namespace callsheet
