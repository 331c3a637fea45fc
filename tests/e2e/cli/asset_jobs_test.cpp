#include "core/agent/examples.h"
#include "tests/support/command_rig.h"
#include "tests/support/demo_model.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class AssetJobCommands : public CommandRig, public testing::WithParamInterface<demo::Profile> {
public:
    void SetUp() override {
        CommandRig::SetUp();
        editor.become(GetParam());
        imitateDemo(*this);
    }
    /// Asks for the example job that has these words.
    CommandResult askFor(const QString& words, size_t requests = 1) {
        const size_t before = gemini.requests.size();
        CommandResult result = run({"ask", exampleAssetJobs().filter(words).first()});
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(gemini.requests.size() - before, requests) << (result.output + result.errors).toStdString();
        return result;
    }
    QString textOfAsset(const QString& name) { return run({"call", "read_asset", toText({{"asset", name}})}).output; }
    void revert() {
        const CommandResult result = run({"revert"});
        EXPECT_EQ(result.status, 0) << result.output.toStdString();
    }
    bool has(const QString& package) { return editor.world().assets.contains(package); }
};

TEST_P(AssetJobCommands, NewAssetsTakeOneRequestAndGoWithARevert) {
    for (const auto& [words, package, told] : std::initializer_list<std::array<QString, 3>>{
             {"force field", "/Game/Materials/M_ForceField", "M_ForceField: emissive = Color * Glow * Fresnel("},
             {"pause menu", "/Game/UI/WBP_PauseMenu", "WBP_PauseMenu: Quit = Button in Menu"},
             {"boss", "/Game/Data/DA_Goblin_Boss", "a copy of DA_Goblin"}}) {
        EXPECT_THAT(askFor(words).errors, Says(told));
        EXPECT_TRUE(has(package)) << package.toStdString();
        revert();
        EXPECT_FALSE(has(package)) << package.toStdString();
    }
}

TEST_P(AssetJobCommands, EditsTakeOneRequestAndRevertToTheSameText) {
    for (const auto& [words, asset, told] : std::initializer_list<std::array<QString, 3>>{
             {"scroll", "M_Water", "M_Water: Flow = 0.05"},
             {"roughness", "M_Wood", ", was 0.7"},
             {"health bar", "WBP_HUD", "Health.slot.anchors = bottom, was top-left"},
             {"damage", "DT_Weapons", "DT_Weapons: Pistol, Shotgun, Sword damage 20–60 → 22–66"},
             {"Rifle", "DT_Weapons", "DT_Weapons: added row Rifle"}}) {
        const QString before = textOfAsset(asset);
        EXPECT_THAT(askFor(words).errors, Says(told));
        EXPECT_NE(textOfAsset(asset), before);
        revert();
        EXPECT_EQ(textOfAsset(asset), before);
    }
}

TEST_P(AssetJobCommands, AMaterialIsListedWithItsTextBeforeAndAfter) {
    askFor("roughness");
    EXPECT_THAT(run({"changes", "--diff"}).output, AllOf(Says("\t- roughness = 0.7\n"), Says("\t+ roughness = ")));
    const Json change = run({"changes", "--json"}).jsonLines().at(0);
    EXPECT_EQ(change["package"], "/Game/Materials/M_Wood");
    EXPECT_EQ(change["before"], "0.7");
    EXPECT_THAT(textAt(change, "after"), Says("Noise("));
    EXPECT_EQ(editor.count("CaptureAssetImage"), 0);
}

TEST_P(AssetJobCommands, RenamedTexturesAreToldByTheirNewNames) {
    const CommandResult result = askFor("prefix");
    EXPECT_THAT(result.output, Says("T_Brick, T_Moss, T_Rust_Mask"));
    EXPECT_THAT(result.errors, Says("Name Brick, Moss, Rust_Mask → T_Brick, T_Moss, T_Rust_Mask"));
    revert();
    EXPECT_TRUE(has("/Game/Textures/Imported/Brick"));
    EXPECT_FALSE(has("/Game/Textures/Imported/T_Brick"));
}

TEST_P(AssetJobCommands, QuestionsTakeAtMostTwoRequests) {
    EXPECT_THAT(askFor("nothing use").output, AllOf(Says("SM_Statue"), Not(Says("SM_Crate"))));
    EXPECT_THAT(askFor("What uses").output, Says("SM_Crate"));
    EXPECT_THAT(askFor("How does", 2).output, AllOf(Says("**base_color** is"), Says("T_Water")));
}

INSTANTIATE_TEST_SUITE_P(Releases, AssetJobCommands, everyRelease(), releaseName);

} // namespace
} // namespace callsheet::test
