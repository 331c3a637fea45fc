#include "tests/assets/assets_rig.h"

namespace callsheet::test {
namespace {

using testing::IsEmpty;

class AssetValues : public AssetsRig {
public:
    Json parameterOf(const QString& instance, const char* name) {
        return member(world().assets.at(instance).parameters, name);
    }
    Json defaultOf(const QString& blueprint, const char* name) {
        return call("query_assets", {{"where", {{"name", blueprint}}}, {"fields", {name}}})
            .finished.text.split('\n')
            .value(2)
            .split('|')
            .value(1)
            .toDouble();
    }
};

TEST_P(AssetValues, ADataAssetsFieldsAreSetComputedRevertedAndRedone) {
    const Json first = stateOfAssets();
    change(R"({"where": {"class": "PrimaryDataAsset"}, "set": {"Mesh": "sm_crate", "speed": 250},
               "compute": {"Health": "health * 1.1 + speed / 250"}})");
    EXPECT_EQ(valueAt(goblin, "health"), 45);
    EXPECT_EQ(valueAt(goblin, "mesh"), demo::assetReference("/Game/Props/SM_Crate"));
    const Json second = stateOfAssets();
    EXPECT_EQ(revert().reverted, 3);
    EXPECT_EQ(stateOfAssets(), first);
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(stateOfAssets(), second);
}

TEST_P(AssetValues, MeshesAndTextures) {
    const Json first = stateOfAssets();
    change(R"({"where": {"folder": "Props", "name": "SM_*r*"}, "set": {"nanite": true, "lightMapResolution": 128}},
              {"where": {"name": "SM_Door"}, "set": {"material handle": "M_Stone"}},
              {"where": {"name": "SM_Statue"}, "set": {"material": "M_Iron", "naniteSettings.keepPercentTriangles": 0.5}},
              {"where": {"name": "*_Mask"}, "set": {"srgb": false, "compressionSettings": "tc_masks"}})");
    EXPECT_EQ(valueAt("/Game/Props/SM_Crate", "naniteSettings")["bEnabled"], true);
    EXPECT_EQ(valueAt("/Game/Props/SM_Barrel", "lightMapResolution"), 128);
    EXPECT_EQ(world().assets.at("/Game/Props/SM_Door").slots[1].second, "/Game/Materials/M_Stone");
    EXPECT_EQ(world().assets.at("/Game/Props/SM_Statue").slots[0].second, "/Game/Materials/M_Iron");
    EXPECT_EQ(valueAt("/Game/Textures/Imported/Rust_Mask", "compressionSettings"), "TC_Masks");
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(stateOfAssets(), first);
}

TEST_P(AssetValues, AnInstanceThatInheritsIsRaisedOnceAndReadAsSettings) {
    world().assets["/Game/MI_Base"] = {.className = "MaterialInstanceConstant", .parent = "/Game/Materials/M_Paint"};
    world().assets["/Game/MI_Child"] = {.className = "MaterialInstanceConstant", .parent = "/Game/MI_Base"};
    change(R"({"where": {"parent": "M_Paint"}, "compute": {"roughness": "Roughness / 2"},
               "set": {"basecolor": "#ff0000", "grain": "Moss"}})");
    for (const char* instance : {"/Game/MI_Base", "/Game/MI_Child"}) {
        EXPECT_NEAR(parameterOf(instance, "Roughness").get<double>(), 0.4, 1e-6);
        EXPECT_EQ(parameterOf(instance, "BaseColor"), json(R"({"r": 1, "g": 0, "b": 0, "a": 1})"));
    }
    const Json read = json(run("read_asset", R"({"asset": "MI_Child"})").toUtf8());
    EXPECT_EQ(read["parent"], "/Game/MI_Base");
    EXPECT_THAT(listOf(read["set"]), testing::Contains(json(R"({"property": "Roughness", "value": "0.4"})")));
    EXPECT_THAT(change(toBytes({{"where", "MI_Child"}, {"set", read["set"]}})), Says("Nothing needed changing"));
    EXPECT_EQ(revert().reverted, 6);
    EXPECT_NEAR(parameterOf("/Game/MI_Child", "Roughness").get<double>(), 0.8, 1e-6);
}

