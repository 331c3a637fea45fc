#include "core/workspace/chat/attachment.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/conversation/documents.h"
#include "core/tools/picture.h"

#include <QFileInfo>
#include <QTextStream>

namespace callsheet {
namespace {

/// An uncompressed texture takes four bytes for each pixel.
constexpr qint64 largestAttachedFile = limits::picturePixels * 4;

tl::unexpected<Error> notAttached(const QString& name, const QString& reason) {
    return fail(QObject::tr("%1 cannot be attached: %2.").arg(name, reason));
}

Result<Attachment> pdfAttachment(const QString& name, const QByteArray& bytes) {
    if (bytes.size() > mostPdfBytes)
        return notAttached(name, QObject::tr("it is larger than %1 MB").arg(mostPdfBytes / 1'000'000));
    // A PDF that the model cannot read would go with every later request of the conversation.
    if (!bytes.contains("%%EOF"))
        return notAttached(name, QObject::tr("it is cut short"));
    return Picture{pdfType, bytes, name};
}

} // namespace

Result<Attachment> pictureAttachment(const QString& name, const QByteArray& encoded) {
    const auto picture = importPicture(encoded);
    if (!picture)
        return notAttached(name, picture.error().message);
    return Picture{picture->mimeType, picture->bytes, name};
}

Result<Attachment> readAttachment(const QString& path) {
    const QFileInfo file(path);
    const QString name = file.fileName();
    if (!file.isFile())
        return notAttached(path, QObject::tr("it is not a file"));
    if (file.size() > largestAttachedFile)
        return notAttached(name, QObject::tr("it is larger than %1 MB").arg(largestAttachedFile / 1'000'000));
    const auto bytes = readFile(path);
    if (!bytes)
        return fail(bytes.error());
    if (bytes->startsWith("%PDF-"))
        return pdfAttachment(name, *bytes);
    // Enough to see that a text is too long: a line's end takes eight bytes in UTF-32.
    const QString text = QTextStream(bytes->left(8 * (limits::promptCharacters + 2))).readAll().replace("\r\n", "\n");
    if (text.contains(QChar(0)))
        return pictureAttachment(name, *bytes).map_error([](Error error) {
            error.message += ' ' + QObject::tr("Pictures, PDFs and text files can be attached.");
            return error;
        });
    if (text.size() > limits::promptCharacters)
        return notAttached(name, QObject::tr("it is longer than %L1 characters").arg(limits::promptCharacters));
    return TextFile{name, text};
}

QString warningAbout(const Attachment& attachment) {
    const auto* file = std::get_if<TextFile>(&attachment);
    if (file == nullptr || !file->text.contains(QChar::ReplacementCharacter))
        return {};
    return QObject::tr("Some characters of %1 cannot be read. Save it as UTF-8 and attach it again.").arg(file->name);
}

Result<> attachTo(UserMessage& message, const Attachment& attachment) {
    if (message.pictures.size() + std::ssize(message.files) >= mostAttachments)
        return fail(
            QObject::tr("A message takes at most %1 attachments. Send the rest with the next.").arg(mostAttachments));
    if (const auto* file = std::get_if<TextFile>(&attachment)) {
        message.files.push_back(*file);
        return {};
    }
    const QList<Picture> pictures = message.pictures + QList{std::get<Picture>(attachment)};
    qsizetype pdfBytes = 0;
    for (const Picture& picture : pictures)
        pdfBytes += isPdf(picture) ? picture.bytes.size() : 0;
    if (pdfBytes > mostPdfBytes)
        return fail(QObject::tr("A message takes at most %1 MB of PDFs. Attach only the pages that matter.")
                        .arg(mostPdfBytes / 1'000'000));
    message.pictures = pictures;
    return {};
}

} // namespace callsheet
