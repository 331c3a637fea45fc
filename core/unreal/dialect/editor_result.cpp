#include "core/unreal/dialect/editor_result.h"

#include "core/servers/tool_result.h"

namespace callsheet::unreal {
namespace {

/// Many tools answer JSON as text. A text inside that is the user's own, however it looks.
void parseIfJson(Json& value) {
    if (!value.is_string())
        return;
    const auto& text = value.get_ref<const std::string&>();
    const size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string::npos || (text[start] != '{' && text[start] != '['))
        return;
    if (auto parsed = parseJson(QByteArrayView(text.data(), std::ssize(text))))
        value = std::move(*parsed);
}

bool promisesValue(const Tool& tool) {
    const Json promised = member(member(tool.outputSchema(), "properties"), "returnValue");
    return promised.is_object() && member(promised, "type") != "null";
}

QByteArray valueAsText(const Tool& tool, const Json& value) {
    const bool changes = tool.access != Access::Read;
    if (value.is_null() && !promisesValue(tool))
        return "Done.";
    if (changes && (value.is_null() || value == false))
        return toBytes(value) + "\n[The editor reported no error, but this value usually means that nothing changed. "
                                "Read the state back before relying on it.]";
    return value.is_string() && !isBlank(value) ? textOf(value).toUtf8() : toBytes(value);
}

} // namespace

ToolReply readEditorResult(const Tool& tool, const Json& result) {
    ToolReply reply = readToolResult(result);
    if (reply.outcome == Outcome::Failed) {
        if (const qsizetype echo = reply.text.indexOf("Function schema Json -"); echo > 0)
            reply.text = reply.text.left(echo).trimmed();
        return reply;
    }
    auto parsed = parseResultText(reply);
    if (!parsed && parsed.error().fault == Fault::TooLarge)
        return replyOf(Outcome::Succeeded, "The call ran, but its result cannot be used: " + parsed.error().message +
                                               ". Ask for less at once.");
    if (!parsed) {
        reply.value = reply.text.toStdString();
        return reply;
    }
    const bool wrapped = parsed->value.size() == 1 && parsed->value.contains("returnValue");
    Json value = std::move(wrapped ? parsed->value["returnValue"] : parsed->value);
    if (wrapped && !tool.verbatim)
        parseIfJson(value);
    const bool heldPictures = extractPictures(value, reply.pictures);
    reply.items = itemCount(value);
    if (tool.access != Access::Read && member(value, "success") == false)
        reply.outcome = Outcome::Failed;
    if (wrapped || heldPictures)
        reply.text = valueAsText(tool, value) + parsed->pictureNotes;
    reply.value = std::move(value);
    return reply;
}

} // namespace callsheet::unreal