TEST_P(AssetValues, ABlueprintsDefaultReachesItsChildOnceAndItsPlacedCopy) {
    demo::HandMade(world(), "/Game/Guns/BP_Gun").variable("Damage", "float", 10, true).finish();
    demo::HandMade(world(), "/Game/Guns/BP_Rifle", "/Game/Guns/BP_Gun").finish();
    demo::addActor(world(), "/Game/Guns/BP_Gun", "Gun");
    change(R"({"where": {"folder": "Guns"}, "compute": {"damage": "Damage * 1.5"}})");
    EXPECT_EQ(defaultOf("BP_Gun", "damage"), 15);
    EXPECT_EQ(defaultOf("BP_Rifle", "damage"), 15);
    const QByteArray placed = R"({"where": {"label": "Gun"}, "fields": ["damage"]})";
    EXPECT_THAT(run("query_actors", placed), Says("Gun | 15"));
    const RevertResult result = revert();
    EXPECT_TRUE(result.complete) << result.text.toStdString();
    EXPECT_EQ(defaultOf("BP_Gun", "damage"), 10);
    EXPECT_EQ(defaultOf("BP_Rifle", "damage"), 10);
    EXPECT_THAT(run("query_actors", placed), Says("Gun | 10"));
}

TEST_P(AssetValues, AMistakeInAnyEditChangesNothing) {
    const QByteArray good = R"({"where": {"name": "DA_Goblin"}, "set": {"health": 1}}, )";
    world().assets["/Game/Other/Moss"] = {.className = "Texture2D"};
    for (const auto& [edit, error] : std::vector<std::pair<QByteArray, const char*>>{
             {R"({"where": {"name": "DA_Goblin"}, "set": {"helth": 1}})", "Nearest: health"},
             {R"({"where": {"name": "DA_Goblin"}, "set": {"health": "lots"}})", "takes a finite number"},
             {R"({"where": {"name": "DA_Goblin"}, "set": {"health.x": 1}})", "has no part"},
             {R"({"where": {"name": "DA_Goblin"}, "compute": {"health": "health / 0"}})", "That was for DA_Goblin"},
             {R"({"where": {"name": "DA_Goblin"}, "compute": {"health": "health *"}})", "column"},
             {R"({"where": {"name": "DA_Goblin"}, "rows": [{"row": "A"}]})", "only a data table"},
             {R"({"where": {"name": "DA_Goblin"}})", "needs one of"},
             {R"({"where": {"names": ["DA_Goblin", "DA_Gobln"]}, "set": {"health": 1}})", "Nearest: DA_Goblin"},
             {R"({"where": {"name": "Moss"}, "set": {"sRGB": false}})", "fits several"},
             {R"({"where": {"name": "Nope*"}, "set": {"sRGB": false}})", "No asset matches"},
             {R"({"where": {}, "set": {"sRGB": false}})", "which assets are meant"},
             {R"({"where": {"folder": ""}, "name": "X_{name}"})", "is empty"},
             {R"({"where": {"name": "DT_Weapons"}, "compute": {"damage": "damage * 2"}})", "set in `rows`"},
             {R"({"where": {"name": "M_Paint"}, "set": {"Roughness": 1}})", "edit_material"},
             {R"({"where": {"name": "SM_Door"}, "set": {"material": "M_Iron"}})", "Name one of the material slots"},
             {R"({"where": {"name": "/Engine/BasicShapes/Cube"}, "set": {"nanite": true}})", "belongs to the engine"}})
        EXPECT_THAT(refusalOf(good + edit), Says(error));
    EXPECT_EQ(writes(), 0);
}

