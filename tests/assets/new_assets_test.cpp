#include "tests/assets/assets_rig.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;

class OwnAssets : public AssetsRig {
public:
    static constexpr auto material = "/Game/Materials/M_New";

    void wire(const QString& asset, const char* output, const char* formula) {
        const Json outputs = Json::array({{{"property", output}, {"formula", formula}}});
        run("edit_material", toBytes({{"asset", asset}, {"outputs", outputs}}));
    }
    QString revertAll() { return revert({.afterTurn = 0}).text; }
};

TEST_P(OwnAssets, AFormulaLogicAndACopyCountAsUsers) {
    wire("M_Wood", "base_color", R"(sample("Moss"))");
    EXPECT_THAT(namesWhere(R"({"uses": "Moss"})"), ElementsAre("M_Wood"));
    run("edit_blueprint", R"json({"asset": "BP_Player", "logic": "def BeginPlay():\n    CreateWidget(WBP_HUD)"})json");
    EXPECT_THAT(namesWhere(R"({"uses": "WBP_HUD"})"), ElementsAre("BP_Player"));
    change(R"({"where": "M_Water", "copy_to": "Materials", "name": "M_Sea"})");
    EXPECT_THAT(namesWhere(R"({"uses": "T_Water"})"), ElementsAre("M_Sea", "M_Water"));
}

TEST_P(OwnAssets, AMaterialStaysWhileACopyThatStaysUsesIt) {
    wire(material, "emissive", "1");
    change(R"({"where": "SM_Statue", "set": {"material": "M_New"}})");
    change(R"({"where": "SM_Statue", "copy_to": "/Game/Copies"})");
    revertAll();
    ASSERT_EQ(classAt("/Game/Copies/SM_Statue"), "StaticMesh");
    EXPECT_EQ(world().assets.at("/Game/Copies/SM_Statue").slots[0].second, material);
    EXPECT_EQ(classAt(material), "Material");
}

TEST_P(OwnAssets, ARenamedOneIsDeletedWithItsPartsAndRedoneWithThem) {
    run("edit_widget", R"({"asset": "/Game/UI/WBP_New", "widgets": [{"name": "Title", "class": "TextBlock"}]})");
    change(R"({"where": "WBP_New", "name": "WBP_Pause"})");
    const RevertResult result = revert({.afterTurn = 0});
    EXPECT_TRUE(result.complete) << result.text.toStdString();
    EXPECT_TRUE(redo().complete);
    EXPECT_THAT(run("read_asset", R"({"asset": "WBP_Pause"})"), Says("Title"));
}

TEST_P(OwnAssets, RenamingOneOrWhatItUsesIsNoChangeByHand) {
    wire(material, "emissive", R"(sample("Moss"))");
    wire("M_New", "metallic", "0.5");
    change(R"({"where": "M_New", "name": "M_Glow"})");
    change(R"({"where": "Moss", "name": "T_Moss"})");
    wire("M_Glow", "roughness", "0.2");
    const QString text = revertAll();
    EXPECT_EQ(classAt(material) + classAt("/Game/Materials/M_Glow"), "") << text.toStdString();
}

TEST_P(OwnAssets, OneThatWasSavedUnderItsNewNameStays) {
    wire(material, "emissive", "1");
    change(R"({"where": "M_New", "name": "M_Glow"})");
    demo::User(world()).saveAll();
    EXPECT_THAT(revertAll(), Says("it has been saved"));
    EXPECT_EQ(classAt(material), "Material");
}

TEST_P(OwnAssets, ACopyUnderItsOriginalsFormerNameIsRedone) {
    change(R"({"where": "DA_Goblin", "name": "DA_Old", "set": {"health": 1}})");
    change(R"({"where": "DA_Old", "copy_to": "Data", "name": "DA_Goblin", "set": {"speed": 2}})");
    const Json made = stateOfAssets();
    revertAll();
    ASSERT_EQ(classAt("/Game/Data/DA_Old"), "");
    const QString text = redo().text;
    EXPECT_EQ(Json::diff(made, stateOfAssets()), Json::array()) << text.toStdString();
}

INSTANTIATE_TEST_SUITE_P(EachRelease, OwnAssets, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
