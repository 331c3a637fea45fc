#pragma once

#include <QByteArray>

/// Files as people attach them.
namespace callsheet::test {

/// A JPEG that is stored 40 by 20, with an Exif note to turn it a quarter.
QByteArray phoneJpeg();
/// A red TGA of 3 by 2, compressed and without the optional footer.
QByteArray redTga();
/// A PDF of one empty page, padded to about this size.
QByteArray samplePdf(qsizetype size = 0);

} // namespace callsheet::test
