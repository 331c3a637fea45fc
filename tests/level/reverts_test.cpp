#include "core/conversation/words/change_words.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

class Reverting : public LevelRig {
public:
    /// As a new run of Callsheet would, in the same conversation.
    void restartCallsheet() {
        const ConversationId id = workspace->chat().id();
        open();
        connect();
        ASSERT_TRUE(workspace->chat().open(id));
    }
};

TEST_P(Reverting, PutsValuesBackAfterARestartAndSkipsWhatWasChangedByHand) {
    removePlugin();
    run("edit_actors", toBytes(halveLamps()));
    EXPECT_EQ(summariseChanges(changes()),
              QStringList({"40 changes; not saved yet", "Street_Lamp_00..39: Intensity 6–16 → 3–8"}));
    world().labelled(lampLabel(3)).components[0].edits["intensity"] = 99;
    world().labelled(lampLabel(4)).label = "Another";
    editor.forgetSessions();
    restartCallsheet();

    const qsizetype before = writes();
    const Plan plan = finish(workspace->reverts().plan({}, {})).value();
    EXPECT_EQ(plan.title, "Revert 38 changes");
    EXPECT_EQ(writes(), before);
    const RevertResult result = revert();
    EXPECT_TRUE(result.reverted == 38 && result.skipped == 2 && !result.complete);
    EXPECT_THAT(result.text, testing::AllOf(Says("Skipped Street_Lamp_03: its intensity has been changed since, to 99"),
                                            Says("Another")));
    EXPECT_EQ(property(lampLabel(39), "intensity"), lampAtFirst(39));
    EXPECT_EQ(property(lampLabel(3), "intensity"), 99);

    EXPECT_EQ(revert().reverted, 0);
    EXPECT_EQ(writes(), before + 38) << "A second revert redoes nothing.";
    gemini.says("I see.");
    ask("Hello");
    EXPECT_THAT(gemini.requests.back().history(), Says("The user reverted changes"));
}

TEST_P(Reverting, CoversTheEditorsOwnToolsAndListsTheRest) {
    run("material_variant", R"({"name": "MI_A", "parent": "M_Paint", "parameters": {"Roughness": 0.25}})");
    world().save("/Game/Materials/MI_A");
    const size_t actors = world().actors.size();
    run(stock("set_label"), R"({"actor": "Sun", "label": "Moon"})");
    run(stock("set_properties"), R"({"instance": "Moon", "values": "{\"intensity\": 1}"})");
    run(stock("look_at"), R"({"actor": "Door", "target": {"x": 100, "y": 0, "z": 0}})");
    run(stock("set_actor_folder"), R"({"actor": "Wall", "folder_path": ""})");
    run(stock("add_tag"), R"({"actor": "Fog", "tag": "Thick"})");
    run(stock("set_scalar_parameter"), R"({"instance": "MI_A", "name": "Roughness", "value": 1})");
    run(stock("add_to_scene_from_asset"), R"({"asset_path": "/Game/Props/SM_Crate", "name": "New", "xform": {}})");
    run(stock("remove_from_scene"), R"({"actor": "Lantern"})");
    run(stock("compile_blueprint"), R"({"blueprint": "BP_Torch"})");
    EXPECT_EQ(changes().back().label, "Lantern") << "Compiling changes no work.";
    run(stock("add_function_graph"), world().is59() ? R"({"blueprint": "BP_Torch", "graphName": "Refuel"})"
                                                    : R"({"blueprint": "BP_Torch", "graph_name": "Refuel"})");
    EXPECT_EQ(changes().back().label, "Add function graph: BP_Torch, Refuel");

    const RevertResult result = revert({.afterTurn = 0});
    EXPECT_TRUE(result.reverted == 8 && result.skipped == 1) << result.text.toStdString();
    EXPECT_THAT(result.text, testing::AllOf(Says("stay: MI_A"), Says("cannot be reverted from here")));
    EXPECT_THAT(result.text, Says("inherited before: MI_A.Roughness"));
    EXPECT_EQ(property("Sun", "intensity"), 10);
    EXPECT_NEAR(world().labelled("Door").transform.rotation.angles().yaw, 90, 1e-6);
    EXPECT_EQ(world().labelled("Wall").folder, "Architecture/Walls");
    EXPECT_THAT(world().labelled("Fog").tags(), testing::IsEmpty());
    EXPECT_EQ(world().parameterOf("/Game/Materials/MI_A", "Roughness"), 0.25);
    EXPECT_TRUE(has("Lantern") && !has("New") && world().actors.size() == actors);
}

TEST_P(Reverting, RebuildsADeletedActorAndFollowsItForEarlierChanges) {
    edit(R"({"where": "Torch", "set": {"intensity": 5}, "folder": "Lit"})");
    run("delete_actors", R"({"where": "Torch"})");
    EXPECT_THAT(revert().text, Says("Rebuilt"));
    EXPECT_TRUE(changes().back().rebuilt());
    const size_t flame = world().labelled("Torch").components.size() - 1;
    EXPECT_EQ(property("Torch", "intensity", flame), 5);
    EXPECT_THAT(at("Torch"), IsAt(-10, 150, 140));
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(property("Torch", "intensity", flame), 20);
    EXPECT_EQ(world().labelled("Torch").folder, "");
}

