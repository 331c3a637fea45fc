#include "core/tools/tool_result.h"

#include "core/base/limits.h"
#include "core/tools/picture.h"

namespace callsheet {
namespace {

/// Returns the note that stands where the picture was.
QString takePicture(const Json& base64, QList<Picture>& pictures) {
    if (pictures.size() >= limits::picturesPerResult)
        return QString("[picture left out: a result holds at most %1]").arg(limits::picturesPerResult);
    const auto picture = importPicture(QByteArray::fromBase64(textOf(base64).toLatin1()));
    if (!picture)
        return QString("[picture left out: %1]").arg(picture.error().message);
    pictures += *picture;
    return QString("[picture %1, attached]").arg(pictures.size());
}

bool isPicture(const Json& value, const char* dataKey) {
    return member(value, dataKey).is_string() && textAt(value, "mimeType").startsWith("image/");
}

QString leftOutNote(const QString& kind, const Json& holder, const char* dataKey) {
    QString note = QString("[%1 content left out]").arg(kind.left(40));
    if (!member(holder, dataKey).is_string())
        return note;
    return note + QString(" %1, %2 bytes")
                      .arg(textAt(holder, "mimeType").left(80))
                      .arg(QByteArray::fromBase64(textAt(holder, dataKey).toLatin1()).size());
}

QString embeddedText(const Json& resource, QList<Picture>& pictures) {
    if (isPicture(resource, "blob"))
        return takePicture(resource["blob"], pictures);
    const QString heading = resource.contains("uri") ? QString("[resource: %1]\n").arg(textAt(resource, "uri")) : "";
    if (resource.contains("text"))
        return heading + textAt(resource, "text");
    if (textAt(resource, "mimeType").startsWith("text/") || member(resource, "mimeType") == "application/json")
        return heading + QString::fromUtf8(QByteArray::fromBase64(textAt(resource, "blob").toLatin1()));
    return heading + leftOutNote("resource", resource, "blob");
}

/// Servers should repeat their structured content as text, and SDKs wrap plain text as structured content.
/// Some give only a sentence about it, though.
bool textRepeats(const Json& structured, const QString& text) {
    const bool wraps = structured.size() == 1 && (structured.contains("result") || structured.contains("content") ||
                                                  structured.contains("returnValue"));
    return wraps || text.trimmed().startsWith('{') || text.trimmed().startsWith('[');
}

QString blockText(const Json& block, QList<Picture>& pictures) {
    const QString type = textAt(block, "type");
    const Json& resource = member(block, "resource");
    if (type == "text")
        return textAt(block, "text");
    if (type == "image")
        return takePicture(member(block, "data"), pictures);
    if (resource.is_object())
        return embeddedText(resource, pictures);
    if (type == "resource_link")
        return QString("[link: %1] %2").arg(textAt(block, "uri"), textAt(block, "description")).trimmed();
    return leftOutNote(type, block, "data");
}

} // namespace

ToolReply readToolResult(const Json& result) {
    ToolReply reply{member(result, "isError") == true ? Outcome::Failed : Outcome::Succeeded};
    QStringList texts;
    const Json& structured = member(result, "structuredContent");
    bool repeated = false;
    for (const Json& block : listOf(member(result, "content"))) {
        texts += blockText(block, reply.pictures);
        repeated = repeated || structured.is_null() ||
                   (member(block, "type") == "text" && textRepeats(structured, texts.last()));
    }
    if (!repeated && !structured.is_null())
        texts.prepend(toText(structured));
    reply.text = texts.join('\n').toUtf8();
    return reply;
}

bool extractPictures(Json& value, QList<Picture>& pictures) {
    if (isPicture(value, "data")) {
        value.erase("mimeType");
        value["data"] = takePicture(value["data"], pictures);
        return true;
    }
    bool found = false;
    if (value.is_structured())
        for (Json& child : value)
            found = extractPictures(child, pictures) || found;
    return found;
}

qint64 itemCount(const Json& value) {
    qint64 longest = std::ssize(listOf(value));
    for (const auto& [key, child] : fieldsOf(value))
        longest = std::max<qint64>(longest, std::ssize(listOf(child)));
    return longest;
}

} // namespace callsheet
