#include "app/demo/editor/assets/moving.h"
#include "tests/assets/assets_rig.h"

namespace callsheet::test {
namespace {

using testing::IsEmpty;

class MovingAssets : public AssetsRig {
public:
    static constexpr auto ripples = "/Game/Textures/T_Water";

    ModelCall stockCall(const QString& tool, const QString& path, const QString& newPath = {}) {
        ModelCall call{(world().is59() ? "AssetToolset_" : "AssetTools_") + stock(tool), {{"path", path}}};
        if (!newPath.isEmpty())
            call.arguments[world().is59() ? "newPath" : "new_path"] = newPath;
        return call;
    }
    QString lastResult() { return recorded<CallFinished>().back().text; }
    static ModelCall renamingRipples() { return editing(R"({"where": {"name": "T_Water"}, "name": "T_Ripples"})"); }
};

TEST_P(MovingAssets, EveryTextureGetsThePrefixOnce) {
    const Json first = stateOfAssets();
    gemini.calls(
        {editing(R"({"where": {"folder": "Textures", "class": "Texture"}, "name": "T_{name}"})"), finishWith("Done.")});
    ask("Give every texture in this folder the T_ prefix");
    EXPECT_EQ(gemini.requests.size(), 1);
    EXPECT_THAT(user.asked, IsEmpty());
    EXPECT_THAT(namesWhere(R"({"class": "Texture"})"),
                testing::ElementsAre("T_Brick", "T_Grain", "T_Moss", "T_Rust_Mask", "T_Water"));
    const Json second = stateOfAssets();
    EXPECT_EQ(revert().reverted, 3);
    EXPECT_EQ(stateOfAssets(), first);
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(stateOfAssets(), second);
}

TEST_P(MovingAssets, APatternNumbersThemAndAFolderKeepsItsSpelling) {
    EXPECT_THAT(
        change(R"({"where": {"folder": "Imported"}, "name": "{class}_{n:02}", "folder": "/game/props/Decals"})"),
        Says("No redirector stayed"));
    EXPECT_EQ(classAt("/Game/Props/Decals/Texture2D_03"), "Texture2D");
}

TEST_P(MovingAssets, AnObstacleStopsEveryMove) {
    world().assets["/Game/Textures/Imported/t_moss"] = {.className = "Texture2D"};
    world().assets["/Game/Props/SM_Statue/Arm"] = {.className = "StaticMesh"};
    for (const auto& [edit, error] : std::vector<std::pair<QByteArray, const char*>>{
             {R"({"where": {"folder": "Imported"}, "name": "T_{name}"})", "T_Moss exists already"},
             {R"({"where": {"folder": "Imported"}, "name": "Same"})", "would both become"},
             {R"({"where": "Brick", "name": "Red Brick"})", "only letters"},
             {R"({"where": "Brick", "name": "Walls/Brick"})", "only the asset's name"},
             {R"({"where": "Brick", "name": "{label}"})", "but not {label}"},
             {R"({"where": "Brick", "name": "BRICK"})", "letter case"},
             {R"({"where": "Brick", "folder": "Prosp"})", "Only a full path"},
             {R"({"where": "Brick", "folder": "/Engine/BasicShapes"})", "lie in the project"},
             {R"({"where": "Brick", "copy_to": "Imported"})", "needs another `name`"},
             {R"({"where": "SM_Statue", "name": "SM_Hero"})", "A folder may have the path"},
             {R"({"where": "L_Courtyard", "name": "L_Yard"})", "the open level"}})
        EXPECT_THAT(refusalOf(edit), Says(error));
}

TEST_P(MovingAssets, OneWithUsersAsksAndItsRedirectorBlocksTheWayBackUntilItIsFixedUp) {
    const auto refused = questionsFor({renamingRipples()}, Decision::Deny);
    ASSERT_EQ(refused.size(), 1);
    EXPECT_THAT(refused[0].plan->reason, Says("T_Water is used by M_Water"));
    EXPECT_EQ(classAt(ripples), "Texture2D");

    world().endings.redirectorExists = false;
    questionsFor({renamingRipples()});
    EXPECT_THAT(lastResult(), Says("A redirector stayed for T_Water. These users must be saved: M_Water."));
    EXPECT_THAT(refusalOf(R"({"where": "/Game/Textures/T_Grain", "name": "T_Water"})"), Says("A redirector is at"));
    EXPECT_THAT(revert().text, Says("a redirector is at /Game/Textures/T_Water"));
    EXPECT_EQ(classAt("/Game/Textures/T_Ripples"), "Texture2D");
    demo::fixUpRedirectors(world(), "/Game/Textures", true);
    const RevertResult result = revert();
    EXPECT_EQ(classAt(ripples), "Texture2D");
    EXPECT_THAT(result.text, Says("A redirector stayed for T_Ripples"));
}

TEST_P(MovingAssets, WithoutARedirectorAUsedAssetGoesBack) {
    world().endings.moveLeavesRedirector = false;
    const Json first = stateOfAssets();
    EXPECT_EQ(questionsFor({renamingRipples()}).size(), 1);
    EXPECT_THAT(lastResult(), Says("No redirector stayed"));
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(stateOfAssets(), first);
}

TEST_P(MovingAssets, AnUnsavedUserOrNoAnswerAsksToo) {
    demo::addActor(world(), "/Game/Props/SM_Statue", "Hero");
    auto questions = questionsFor({editing(R"({"where": "SM_Statue", "name": "SM_Hero"})")}, Decision::Deny);
    ASSERT_EQ(questions.size(), 1);
    EXPECT_THAT(questions[0].plan->reason, Says("used by Hero"));
    change(R"({"where": "Moss", "name": "T_Moss"})");
    world().headless = true;
    questions = questionsFor({editing(R"({"where": "T_Moss", "name": "T_Lichen"})")}, Decision::Deny);
    ASSERT_EQ(questions.size(), 1);
    EXPECT_THAT(questions[0].plan->reason, Says("did not tell"));
}

TEST_P(MovingAssets, EitherToolAsksForAnUnsavedActorAndForALevelThatCannotBeSearched) {
    const auto questions = [&](const QString& package) {
        const ModelCall own = editing(toBytes({{"where", package}, {"folder", "/Game/Moved"}}));
        return questionsFor({own}, Decision::Deny).size() +
               questionsFor({stockCall("move", package, "/Game/Moved/It")}, Decision::Deny).size();
    };
    demo::addActor(world(), "/Game/Props/SM_Statue", "Hero");
    EXPECT_EQ(questions("/Game/Props/SM_Statue"), 2);
    demo::growLevel(world(), 600);
    demo::User(world()).move("Hero", {1, 2, 3});
    EXPECT_EQ(questions("/Game/Textures/Imported/Moss"), 2);
    EXPECT_THAT(user.asked.back().warnings.join(' '), Says("too large to search"));
}

TEST_P(MovingAssets, UsersThatCannotBeReadAfterwardsAreOwnedUpTo) {
    world().headless = true;
    EXPECT_THAT(change(R"({"where": "Moss", "name": "T_Moss"})"), Says("did not tell what uses T_Moss"));
}

TEST_P(MovingAssets, ThisFolderAndTheSelectionAreThoseOfWhenTheMessageWasSent) {
    connect();
    settings().setForThisRun(setting::editorContext, true);
    world().browserFolder = "/Game/Textures/Imported";
    world().selectedAssets = {goblin};
    editor.mishapFor = [this](const EditorCall& /*call*/) {
        if (!gemini.requests.empty()) {
            world().browserFolder = "/Game/Data";
            world().selectedAssets = {weapons};
        }
        return Mishap::None;
    };
    gemini
        .calls({editing(
            R"({"where": {"folder": "."}, "name": "T_{name}"}, {"where": {"selected": true}, "name": "Mine"})")})
        .says("Done.");
    ask("Give everything in this folder the T_ prefix, and call this Mine");
    EXPECT_EQ(classAt("/Game/Textures/Imported/T_Moss"), "Texture2D");
    EXPECT_EQ(classAt("/Game/Data/Mine"), "EnemyData");
    EXPECT_EQ(classAt(weapons), "DataTable");
}

TEST_P(MovingAssets, AMoveThatTheEditorRefusesIsReportedAndTheRestIsDone) {
    world().namedBySettings += "/Game/Textures/Imported/Moss";
    EXPECT_THAT(change(R"({"where": {"folder": "Imported"}, "name": "T_{name}"})", Outcome::Failed),
                Says("a project setting names the asset"));
    EXPECT_EQ(classAt("/Game/Textures/Imported/T_Rust_Mask"), "Texture2D");
    EXPECT_EQ(revert().reverted, 2);
}

TEST_P(MovingAssets, EarlierChangesFollowTheAssetAlsoAfterARestart) {
    world().endings.moveLeavesRedirector = false;
    changeRows(R"({"row": "Pistol", "set": {"damage": 1, "icon": "Moss"}})");
    change(R"({"where": "BP_Player", "set": {"Health": 5}}, {"where": "DA_Goblin", "set": {"health": 1}})");
    edit(R"({"where": {"label": "Door"}, "material": "M_Stone"})");
    change(R"({"where": {"names": ["DT_Weapons", "DA_Goblin", "Moss", "M_Stone", "BP_Player"]}, "name": "{name}_2"})");
    change(R"({"where": {"name": "*_2"}, "folder": "/Game/Moved"})");
    EXPECT_EQ(changes()[0].packages, QStringList("/Game/Moved/DT_Weapons_2"));
    EXPECT_EQ(ChangeList(workspace->chat().entries()).all()[0].path, "/Game/Moved/DT_Weapons_2.DT_Weapons_2");
    EXPECT_THAT(revert({.turn = 4}).text, Says("must be reverted first"));
    for (const int turn : {1, 2, 3}) {
        const RevertResult result = revert({.turn = turn});
        EXPECT_TRUE(result.complete) << result.text.toStdString();
    }
    EXPECT_EQ(rowOf("Pistol", "/Game/Moved/DT_Weapons_2")["icon"], "None");
    EXPECT_EQ(valueAt("/Game/Moved/DA_Goblin_2", "health"), 40);
    EXPECT_EQ(revert({.afterTurn = 0}).reverted, 10);
    EXPECT_TRUE(redo({.turn = 1}).complete);
    EXPECT_EQ(rowOf("Pistol")["icon"], "/Game/Textures/Imported/Moss.Moss");
}

TEST_P(MovingAssets, GraphsWidgetsAndPlacedCopiesAreRevertedUnderTheNewName) {
    world().endings.moveLeavesRedirector = false;
    const QByteArray rename =
        R"({"where": {"names": ["BP_Door", "M_Water", "T_Water", "WBP_HUD"]}, "name": "{name}_2"})";
    change(rename);
    const auto readAll = [&] {
        QStringList texts;
        for (const QByteArray name : {"BP_Door_2", "M_Water_2", "WBP_HUD_2"})
            texts += run("read_asset", R"({"asset": ")" + name + R"("})");
        return texts;
    };
    const QStringList first = readAll();
    ASSERT_TRUE(revert().complete);

    run("edit_blueprint", R"json({"asset": "BP_Door", "variables": [{"name": "Knocks", "type": "int", "default": "2"}],
        "components": [{"name": "Bell", "class": "Sphere", "set": {"sphereRadius": 9}}],
        "logic": "def BeginPlay():\n    PrintString(Knocks)"})json");
    run("edit_material", R"({"asset": "M_Water", "parameters": {"Gloss": 0.3},
        "outputs": [{"property": "roughness", "formula": "Gloss * 2"}]})");
    run("edit_widget", R"({"asset": "WBP_HUD", "widgets": [{"name": "Health", "set": {"percent": 0.3}},
        {"name": "Coins", "class": "TextBlock"}]})");
    run("place_actors", R"({"what": "BP_Door", "label": "Back Door"})");
    const int placing = changes().back().turn;
    change(rename);
    for (int turn = placing; turn > placing - 4; --turn) {
        const RevertResult result = revert({.turn = turn});
        EXPECT_TRUE(result.complete) << result.text.toStdString();
    }
    EXPECT_FALSE(has("Back Door"));
    EXPECT_EQ(readAll(), first);
    for (int turn = placing - 3; turn <= placing; ++turn) {
        const RevertResult result = redo({.turn = turn});
        EXPECT_TRUE(result.complete) << result.text.toStdString();
    }
    EXPECT_TRUE(has("Back Door"));
}