TEST_P(Reverting, KeepsAnAddedActorThatWasChangedOrGivenChildrenAndOneThatIsAbsent) {
    run("place_actors", R"({"what": "PointLight", "label": "L{n}", "count": 4, "step": {"x": 100}})");
    world().labelled("L1").components[0].edits["temperature"] = 3000;
    world().labelled("Door").parent = world().labelled("L2").name;
    world().labelled("L3").loaded = false;
    const RevertResult result = revert();
    EXPECT_THAT(result.text,
                testing::AllOf(Says("L1: its temperature"), Says("L2: other actors"), Says("L3: it is not there")));
    EXPECT_TRUE(has("L1") && has("L2") && has("L3") && !has("L4"));
}

TEST_P(Reverting, OneChangeTakesItsOverrideFlagAlong) {
    edit(R"({"where": "PostProcessVolume", "set": {"settings.bloomIntensity": 2, "settings.vignetteIntensity": 1}})");
    EXPECT_EQ(revert({.numbers = {1}}).reverted, 1);
    const Json& post = world().labelled("PostProcessVolume").edits["settings"];
    EXPECT_TRUE(post["bOverride_BloomIntensity"] == false && post["vignetteIntensity"] == 1) << post;
    EXPECT_THAT(revert({.numbers = {9}}).text, Says("no change 9"));
}

TEST_P(Reverting, RefusesInAnotherLevelOrProjectAndInAnUntitledLevelAfterARestart) {
    world().renameLevel("/Temp/Untitled_1");
    world().log.prepend("Log file open, 01/02/26 10:00:00");
    edit(R"({"where": "Door", "move": {"y": 100}})");
    edit(R"({"where": "Door", "move": {"y": 100}})");
    restartCallsheet();
    EXPECT_TRUE(revert().complete) << "The editor is the same one.";
    EXPECT_THAT(finish(workspace->saves().plan({})).error().message, Says("untitled"));

    world().log[0] = "Log file open, 01/02/26 11:00:00";
    editor.forgetSessions();
    restartCallsheet();
    EXPECT_THAT(revert().text, Says("untitled level"));
    world().renameLevel("/Game/Other");
    EXPECT_THAT(revert().text, Says("the editor has /Game/Other open"));
    world().openProject("C:/Work/Harbour.uproject");
    restartCallsheet();
    EXPECT_THAT(revert().text, Says("Harbour"));
    EXPECT_EQ(at("Door").y, 100);
}

TEST_P(Reverting, RemovesAnActorWhosePlacingWasNeverAnsweredAndThatWasDeletedSince) {
    const size_t actors = world().actors.size();
    onCall("add_to_scene_from_class", 1, [] { return Mishap::DropsAfterRunning; });
    run("place_actors", R"({"what": "PointLight", "label": "Lost"})", Outcome::Unknown);
    run("delete_actors", R"({"where": "Lost"})");
    EXPECT_TRUE(revert({.afterTurn = 0}).complete);
    EXPECT_EQ(world().actors.size(), actors);
}

TEST_P(Reverting, TheModelsRevertShowsItsPlanAndCanFinish) {
    gemini.calls({{"edit_actors", halveLamps()}, finishWith("Halved.")})
        .calls({{"revert_changes"}, finishWith("Back.")});
    ask("Halve them");
    user.answer(Decision::Once);
    ask("Undo that");
    EXPECT_THAT(user.asked.at(0).plan->rows, testing::SizeIs(40));
    EXPECT_EQ(recorded<ClosingAnswer>().at(1).text, "Back.");
    EXPECT_EQ(property(lampLabel(0), "intensity"), lampAtFirst(0));
}

TEST_P(Reverting, WhatThePluginSawAScriptDoIsRecorded) {
    const QString path = world().pathOf(world().labelled("Sun"));
    world().labelled("Sun").components[0].edits["intensity"] = 3;
    const Json reported = {{"kind", "modified"},
                           {"path", path},
                           {"label", "Sun"},
                           {"class", "/Script/Engine.DirectionalLight"},
                           {"object", path + ".LightComponent0"},
                           {"field", "intensity"},
                           {"before", 10},
                           {"after", 3}};
    editor.answerWith("run_python",
                      toText({{"returnValue", toText({{"success", true}, {"changes", Json::array({reported})}})}}));
    EXPECT_THAT(run("run_python", R"({"code": "pass"})"), Says("Sun: Intensity 10 → 3"));
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(property("Sun", "intensity"), 10);
}

TEST_P(Reverting, TheOpenLevelNamesThingsAndShowsThem) {
    connect();
    OpenLevel& level = workspace->openLevel();
    level.refresh();
    waitUntil([&] { return level.named("Torch") && level.named("SM_Door"); });
    EXPECT_EQ(level.path(), "/Game/Demo/L_Courtyard");
    EXPECT_EQ(level.selection().at(0).name, "Door");
    EXPECT_EQ(level.complete("door").at(1).name, "Door Trigger");
    EXPECT_FALSE(level.named("Crate")) << "There are two.";
    const QString flame = level.named("Torch").value_or(NamedObject()).path + ".Flame";
    EXPECT_EQ(level.labelOf(flame), "Torch › Flame");
    EXPECT_TRUE(finish(level.show({flame, flame + "Gone"}, {})));
    EXPECT_THAT(world().selection, testing::ElementsAre(world().labelled("Torch").name));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Reverting, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
