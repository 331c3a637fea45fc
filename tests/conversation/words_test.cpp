#include "core/conversation/change_words.h"
#include "tests/support/environment.h"

namespace callsheet::test {
namespace {

TEST(NamesInWords, KeepTheirAbbreviations) {
    EXPECT_EQ(wordName("StartPIE"), "Start PIE");
    EXPECT_EQ(wordName("RunPCGInstantGraph"), "Run PCG instant graph");
    EXPECT_EQ(wordName("import_fbx_to_rig"), "Import FBX to rig");
    EXPECT_EQ(wordName("remove_lods"), "Remove LODs");
    EXPECT_EQ(wordField("bUseIESBrightness"), "Use IES brightness");
    EXPECT_EQ(wordField("hLODLayer"), "HLOD layer");
    EXPECT_EQ(wordClass("/Script/PCG.PCGVolume"), "PCG volume");
}

TEST(NamesInWords, KeepThemInTheMiddleOfASentenceToo) {
    EXPECT_EQ(midSentence(wordField("iESTexture")), "IES texture");
    EXPECT_EQ(midSentence(wordField("lightColor.r")), "light color r");
}

TEST(NamesInWords, AreLeftAsTheyAreIfTheyHoldNoWord) {
    EXPECT_EQ(wordName("__"), "__");
}

} // namespace
} // namespace callsheet::test
