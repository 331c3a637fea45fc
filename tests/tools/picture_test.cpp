#include "core/tools/picture.h"

#include "core/conversation/documents.h"
#include "tests/support/rig.h"

#include <QBuffer>
#include <QImage>

namespace callsheet::test {
namespace {

constexpr QRgb pureRed = 0xFFFF0000;
constexpr QRgb pureBlue = 0xFF0000FF;

QByteArray savedAs(const QImage& image, const char* format) {
    QBuffer buffer;
    EXPECT_TRUE(image.save(&buffer, format));
    return buffer.data();
}

QImage imported(const QByteArray& bytes) {
    return QImage::fromData(importPicture(bytes).value().bytes);
}

QByteArray redWithoutAlpha(int side) {
    QImage image(side, side, QImage::Format_ARGB32);
    image.fill(qRgba(255, 0, 0, 0));
    return savedAs(image, "png");
}

/// Two pixels by two. `palette` is three bytes of the header: its length, and its depth.
QByteArray tgaOf(const char* type, const char* depthAndOrder, const char* data, const char* palette = "000000") {
    return QByteArray::fromHex(QByteArray("00") + type + "0000" + palette + "00000000 0200 0200" + depthAndOrder +
                               data);
}

TEST(ImportedPicture, FromAPhoneIsUpright) {
    QImage sideways(64, 32, QImage::Format_RGB32);
    for (int x = 0; x < 64; ++x)
        for (int y = 0; y < 32; ++y)
            sideways.setPixel(x, y, x < 32 ? pureRed : pureBlue);
    // Exif with one field, orientation 6: turn it clockwise.
    const QByteArray exif = QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001"
                                                "0112 0003 00000001 00060000 00000000");
    const QImage upright = imported(savedAs(sideways, "jpeg").insert(2, exif));
    ASSERT_EQ(upright.size(), QSize(32, 64));
    EXPECT_GT(qRed(upright.pixel(16, 8)), 240);
    EXPECT_GT(qBlue(upright.pixel(16, 56)), 240);
}

TEST(ImportedPicture, MayBeAnyUsualKindOfTga) {
    for (const QByteArray& tga :
         {tgaOf("0002", "1800", "ff0000 ff0000 0000ff 0000ff"),
          tgaOf("0002", "2028", "0000ffff 0000ffff ff0000ff ff0000ff"),
          tgaOf("0002", "2020", "0000ff00 0000ff00 ff000000 ff000000"), tgaOf("0002", "1020", "007c 007c 1f00 1f00"),
          tgaOf("000a", "1800", "81 ff0000 01 0000ff 0000ff"),
          tgaOf("0101", "0820", "0000ff ff0000 00 00 01 01", "020018")}) {
        const QImage image = imported(tga);
        EXPECT_EQ(image.pixel(1, 0), pureRed) << tga.toHex().toStdString();
        EXPECT_EQ(image.pixel(0, 1), pureBlue) << tga.toHex().toStdString();
    }
    EXPECT_EQ(imported(tgaOf("000b", "0800", "83 40")).pixel(1, 1), qRgb(64, 64, 64));
}

TEST(ImportedPicture, ThatIsCutShortOrTooLargeOrTextSaysSo) {
    const QByteArray tga = tgaOf("000a", "1800", "81 ff0000");
    EXPECT_THAT(importPicture(tga).error().message, Says("damaged"));
    EXPECT_EQ(importPicture(QByteArray(tga).replace(12, 4, "\xFF\xFF\xFF\xFF")).error().fault, Fault::TooLarge);
    EXPECT_THAT(importPicture("Notes on the courtyard's lights").error().message, Says("it is not a PNG"));
}

TEST(ImportedPicture, MayBeATgaThatRunsFromRightToLeft) {
    const QImage image = imported(tgaOf("0002", "1830", "ff0000 0000ff ff0000 0000ff"));
    EXPECT_EQ(image.pixel(0, 0), pureRed);
    EXPECT_EQ(image.pixel(1, 0), pureBlue);
}

TEST(ImportedPicture, ThatIsATgaIsDamagedWhereverItIsCut) {
    // These rows are longer than the buffer through which stb reads.
    const QByteArray wide = tgaOf("0002", "1800", "").replace(12, 1, "\x64") + QByteArray(600, 'x');
    for (const QByteArray& tga : {wide, tgaOf("0002", "1800", "ff0000 ff0000 0000ff 0000ff"),
                                  tgaOf("000a", "1800", "81 ff0000 01 0000ff 0000ff"),
                                  tgaOf("0101", "0820", "0000ff ff0000 00 00 01 01", "020018")}) {
        EXPECT_TRUE(importPicture(tga));
        for (qsizetype size = 18; size < tga.size(); ++size) {
            const auto picture = importPicture(tga.left(size));
            ASSERT_FALSE(picture) << size << " of " << tga.size();
            EXPECT_THAT(picture.error().message, Says("damaged"));
        }
    }
}

TEST(ImportedPicture, KeepsTransparencyThatIsReal) {
    QImage icon(2, 1, QImage::Format_ARGB32);
    icon.fill(0);
    icon.setPixel(1, 0, pureRed);
    EXPECT_EQ(qAlpha(imported(savedAs(icon, "png")).pixel(0, 0)), 0);
}

class PictureForGemini : public Rig {
public:
    /// Of the one picture that the model is given when a tool has this result.
    QRgb colourSeen(const Json& result) {
        editor.results["get_label"] = result;
        gemini.calls("ActorTools_get_label", {{"actor", door()}}).says("Red.");
        EXPECT_EQ(ask("Look").ending, Ending::Answered);
        EXPECT_FALSE(gemini.requests.back().result().contains("iVBOR"));
        const Json parts =
            member(gemini.requests.back().body["contents"].back()["parts"][0]["functionResponse"], "parts");
        EXPECT_EQ(parts.size(), 1) << toText(result).left(100).toStdString();
        return QImage::fromData(QByteArray::fromBase64(textAt(parts.at(0)["inlineData"], "data").toLatin1()))
            .pixel(0, 0);
    }
    static Json holding(const Json& block) { return {{"content", Json::array({block})}}; }
};

TEST_F(PictureForGemini, WhoseAlphaIsZeroEverywhereIsSeen) {
    for (const int side : {8, 2000}) {
        const std::string data = redWithoutAlpha(side).toBase64().toStdString();
        EXPECT_EQ(colourSeen(holding({{"type", "image"}, {"mimeType", "image/png"}, {"data", data}})), pureRed);
    }
}

TEST_F(PictureForGemini, GivenAsADataAddressIsSeen) {
    const std::string address = "data:image/png;base64," + redWithoutAlpha(8).toBase64().toStdString();
    const Json inObject = {{"returnValue", {{"thumbnail", address}}}};
    for (const Json& result :
         {holding({{"type", "image"}, {"mimeType", "image/png"}, {"data", address}}),
          holding({{"type", "text"}, {"text", address}}), holding({{"type", "text"}, {"text", inObject.dump()}}),
          holding({{"type", "resource_link"}, {"uri", address}}), Json{{"structuredContent", inObject}}})
        EXPECT_EQ(colourSeen(result), pureRed);
}

TEST_F(PictureForGemini, MayBeAPdfOfTheLargestSizeWhichGoesAsItIs) {
    const QByteArray pdf = QByteArray("%PDF-1.7\n").leftJustified(mostPdfBytes, ' ');
    gemini.says("Read.");
    startTurn(UserMessage{.text = "Build this", .pictures = {{pdfType, pdf}}});
    EXPECT_EQ(awaitEnding().ending, Ending::Answered);
    const Json& sent = member(gemini.requests.at(0).body["contents"][0]["parts"][0], "inlineData");
    EXPECT_EQ(textAt(sent, "mimeType"), pdfType);
    EXPECT_TRUE(textAt(sent, "data") == pdf.toBase64());
}

} // namespace
} // namespace callsheet::test
