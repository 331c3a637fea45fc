#pragma once

#include <QImage>

/// Truevision TGA, read by stb_image. Qt's own reader takes neither compressed files nor those without the
/// optional footer.
namespace callsheet {

/// Empty unless the bytes start with a header that makes sense, which is the format's only mark.
QSize tgaSize(const QByteArray& bytes);

/// Null if the file is damaged or cut short. Check `tgaSize` first, since stb allocates whatever the header claims.
QImage decodeTga(const QByteArray& bytes);

} // namespace callsheet
