#include "tests/support/sample_project.h"
#include "tests/unreal/checked_editor.h"

namespace callsheet::test {
namespace {

class PropertyChecks : public CheckedEditor {
public:
    QString set(const Json& instance, const Json& values) {
        return said("ObjectTools.set_properties", {{"instance", instance}, {"values", values}});
    }
};

TEST_F(PropertyChecks, ReferencesInsideValuesAreRepairedInEveryForm) {
    const Json wood = Json::array({demo::assetReference("/Game/Materials/M_Wood")});
    for (const char* form : {R"("/Game/Materials/M_Wood")", R"({"refPath": "/Game/Materials/M_Wood"})",
                             R"("/Script/Engine.Material'/Game/Materials/M_Wood.M_Wood'")"}) {
        world.labelled("Floor").components[0].edits.erase("overrideMaterials");
        EXPECT_EQ(set(rootOf("Floor"), QString(R"({"overrideMaterials": [%1]})").arg(form)), "true") << form;
        EXPECT_EQ(world.labelled("Floor").components[0].property("overrideMaterials"), wood) << form;
    }
}

TEST_F(PropertyChecks, TextThatOnlyLooksLikeAPathIsLeftAlone) {
    set(door(), {{"tags", {"/Game/Props/SM_Door"}}});
    EXPECT_EQ(world.labelled("Door").tags(), QStringList("/Game/Props/SM_Door"));
}

TEST_F(PropertyChecks, TextNeverZeroesANumber) {
    EXPECT_THAT(set(rootOf("Lantern"), R"({"intensity": "bright"})"), Says("Not run"));
    EXPECT_EQ(world.labelled("Lantern").components[0].property("intensity"), 8);
    set(rootOf("Lantern"), R"({"intensity": "12"})");
    EXPECT_EQ(world.labelled("Lantern").components[0].property("intensity"), 12);
}

TEST_F(PropertyChecks, WhatDidNotTakeIsNamedAndRoundingIsNot) {
    EXPECT_THAT(set(referenceToLabelled(world, "Torch", "Flame"), R"({"relativeLocation": {"x": 1, "y": 2, "z": 3}})"),
                testing::AllOf(Says("did not take"), Says("relativeLocation.z")));
    EXPECT_EQ(set(rootOf("Lantern"), R"({"intensity": 0.1, "lightColor": {"r": 0.3, "g": 0.5, "b": 0.7, "a": 1}})"),
              "true");
    EXPECT_THAT(set(rootOf("Lantern"), R"({"glow": 1, "intensity": 5})"), Says("other values were set"));
}

TEST_F(PropertyChecks, WhatCrashesOrIsDeadIsRefused) {
    answerJson("get_properties", R"("{\"sampleData\": [1, 2]}")");
    EXPECT_THAT(set(door(), R"({"sampleData": [1]})"), Says("crashes"));
    answerJson("get_class", R"({"refPath": "/Script/EnhancedInput.InputMappingContext"})");
    EXPECT_THAT(set(door(), R"({"mappings": []})"), Says("defaultKeyMappings"));
    EXPECT_EQ(editor.count("set_properties"), 0);
}

using AssetChecks = CheckedEditor;
constexpr auto barrelAsset = "/Game/Props/SM_Barrel";

TEST_F(AssetChecks, ADeletionIsJudgedByWhatIsLeft) {
    world.endings.deleteLeavesAsset = true;
    EXPECT_EQ(call("AssetTools.delete", {{"path", barrelAsset}}).finished.outcome, Outcome::Failed);
    const SampleProject project;
    project.write("Content/Props/SM_Barrel.uasset", "");
    world.openProject(project.path());
    world.endings = {.deleteAlwaysAnswersFalse = true};
    EXPECT_THAT(said("AssetTools.delete", {{"path", barrelAsset}}),
                testing::AllOf(Says("is gone"), Says("still on disk")));
}

TEST_F(AssetChecks, NothingTakesAnExistingAssetsPlace) {
    EXPECT_THAT(said("AssetTools.duplicate", {{"path", barrelAsset}, {"new_path", "/Game/Props/SM_Door"}}),
                Says("exists already"));
    EXPECT_THAT(said("create_level_sequence", {{"package_path", "/Game/Props/"}, {"asset_name", "SM_Door"}}),
                Says("exists already"));
    EXPECT_THAT(warningBefore("StaticMeshTools.import_file",
                              {{"folder_path", "/Game/Props"}, {"asset_name", "SM_Door"}, {"source_file", "C:/a.FBX"}}),
                Says("replaces it"));
    EXPECT_EQ(editor.count("duplicate") + editor.count("create_level_sequence") + editor.count("import_file"), 0);
    EXPECT_EQ(call("AssetTools.move", {{"path", world.level}, {"new_path", "/Game/L_New"}}).finished.outcome,
              Outcome::Failed);
}

TEST_F(AssetChecks, SavingIsReadBackAndNeverOpensADialog) {
    world.assets[barrelAsset].dirty = world.assets[barrelAsset].readOnly = true;
    EXPECT_THAT(said("save_assets", {{"asset_paths", {barrelAsset}}}), Says("Still unsaved"));
    world.renameLevel("/Temp/Untitled_1");
    EXPECT_THAT(said("save_assets", {{"asset_paths", Json::array()}}), Says("untitled"));
    EXPECT_THAT(said("save_actor", {{"actor", door()}}), Says("always fails"));
    EXPECT_EQ(editor.count("save_assets") + editor.count("save_actor"), 1);
}

TEST_F(AssetChecks, DuringPlayNoAssetIsCalledMissing) {
    world.playing = world.actors;
    EXPECT_THAT(said("AssetTools.exists", {{"path", barrelAsset}}), Says("Stop playing first"));
    EXPECT_THAT(said("save_assets", {{"asset_paths", {barrelAsset}}}), Says("Stop playing first"));
}

TEST_F(AssetChecks, SearchesBlockedNamesAndUnsavedLevelsAreExplained) {
    world.assets["/Game/Actors/BP_Guard"] = {.className = "Blueprint"};
    EXPECT_THAT(said("find_assets", {{"folder_path", "/Game"}, {"name", "BP_Guard"}}), Says("/Game/Actors/BP_Guard"));
    call("compile_blueprint", {{"blueprint", "/Game/BP_Early"}});
    EXPECT_THAT(said("BlueprintTools.create",
                     {{"folder_path", "/Game"}, {"asset_name", "BP_Early"}, {"asset_type", "/Script/Engine.Actor"}}),
                Says("blocks the name"));
    call("set_label", {{"actor", door()}, {"label", "Gate"}});
    EXPECT_THAT(said("load_level", {{"level_path", "/Game/Demo/L_Empty"}}), Says("Ask the user whether to save"));
}

using GraphChecks = CheckedEditor;
constexpr auto torchGraph = "/Game/Blueprints/BP_Torch.BP_Torch:EventGraph";

TEST_F(GraphChecks, AGraphWithoutAParentClassIsNotRead) {
    EXPECT_EQ(call("read_graph_dsl", {{"graph", torchGraph}}).finished.outcome, Outcome::Succeeded);
    world.assets["/Game/Blueprints/BP_Torch"].prototype.className.clear();
    EXPECT_THAT(said("read_graph_dsl", {{"graph", torchGraph}}), Says("no parent class"));
    EXPECT_EQ(editor.count("read_graph_dsl"), 1);
}

TEST_F(GraphChecks, AWireThatWouldBeCutAsksAndWrittenPinsAreReadBack) {
    answerJson("find_nodes", R"([{"refPath": "/G.G:E.Begin"}])");
    answerJson("get_node_infos", R"([{"node": {"refPath": "/G.G:E.Begin"}, "type_id": "Event",
        "input_pins": [{"name": "Text", "value": "Hello"}],
        "output_pins": [{"pin_id": {"index_id": 0}, "type_id": "Exec",
                         "connected_pins": [{"node": {"refPath": "/G.G:E.Old"}}]}]}])");
    const auto pin = [](const char* node, const char* direction) {
        return Json{{"node", demo::referenceTo(QString("/G.G:E.") + node)}, {"index_id", 0}, {"direction", direction}};
    };
    EXPECT_THAT(warningBefore("BlueprintTools.connect_pins",
                              {{"output_pin", pin("Begin", "EGPD_Output")}, {"input_pin", pin("New", "EGPD_Input")}}),
                Says("wire to Old"));
    const Json write = {{"graph", torchGraph}, {"code", "(event Tick)"}};
    EXPECT_THAT(said("write_graph_dsl", write), Says("no new node"));
    editor.beforeCall = [this](const QString& tool) {
        if (tool == "write_graph_dsl")
            answerJson("find_nodes", R"([{"refPath": "/G.G:E.Begin"}, {"refPath": "/G.G:E.Tick"}])");
    };
    const CallFinished written = call("write_graph_dsl", write).finished;
    EXPECT_EQ(written.outcome, Outcome::Succeeded);
    EXPECT_THAT(written.text, Says("Begin Event(Text = Hello)"));
}

TEST_F(GraphChecks, AReadThatWouldDamageTheGraphIsRefused) {
    EXPECT_THAT(said("get_node_type_pins", {{"graph", torchGraph}, {"type_id", "AddEvent|EventTick"}}),
                Says("removes that event"));
    answerJson("find_nodes", R"([{"refPath": "/G.G:E.Assign"}])");
    EXPECT_THAT(said("read_graph_dsl", {{"graph", torchGraph}}), Says("stray event"));
    EXPECT_EQ(editor.count("get_node_type_pins") + editor.count("read_graph_dsl"), 0);
}

TEST_F(GraphChecks, AnActorLostByCompilingIsReported) {
    world.endings.compilingLosesAnActor = true;
    EXPECT_THAT(said("compile_blueprint", {{"blueprint", "/Game/Blueprints/BP_Torch"}}), Says("has 0 after compiling"));
}

TEST_F(GraphChecks, AFunctionInUseGetsNoNewInput) {
    answerJson("get_asset_class", R"("MaterialFunction")");
    answerJson("get_referencers", R"(["/Game/M_User"])");
    EXPECT_THAT(said("add_expression", {{"material_or_function", "/Game/MF_Noise"},
                                        {"expression_class", "/Script/Engine.MaterialExpressionFunctionInput"}}),
                Says("/Game/M_User"));
    EXPECT_EQ(editor.count("add_expression"), 0);
}

using SessionChecks = CheckedEditor;

TEST_F(SessionChecks, AScriptWarnsOfAnOpenMaterialWhereAFailureIsUndone) {
    const Json script = {{"script", "def run():\n    return {}"}};
    world.openAssets = {"/Game/Materials/M_Paint.M_Paint"};
    EXPECT_EQ(warningBefore("execute_tool_script", script), "");
    world.profile = demo::Profile::Unreal580;
    world.openProject(world.projectFile);
    EXPECT_THAT(warningBefore("execute_tool_script", script), Says("Close it first"));
}

TEST_F(SessionChecks, PlayThatGoesOnIsAFailureAndTestsThatRanGiveTheirResults) {
    world.playing = world.actors;
    world.endings.stopsThatDoNotTake = 1;
    EXPECT_EQ(call("StopPIE").finished.outcome, Outcome::Failed);
    EXPECT_EQ(call("StopPIE").finished.outcome, Outcome::Succeeded);
    call("DiscoverTests");
    EXPECT_THAT(said("RunTestsByFilter", {{"filterExpression", "StartsWith:Project"}}), Says("HasPlayerStart"));
}

TEST_F(SessionChecks, TheCameraIsNotSentToACesiumTileset) {
    const QString tileset = world.pathOf(world.spawn(demo::Actor::ofClass("Cesium3DTileset")));
    EXPECT_EQ(call("FocusOnActors", {{"actors", {tileset}}}).finished.outcome, Outcome::NotRun);
    EXPECT_FALSE(world.crashed);
}

} // namespace
} // namespace callsheet::test