TEST_P(MovingAssets, APreviewOfTwoRenamesAndAValueSkipsNothing) {
    change(R"({"where": "Moss", "name": "Lichen", "set": {"sRGB": false}})");
    change(R"({"where": "Lichen", "name": "Fern"}, {"where": "Brick", "name": "Moss"})");
    const auto preview = finish(workspace->reverts().plan({.afterTurn = 0}, {}));
    ASSERT_TRUE(preview);
    EXPECT_THAT(preview->rows,
                testing::AllOf(testing::SizeIs(4), testing::Each(testing::Field(&PlanRow::skipped, ""))));
    EXPECT_EQ(revert({.afterTurn = 0}).reverted, 4);
    EXPECT_EQ(valueAt("/Game/Textures/Imported/Moss", "sRGB"), true);
}

TEST_P(MovingAssets, ARevertLeavesWhatTheUserHasPutInTheWay) {
    change(R"({"where": {"folder": "Imported"}, "name": "T_{name}"})");
    const QString folder = "/Game/Textures/Imported/";
    world().assets[folder + "Brick"] = {.className = "Texture2D"};
    demo::moveAssets(world(), folder + "T_Moss", folder + "Mine");
    demo::moveAssets(world(), folder + "T_Rust_Mask", folder + "Rust_Mask");
    const RevertResult result = revert();
    EXPECT_THAT(result.text, Says("something else is at /Game/Textures/Imported/Brick"));
    EXPECT_THAT(result.text, Says("no longer at /Game/Textures/Imported/T_Moss"));
    EXPECT_EQ(result.reverted, 1);
    EXPECT_EQ(classAt(folder + "T_Brick"), "Texture2D");
}

