#include "core/tools/tga.h"

#include <QBuffer>
#include <QTransform>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#include <stb_image.h>

namespace callsheet {
namespace {

/// Feeds stb, and notices when it needs more bytes than the file has, which stb itself does not report.
struct TgaSource {
    QBuffer file;
    /// stb's first read fills its own buffer. Only reads into that buffer ask for more bytes than stb needs.
    const char* readAheadBuffer = nullptr;
    bool truncated = false;

    static int read(void* self, char* destination, int size) {
        auto& source = *static_cast<TgaSource*>(self);
        if (source.readAheadBuffer == nullptr)
            source.readAheadBuffer = destination;
        const auto count = static_cast<int>(source.file.read(destination, size));
        if (count < (destination == source.readAheadBuffer ? 1 : size))
            source.truncated = true;
        return count;
    }
    static void skip(void* self, int size) { static_cast<TgaSource*>(self)->file.skip(size); }
    static int atEnd(void* self) { return static_cast<TgaSource*>(self)->file.atEnd() ? 1 : 0; }
};

constexpr int tgaHeaderBytes = 18;

} // namespace

QSize tgaSize(const QByteArray& bytes) {
    QSize size;
    if (bytes.size() >= tgaHeaderBytes)
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()), tgaHeaderBytes, &size.rwidth(),
                              &size.rheight(), nullptr);
    return size;
}

QImage decodeTga(const QByteArray& bytes) {
    TgaSource source;
    source.file.setData(bytes);
    if (bytes.size() < tgaHeaderBytes || !source.file.open(QIODevice::ReadOnly))
        return {};
    const stbi_io_callbacks callbacks{TgaSource::read, TgaSource::skip, TgaSource::atEnd};
    QSize size;
    stbi_uc* pixels =
        stbi_load_from_callbacks(&callbacks, &source, &size.rwidth(), &size.rheight(), nullptr, STBI_rgb_alpha);
    const QImage image(pixels, size.width(), size.height(), QImage::Format_RGBA8888, stbi_image_free, pixels);
    if (source.truncated)
        return {};
    // stb ignores the header's flag for rows that run from right to left.
    const bool rightToLeft = (bytes[tgaHeaderBytes - 1] & 0x10) != 0;
    return rightToLeft ? image.transformed(QTransform::fromScale(-1, 1)) : image;
}

} // namespace callsheet
