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

QString blockText(const Json& block, QList<Picture>& pictures) {
    const QString type = textAt(block, "type");
    const Json& resource = member(block, "resource");
    if (type == "text")
        return textAt(block, "text");
    if (type == "image")
        return takePicture(member(block, "data"), pictures);
    if (isPicture(resource, "blob"))
        return takePicture(resource["blob"], pictures);
    if (resource.contains("text"))
        return textAt(resource, "text");
    if (type == "resource_link")
        return QString("[link: %1]").arg(textAt(block, "uri"));
    return QString("[%1 content left out]").arg(type.left(40));
}

} // namespace

ToolReply readToolResult(const Json& result) {
    ToolReply reply{member(result, "isError") == true ? Outcome::Failed : Outcome::Succeeded};
    QStringList texts;
    bool hasText = false;
    for (const Json& block : listOf(member(result, "content"))) {
        texts += blockText(block, reply.pictures);
        hasText = hasText || member(block, "type") == "text";
    }
    // Where there is text, structured content only repeats it.
    if (!hasText && result.contains("structuredContent"))
        texts.prepend(toText(result["structuredContent"]));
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