TEST_P(MovingAssets, ACallWhoseAnswerWasLostGoesOnWhereItStopped) {
    const Json first = stateOfAssets();
    const ModelCall rename = editing(R"({"where": {"folder": "Imported"}, "name": "Z{n}{name}"})");
    onCall("move", 2, [] { return Mishap::DropsAfterRunning; });
    gemini.calls({rename}).calls({rename}).says("Done.");
    ask("Number them");
    EXPECT_THAT(namesWhere(R"({"folder": "Imported"})"), testing::ElementsAre("Z1Brick", "Z2Moss", "Z3Rust_Mask"));
    revert();
    EXPECT_EQ(stateOfAssets(), first);
}

TEST_P(MovingAssets, TheEditorsOwnMoveAndCopyAreRecorded) {
    const Json first = stateOfAssets();
    EXPECT_THAT(questionsFor({stockCall("move", "/Game/Props/SM_Statue", "/Game/SM_Hero"),
                              stockCall("duplicate", weapons, "/Game/Data/DT_Spare")}),
                IsEmpty());
    const Json second = stateOfAssets();
    EXPECT_EQ(revert().reverted, 2);
    EXPECT_EQ(stateOfAssets(), first);
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(stateOfAssets(), second);

    const auto questions = questionsFor({stockCall("move", ripples, "/Game/T_Ripples")});
    ASSERT_EQ(questions.size(), 1);
    EXPECT_THAT(questions[0].warnings.join(' '), Says("is used by M_Water"));
    EXPECT_THAT(lastResult(), Says("must be saved: M_Water"));
    EXPECT_EQ(questionsFor({stockCall("move", "/Game/Textures/Imported", "/Game/Raw")}, Decision::Deny).size(), 1);
}

