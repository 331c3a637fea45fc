#include "core/tools/picture.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QImageReader>

namespace callsheet {
namespace {

QByteArray encodedAs(const QImage& image, const char* format, int quality = -1) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace

Result<Picture> importPicture(const QByteArray& encoded) {
    static const QByteArrayList formats{"png", "jpeg", "webp", "gif", "bmp"};
    QBuffer buffer;
    buffer.setData(encoded);
    QImageReader reader(&buffer);
    if (!formats.contains(reader.format()))
        return fail(QObject::tr("it is not a PNG, JPEG, WebP, GIF or BMP picture"));
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > limits::picturePixels)
        return fail(QObject::tr("it has more than %1 million pixels").arg(limits::picturePixels / 1'000'000),
                    Fault::TooLarge);
    QImage image = reader.read();
    if (image.isNull())
        return fail(QObject::tr("it is damaged"));

    constexpr int longestSide = 1536;
    if (std::max(image.width(), image.height()) > longestSide)
        image = image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    // PNG keeps thin lines and transparency, but a rendered scene is many times smaller as JPEG.
    constexpr qsizetype largestPng = qsizetype{300} * 1024;
    const QByteArray png = encodedAs(image, "png");
    return png.size() <= largestPng ? Picture{"image/png", png} : Picture{"image/jpeg", encodedAs(image, "jpeg", 85)};
}

} // namespace callsheet
