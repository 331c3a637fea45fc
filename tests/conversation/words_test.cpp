#include "core/conversation/words/change_words.h"
#include "tests/support/environment.h"

namespace callsheet::test {
namespace {

TEST(NamesInWords, KeepTheirAbbreviations) {
    EXPECT_EQ(formatName("StartPIE"), "Start PIE");
    EXPECT_EQ(formatName("RunPCGInstantGraph"), "Run PCG instant graph");
    EXPECT_EQ(formatName("import_fbx_to_rig"), "Import FBX to rig");
    EXPECT_EQ(formatName("remove_lods"), "Remove LODs");
    EXPECT_EQ(formatField("bUseIESBrightness"), "Use IES brightness");
    EXPECT_EQ(formatField("hLODLayer"), "HLOD layer");
    EXPECT_EQ(formatClass("/Script/PCG.PCGVolume"), "PCG volume");
}

TEST(NamesInWords, KeepThemInTheMiddleOfASentenceToo) {
    EXPECT_EQ(midSentence(formatField("iESTexture")), "IES texture");
    EXPECT_EQ(midSentence(formatField("lightColor.r")), "light color r");
}

TEST(NamesInWords, AreLeftAsTheyAreIfTheyHoldNoWord) {
    EXPECT_EQ(formatName("__"), "__");
}

} // namespace
} // namespace callsheet::test