TEST_P(MovingAssets, AnAssetThatTheConversationMadeAsksTooOnceItHasUsers) {
    run("material_variant", R"({"name": "MI_Red", "parent": "M_Paint", "parameters": {}, "where": {"label": "Door"}})");
    demo::User(world()).saveAll();
    EXPECT_EQ(questionsFor({stockCall("move", "/Game/Materials/MI_Red", "/Game/MI_Red")}, Decision::Deny).size(), 1);
}

TEST_P(MovingAssets, TheRecordedCatalogueTakesEveryCall) {
    REQUIRE_CAPTURES();
    editor.imitate(release());
    const Json first = stateOfAssets();
    EXPECT_THAT(namesWhere(R"({"uses": "T_Water", "class": "Material", "folder": "Materials"})"),
                testing::ElementsAre("M_Water"));
    change(
        R"({"where": {"folder": "Imported", "class": "Texture", "unused": true}, "name": "T_{name}", "set": {"sRGB": false}},
              {"where": "SM_Crate", "set": {"nanite": true, "material": "M_Iron"}},
              {"where": "DT_Weapons", "copy_to": "Data", "name": "DT_Boss", "rows": [{"row": "Rifle", "set": {"damage": 45}}]})");
    EXPECT_EQ(rowOf("Rifle", "/Game/Data/DT_Boss")["damage"], 45);
    EXPECT_EQ(revert().skipped, 0);
    EXPECT_EQ(stateOfAssets(), first);
}

TEST_P(MovingAssets, TheFiftyFirstAssetAsksWithTheEditorsOwnToolsToo) {
    addTextures("/Game/Tiles", 50);
    const auto questions = questionsFor({editing(R"({"where": {"folder": "Tiles"}, "set": {"sRGB": false}})"),
                                         stockCall("move", "/Game/Props/SM_Statue", "/Game/SM_Hero")},
                                        Decision::Deny);
    ASSERT_EQ(questions.size(), 1);
    EXPECT_THAT(questions[0].plan->reason, Says("51 assets"));
    EXPECT_EQ(classAt("/Game/SM_Hero"), "");
}

TEST_P(MovingAssets, DeletingFirstNamesTheUsers) {
    demo::addActor(world(), "/Game/Props/SM_Statue", "Hero");
    const auto warningOf = [&](const QString& path) {
        const auto questions = questionsFor({stockCall("delete", path)}, Decision::Deny);
        EXPECT_EQ(questions.size(), 1);
        return questions.at(0).warnings.join(' ');
    };
    EXPECT_THAT(warningOf(ripples), Says("is used by M_Water"));
    EXPECT_THAT(warningOf("/Game/Props/SM_Statue"), Says("that use /Game/Props/SM_Statue: Hero"));
    EXPECT_THAT(warningOf("/Game/Textures"), Says("M_Paint, M_Water"));
    EXPECT_EQ(warningOf("/Game/Textures/Imported/Moss"), "");
    EXPECT_EQ(questionsFor({stockCall("delete", ripples)}).size(), 1);
    EXPECT_EQ(classAt(ripples), "");
}

INSTANTIATE_TEST_SUITE_P(EachRelease, MovingAssets, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