TEST_P(AssetValues, ACopyTakesTheEditAndGoesWithARevert) {
    const Json first = stateOfAssets();
    world().selectedAssets = {goblin};
    EXPECT_THAT(questionsFor({editing(R"({"where": {"selected": true}, "copy_to": "/Game/Bosses", "name": "{name}_Boss",
                                         "compute": {"health": "health * 10"}})")}),
                IsEmpty());
    EXPECT_EQ(valueAt("/Game/Bosses/DA_Goblin_Boss", "health"), 400);
    EXPECT_EQ(valueAt(goblin, "health"), 40);
    const Json second = stateOfAssets();
    const RevertResult result = revert();
    EXPECT_EQ(stateOfAssets(), first) << result.text.toStdString();
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(stateOfAssets(), second);

    demo::setByHand(world(), "/Game/Bosses/DA_Goblin_Boss.DA_Goblin_Boss", {{"speed", 1}});
    EXPECT_THAT(revert().text, Says("may have been changed by hand"));
    EXPECT_EQ(valueAt("/Game/Bosses/DA_Goblin_Boss", "speed"), 1);
}

TEST_P(AssetValues, ACopyOfABlueprintIsRevertedAndRedone) {
    const Json first = stateOfAssets();
    change(R"({"where": {"name": "BP_Player"}, "copy_to": "Blueprints", "name": "BP_Boss", "set": {"Health": 900}})");
    EXPECT_EQ(defaultOf("BP_Boss", "Health"), 900);
    const RevertResult result = revert();
    EXPECT_EQ(stateOfAssets(), first) << result.text.toStdString();
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(defaultOf("BP_Boss", "Health"), 900);
}

TEST_P(AssetValues, NothingIsWrittenToACopyThatTheEditorDidNotMake) {
    world().assets["/Engine/EngineMaterials/Grid"] = {.className = "Material"};
    EXPECT_THAT(
        change(R"({"where": "/Engine/EngineMaterials/Grid", "copy_to": "Materials", "set": {"twoSided": true}})",
               Outcome::Failed),
        Says("Did not take"));
    EXPECT_EQ(writes(), 0);
    EXPECT_THAT(world().blockedNames, IsEmpty());
}

TEST_P(AssetValues, MoreThanFiftyAssetsInATurnAskOnceAndAValueChangedMeanwhileStays) {
    addTextures("/Game/Tiles", 51);
    const ModelCall fifty = editing(R"({"where": {"folder": "Tiles", "except": ["Tile0"]}, "set": {"sRGB": false}})");
    const ModelCall oneMore = editing(R"({"where": {"name": "Tile0"}, "set": {"sRGB": false}})");
    const auto questions = questionsFor({fifty, oneMore}, Decision::Deny);
    ASSERT_EQ(questions.size(), 1);
    EXPECT_THAT(questions[0].plan->reason, Says("51 assets"));
    EXPECT_TRUE(questions[0].onlyOnce);
    EXPECT_EQ(valueAt("/Game/Tiles/Tile50", "sRGB"), false);
    EXPECT_EQ(valueAt("/Game/Tiles/Tile0", "sRGB"), true);

    gemini.calls({editing(R"({"where": {"folder": "Tiles"}, "set": {"addressX": "TA_Clamp"}})")}).says("Done.");
    startTurn(UserMessage{"Clamp them"});
    waitUntil([&] { return user.asked.size() == 2; });
    demo::setByHand(world(), "/Game/Tiles/Tile7.Tile7", {{"addressX", "TA_Mirror"}});
    user.answer(Decision::Once, {}, {1});
    awaitEnding();
    EXPECT_EQ(valueAt("/Game/Tiles/Tile7", "addressX"), "TA_Mirror");
    EXPECT_EQ(valueAt("/Game/Tiles/Tile1", "addressX"), "TA_Wrap");
    EXPECT_EQ(valueAt("/Game/Tiles/Tile2", "addressX"), "TA_Clamp");
}

TEST_P(AssetValues, RepeatingACallThatWasCutOffComputesNothingTwice) {
    world().assets["/Game/Data/DA_Orc"] = {.className = "EnemyData", .edits = {{"health", 60}}};
    const ModelCall raise = editing(R"({"where": {"class": "EnemyData"}, "compute": {"health": "health * 2"}})");
    onCall("set_properties", 1, [] { return Mishap::DropsAfterRunning; });
    gemini.calls({raise}).calls({raise}).says("Done.");
    ask("Double their health");
    EXPECT_EQ(valueAt(goblin, "health"), 80);
    EXPECT_EQ(valueAt("/Game/Data/DA_Orc", "health"), 120);
}

INSTANTIATE_TEST_SUITE_P(EachEditor, AssetValues, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
