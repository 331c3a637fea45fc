#include "core/servers/tool_result.h"

#include "core/base/limits.h"
#include "core/tools/picture.h"

#include <QRegularExpression>

namespace callsheet {
namespace {

/// Only a whole text counts: an address inside a page or a file must stay as it is.
bool isPictureAddress(const Json& value) {
    static const QRegularExpression address(
        R"(\Adata:image/(?:png|jpe?g|webp|gif|bmp)(?:;[\w=-]++)*?;base64,[\w+/=%\r\n-]++\z)",
        QRegularExpression::CaseInsensitiveOption);
    return value.is_string() && value.get_ref<const std::string&>().starts_with("data:") &&
           textOf(value).contains(address);
}

/// Decodes base64, whether bare or in a `data:` address.
QByteArray pictureBytes(const Json& encoded) {
    const QByteArray text = textOf(encoded).toLatin1();
    if (!text.startsWith("data:"))
        return QByteArray::fromBase64(text);
    return QByteArray::fromBase64(QByteArray::fromPercentEncoding(text.mid(text.indexOf(',') + 1)));
}

/// Returns the note that stands where the picture was.
QString takePicture(const Json& base64, QList<Picture>& pictures) {
    if (pictures.size() >= limits::picturesPerResult)
        return QString("[picture left out: a result holds at most %1]").arg(limits::picturesPerResult);
    const auto picture = importPicture(pictureBytes(base64));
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
    for (const char* key : {"uri", "text"})
        if (isPictureAddress(member(resource, key)))
            return takePicture(resource[key], pictures);
    const QString heading = resource.contains("uri") ? QString("[resource: %1]\n").arg(textAt(resource, "uri")) : "";
    if (resource.contains("text"))
        return heading + textAt(resource, "text");
    if (textAt(resource, "mimeType").startsWith("text/") || member(resource, "mimeType") == "application/json")
        return heading + QString::fromUtf8(QByteArray::fromBase64(textAt(resource, "blob").toLatin1()));
    return heading + leftOutNote("resource", resource, "blob");
}

/// SDKs wrap a result that is not an object in an object.
Json withoutWrapper(const Json& value) {
    const bool wraps =
        value.size() == 1 && (value.contains("result") || value.contains("content") || value.contains("returnValue"));
    return wraps ? value.front() : value;
}

bool blockRepeats(const Json& block, const Json& value) {
    const Json& text = member(block, "text");
    if (!text.is_string())
        return false;
    if (text == value)
        return true;
    const auto parsed = parseLenientJson(textOf(text).toUtf8());
    return parsed && withoutWrapper(*parsed) == withoutWrapper(value);
}

/// Servers should repeat their structured content as text, but some give only a sentence about it.
bool contentRepeats(const Json& content, const Json& structured) {
    const auto& blocks = listOf(content);
    const Json& value = withoutWrapper(structured);
    if (blocks.empty())
        return false;
    if (structured.empty() || value == content)
        return true;
    // Python's SDK gives a list as one block for each item.
    if (listOf(value).size() == blocks.size() && std::ranges::equal(blocks, listOf(value), blockRepeats))
        return true;
    return std::ranges::any_of(blocks, [&](const Json& block) { return blockRepeats(block, value); });
}

QString blockText(const Json& block, QList<Picture>& pictures) {
    const QString type = textAt(block, "type");
    const Json& resource = member(block, "resource");
    for (const char* key : {"text", "uri", "url"})
        if (isPictureAddress(member(block, key)))
            return takePicture(block[key], pictures);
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
    for (const Json& block : listOf(member(result, "content")))
        texts += blockText(block, reply.pictures);
    if (!structured.is_null() && !contentRepeats(member(result, "content"), structured)) {
        Json data = structured;
        extractPictures(data, reply.pictures);
        const QString written = toText(data);
        // Long data goes last, or the words about it would be off the first page.
        texts.insert(written.size() < resultPageBytes / 4 ? 0 : texts.size(), written);
    }
    reply.text = texts.join('\n').toUtf8();
    return reply;
}

Result<ParsedResult> parseResultText(const ToolReply& reply) {
    const qsizetype notes = reply.pictures.isEmpty() ? -1 : reply.text.indexOf("\n[picture");
    const qsizetype end = notes < 0 ? reply.text.size() : notes;
    auto parsed = parseJson(QByteArrayView(reply.text).first(end));
    if (!parsed)
        return fail(parsed.error());
    return ParsedResult{std::move(*parsed), reply.text.sliced(end)};
}

bool extractPictures(Json& value, QList<Picture>& pictures) {
    if (isPictureAddress(value)) {
        value = takePicture(value, pictures);
        return true;
    }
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
