#include "core/base/limits.h"
#include "core/base/text.h"
#include "tests/support/environment.h"

namespace callsheet::test {
namespace {

QByteArray nested(int depth) {
    return QByteArray(depth, '[') + QByteArray(depth, ']');
}

TEST(JsonParsing, NestingIsBoundedButBracketsInStringsDoNotCount) {
    EXPECT_TRUE(parseJson(nested(256)));
    EXPECT_EQ(parseJson(nested(257)).error().fault, Fault::TooLarge);
    EXPECT_TRUE(parseJson(R"(["\")" + QByteArray(1000, '[') + R"("])"));
}

TEST(JsonParsing, AFloodOfSmallValuesIsRefused) {
    EXPECT_THAT(parseJson('[' + QByteArray("0,").repeated(limits::jsonValues) + "0]").error().message, Says("values"));
}

TEST(JsonParsing, InvalidUtf8IsReplacedBothWays) {
    EXPECT_EQ(textOf(parseJson("\"a\xFF\"").value()), "a\uFFFD");
    EXPECT_EQ(toText(Json("a\xFF")), "\"a\uFFFD\"");
}

TEST(JsonParsing, AByteOrderMarkIsIgnoredAndAMistakeIsPlaced) {
    EXPECT_EQ(parseJson("\xEF\xBB\xBF{}\r\n").value(), Json::object());
    EXPECT_THAT(parseJson("{\n\"a\": }").error().message, Says("line 2"));
}

TEST(Text, IsNeverCutInsideACharacter) {
    EXPECT_EQ(utf8Start("añb", 2), "a");
    EXPECT_EQ(utf8Start("añb", 3), "añ");
    EXPECT_TRUE(shortened("😀😀😀", 4).isValidUtf16());
}

TEST(Text, NearestNamesAreNearOrAbsent) {
    EXPECT_EQ(nearestNames("locaton", {"scale", "location", "rotation"}).value(0), "location");
    EXPECT_THAT(nearestNames("banana", {"scale", "location"}), testing::IsEmpty());
}

} // namespace
} // namespace callsheet::test
