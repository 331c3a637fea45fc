#include "core/conversation/words/value_words.h"
#include "tests/support/environment.h"

namespace callsheet::test {
namespace {

Json rgba(double red, double green, double blue, double alpha = 1) {
    return {{"r", red}, {"g", green}, {"b", blue}, {"a", alpha}};
}

TEST(Colours, ALinearOneIsDrawnAsItLooks) {
    const Json darkRed = rgba(0.2, 0.01, 0.01);
    EXPECT_EQ(formatValue("fogInscatteringLuminance", darkRed).colour, "#7c1919");
    EXPECT_EQ(formatValue("BaseColor", darkRed).text, "0.2, 0.01, 0.01");
    EXPECT_EQ(formatValue({}, {{"location", {{"x", 0}, {"y", 0}, {"z", 0}}}, {"tint", darkRed}}).colour, "#7c1919");
    EXPECT_EQ(colourNameOf("colorAndOpacity", {{"specifiedColor", darkRed}}), "#7c1919");
    EXPECT_EQ(colourOf("location", {{"x", 1}, {"y", 0}, {"z", 0}}), std::nullopt);
    EXPECT_EQ(colourOf("intensity", 1), std::nullopt);
}

TEST(Colours, AByteColourStaysAsItIs) {
    EXPECT_EQ(formatValue("lightColor", rgba(0.2, 0.01, 0.01)).colour, "#330303");
    EXPECT_EQ(colourNameOf("Flame.LightColor", rgba(1, 128 / 255.0, 0)), "#ff8000");
    EXPECT_EQ(colourNameOf("volumetricFogAlbedo", rgba(0.2, 0.2, 0.2)), "#333333");
    EXPECT_EQ(colourNameOf("tint", rgba(255, 128, 0, 255)), "#ff8000");
}

TEST(Colours, AGlowKeepsItsHueAndItsStrength) {
    const Json glow = rgba(10, 2, 0);
    EXPECT_EQ(colourNameOf("emissive", glow), "#ff7c00");
    EXPECT_EQ(withColour("emissive", glow, Qt::blue), rgba(0, 0, 10));
}

TEST(Colours, APickedOneComesBackAsItWasPicked) {
    for (const QString field : {"lightColor", "BaseColor"})
        for (const Json& like :
             {rgba(0.5, 0.5, 0.5, 0.25), rgba(9, 9, 9, 255), Json{{"specifiedColor", rgba(0, 0, 0)}}})
            for (int byte = 0; byte < 256; ++byte) {
                const QColor picked(byte, 255 - byte, byte / 2);
                const Json value = withColour(field, like, picked);
                ASSERT_EQ(colourOf(field, value), picked) << like;
                ASSERT_EQ(member(value, "a"), member(like, "a"));
                ASSERT_EQ(value.size(), like.size());
            }
    EXPECT_NEAR(withColour("BaseColor", rgba(1, 1, 1), QColor(0x7c1919))["r"].get<double>(), 0.2, 0.002);
    EXPECT_EQ(withColour("BaseColor", rgba(0.2, 0.01, 0.01), QColor(0x7c1919)), rgba(0.2, 0.01, 0.01));
}

} // namespace
} // namespace callsheet::test
