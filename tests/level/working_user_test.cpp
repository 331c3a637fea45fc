// The user goes on working in the editor while Callsheet does.

#include "app/demo/editor/user.h"
#include "core/base/files.h"
#include "core/unreal/editor/editor_reader.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::Each;
using testing::Field;

constexpr auto courtyard = "/Game/Demo/L_Courtyard";
constexpr auto otherLevel = "/Game/Demo/L_Empty";

class WorkingUser : public LevelRig {
public:
    /// The user acts just before the nth call of a stock tool from now on.
    void before(const QString& nameOn58, int number, const std::function<void()>& action) {
        editor.beforeCall = [tool = toolInPlaceOf(nameOn58), number, action, seen = 0](const QString& called) mutable {
            if (called == tool && ++seen == number)
                action();
        };
    }
    void saveAndLeave() {
        person().saveAll();
        person().openLevel(otherLevel);
    }
    demo::User person() { return demo::User(world()); }
};

TEST_P(WorkingUser, NoActorStaysInALevelThatIsOpenedInMidJob) {
    const size_t actors = world().actors.size();
    before("add_to_scene_from_class", 2, [this] { saveAndLeave(); });
    EXPECT_THAT(run("place_actors", R"({"what": "PointLight", "count": 3, "step": {"x": 100}})", Outcome::Failed),
                Says("Another level was opened"));
    EXPECT_EQ(world().actors.size(), 0);
    person().openLevel(courtyard);
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(world().actors.size(), actors);
}

TEST_P(WorkingUser, ALivingActorIsNotRecordedAsDeleted) {
    before("remove_from_scene", 2, [this] { saveAndLeave(); });
    run("delete_actors", R"({"where": {"label": "Street_Lamp_0*"}})", Outcome::Failed);
    EXPECT_EQ(std::ranges::count_if(changes(), &Change::isInEffect), 1);
}

TEST_P(WorkingUser, ARevertThatAnotherLevelCutsOffFinishesBackInTheFirst) {
    run("edit_actors", toBytes(halveLamps()));
    before("set_properties", 5, [this] { saveAndLeave(); });
    EXPECT_THAT(revert().text, Says("Another level was opened"));
    person().openLevel(courtyard);
    EXPECT_TRUE(revert().complete);
    for (int lamp = 0; lamp < 40; ++lamp)
        EXPECT_EQ(property(lampLabel(lamp), "intensity"), lampAtFirst(lamp));
}

TEST_P(WorkingUser, PlayThatStartsDuringPlanningStopsTheJob) {
    before("get_current_level", 1, [this] { person().startPlay(); });
    EXPECT_THAT(run("edit_actors", toBytes(halveLamps()), Outcome::NotRun), Says("Play was started"));
    EXPECT_EQ(writes(), 0);
}

TEST_P(WorkingUser, AValueSetWhileEarlierOnesAreWrittenStays) {
    before("set_properties", 2, [this] { person().setProperty(lampLabel(30), "intensity", 777); });
    EXPECT_THAT(run("edit_actors", toBytes(halveLamps()), Outcome::Failed),
                Says("Street_Lamp_30 was changed meanwhile"));
    EXPECT_EQ(property(lampLabel(30), "intensity"), 777);

    before("set_actor_transform", 2, [this] { world().labelled(lampLabel(30)).transform.scale = {2, 2, 2}; });
    edit(R"({"where": {"label": "Street_Lamp_*"}, "move": {"z": 10}})");
    EXPECT_THAT(world().labelled(lampLabel(30)).transform.scale, IsAt(2, 2, 2));
    EXPECT_EQ(at(lampLabel(30)).z, 410);
}

TEST_P(WorkingUser, AChildThatIsMovedWhileItsParentIsWrittenStays) {
    world().labelled("Torch").parent = world().labelled("Door").name;
    before("set_actor_transform", 1, [this] { person().move("Torch", {7, 7, 7}); });
    EXPECT_THAT(edit(R"({"where": ["Door", "Torch"], "move": {"z": 100}})", Outcome::Failed),
                Says("location of Torch was changed meanwhile"));
    EXPECT_THAT(at("Torch"), IsAt(7, 7, 107));
}

TEST_P(WorkingUser, AFolderSetWhileEarlierValuesAreWrittenStays) {
    before("set_properties", 2, [this] { world().labelled(lampLabel(30)).folder = "Mine"; });
    edit(R"({"where": {"label": "Street_Lamp_*"}, "set": {"intensity": 1}, "folder": "Lamps"})", Outcome::Failed);
    EXPECT_TRUE(world().labelled(lampLabel(30)).folder == "Mine" && world().labelled(lampLabel(31)).folder == "Lamps");
}

TEST_P(WorkingUser, APlacedActorThatIsChangedWhileOthersAreRemovedStays) {
    run("place_actors", R"({"what": "PointLight", "label": "Glow_{n}", "count": 3, "step": {"x": 200}})");
    before("remove_from_scene", 1, [this] { person().setProperty("Glow_1", "intensity", 777); });
    EXPECT_THAT(revert().text, Says("Skipped Glow_1: its intensity has been changed since"));
    EXPECT_TRUE(has("Glow_1") && !has("Glow_2"));
}

TEST_P(WorkingUser, ASublevelIsNamedAsLostBeforeADeletionAndAfterACopy) {
    world().labelled("Lantern").sublevel = "/Game/Demo/L_Lighting";
    EXPECT_THAT(
        run("place_actors", R"({"copy_of": "Lantern", "label": "Copy", "offset": {"x": 100}})", Outcome::Failed),
        Says("its sublevel L_Lighting"));
    user.answer(Decision::Once);
    finish(workspace->manualCalls().call("delete_actors", {{"where", "Lantern"}}, user, {})).value();
    EXPECT_THAT(user.asked.at(0).plan->reason, Says("would be rebuilt in the current level: Lantern"));
    EXPECT_THAT(revert().text, Says("its sublevel L_Lighting"));
}

TEST_P(WorkingUser, AMessageSentDuringARevertWaitsForIt) {
    run("edit_actors", toBytes(halveLamps()));
    gemini.calls({{"edit_actors", halveLamps()}, finishWith("Done.")});

    before("set_properties", 2, [this] { EXPECT_TRUE(workspace->chat().start(UserMessage{"Halve them"}, user)); });
    EXPECT_TRUE(revert().complete);
    waitUntil([&] { return !workspace->chat().running(); });
    const Entries& entries = workspace->chat().entries();
    EXPECT_TRUE(std::ranges::is_sorted(entries, {}, [](const EntryPtr& entry) { return entry->origin.turn; }));
    EXPECT_EQ(property(lampLabel(39), "intensity"), lampAtFirst(39) / 2);
}

TEST_P(WorkingUser, EachChangeIsRevertedInItsOwnEditor) {
    EditorStandIn second;
    second.become(release());
    second.world().openProject("C:/Unreal Projects/Harbour/Harbour.uproject");
    open();
    settings().setForThisRun(setting::servers, {editor.url().toString(), second.url().toString()});
    edit(R"({"where": "Door", "move": {"z": 100}})");
    const CataloguePtr catalogue = workspace->toolbox().catalogue();
    const auto* rename =
        unreal::editorTool(*catalogue, "ActorTools.set_label", workspace->toolbox().links().back()->name());
    run(rename->declaredName, R"({"actor": "Door", "label": "Hatch"})");
    EXPECT_TRUE(has("Door"));

    EXPECT_EQ(finish(workspace->reverts().plan({.afterTurn = 0}, {})).value().rows.size(), 2);
    const RevertResult result = revert({.afterTurn = 0});
    EXPECT_TRUE(result.complete && result.reverted == 2) << result.text.toStdString();
    EXPECT_THAT(at("Door"), IsAt(0, 0, 0));
    EXPECT_THAT(second.world().labelled("Door").transform.location, IsAt(0, 0, 0));
    finish(workspace->connections().stop());
}

TEST_P(WorkingUser, ARevertFindsItsEditorAmongTwoOfOneProjectInAnyOrder) {
    EditorStandIn second;
    second.become(release());
    second.world().log.replaceInStrings("Log file open, ", "Log file open, 1");
    open();
    settings().setForThisRun(setting::servers, {editor.url().toString(), second.url().toString()});
    edit(R"({"where": "Door", "move": {"z": 100}})");
    settings().setForThisRun(setting::servers, {second.url().toString(), editor.url().toString()});
    EXPECT_TRUE(revert().complete);
    EXPECT_THAT(at("Door"), IsAt(0, 0, 0));
    finish(workspace->connections().stop());
}

TEST_P(WorkingUser, ANudgeFarFromTheOriginIsAnEdit) {
    edit(R"({"where": "Door", "move": {"x": 20000000}})");
    person().move("Door", {20'000'010, 0, 0});
    EXPECT_EQ(revert().skipped, 1);
}

TEST_P(WorkingUser, APlacedActorThatWasGivenAComponentOrPhysicsStays) {
    run("place_actors", R"({"what": "SM_Crate", "label": "Box_{n}", "count": 3, "step": {"x": 200}})");
    world().labelled("Box_1").components.push_back({"Glow", "PointLightComponent"});
    world().labelled("Box_2").components[0].edits["bodyInstance"] = {{"bSimulatePhysics", true}};
    EXPECT_EQ(revert().skipped, 2);
    EXPECT_TRUE(has("Box_1") && has("Box_2") && !has("Box_3"));
}

TEST_P(WorkingUser, ARebuiltParentGetsItsChildrenBack) {
    world().labelled("Torch").parent = world().labelled("Door").name;
    const demo::Vector place = at("Torch");
    run("delete_actors", R"({"where": "Door"})");
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(world().labelled("Torch").parent, world().labelled("Door").name);
    EXPECT_THAT(at("Torch"), IsAt(place.x, place.y, place.z));
}

TEST_P(WorkingUser, ADeletionThatWasUndoneAndRenamedIsNotRebuilt) {
    const size_t actors = world().actors.size();
    run("delete_actors", R"({"where": "Door"})");
    person().undo();
    world().labelled("Door").label = "Gate";
    EXPECT_EQ(revert().skipped, 1);
    EXPECT_EQ(world().actors.size(), actors);
}

TEST_P(WorkingUser, ADeletionIsConfirmedAlthoughItsPathStillResolves) {
    world().endings.removedActorStillResolves = true;
    run("delete_actors", R"({"where": "Door"})");
    run(stock("remove_from_scene"), R"({"actor": "Lantern"})");
    EXPECT_THAT(changes(), Each(Field(&Change::state, ChangeState::Applied)));
    EXPECT_TRUE(revert({.afterTurn = 0}).complete);
    EXPECT_TRUE(has("Door") && has("Lantern"));
}

TEST_P(WorkingUser, ALaterChangeOfOurOwnIsNamedAsSuch) {
    edit(R"({"where": "Door", "move": {"z": 100}})");
    edit(R"({"where": "Door", "move": {"z": -100}})");
    EXPECT_THAT(revert({.turn = 1}).text, Says("Callsheet changed it again in turn 2"));
    EXPECT_TRUE(revert({.afterTurn = 0}).complete);
    EXPECT_THAT(at("Door"), IsAt(0, 0, 0));
}

TEST_P(WorkingUser, ARevertWhoseAnswerIsLostIsUnknownUntilItIsRead) {
    edit(R"({"where": "Door", "move": {"z": 100}})");
    onCall("set_actor_transform", 1, [] { return Mishap::DropsAfterRunning; });
    revert();
    EXPECT_EQ(changes().at(0).state, ChangeState::Unknown);
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(changes().at(0).state, ChangeState::Reverted);
}

TEST_P(WorkingUser, TextThatLooksLikeJsonStaysText) {
    const QString label = R"({ "a": 1 })";
    world().labelled("Door").label = label;
    world().labelled(label).edits["tags"] = {"[1, 2]"};
    call("delete_actors", {{"where", {{"mesh", "SM_Door"}}}});
    EXPECT_TRUE(revert().complete);
    EXPECT_THAT(world().labelled(label).tags(), testing::ElementsAre("[1, 2]"));
}

TEST_P(WorkingUser, EveryPropertyOfAPlacedBlueprintsComponentTakes) {
    edit(R"({"where": "Torch", "set": {"intensity": 3, "attenuationRadius": 200, "castShadows": false}})");
    const demo::Component& flame = world().labelled("Torch").components.back();
    EXPECT_TRUE(flame.property("intensity") == 3 && flame.property("attenuationRadius") == 200 &&
                flame.property("castShadows") == false)
        << flame.edits;
}

TEST_P(WorkingUser, TwoCallsheetsTakeTurnsAtOneEditor) {
    const QTemporaryDir otherFolder;
    const auto other = Workspace::open({otherFolder.path()}, clock).value();
    other->settings().setForThisRun(setting::servers, {editor.url().toString().replace("127.0.0.1", "localhost")});
    ASSERT_TRUE(other->connections().connectServers());
    finish(other->connections().settled({}));
    connect();
    settings().set(setting::allow, "read");
    const Task<Result<CallResult>> first = workspace->manualCalls().call("edit_actors", halveLamps(), user, {});
    waitUntil([&] { return !user.asked.empty(); });
    const Task<Result<CallResult>> second = other->manualCalls().call("edit_actors", halveLamps(), user, {});
    waitUntil([&] { return clock.hasTimerIn(Duration(50)); });
    user.answer(Decision::Once);
    waitUntil([&] { return first.isReady(); });
    clock.advance(Duration(50));
    waitUntil([&] { return second.isReady(); });
    finish(other->shutDown());
    for (int lamp = 0; lamp < 40; ++lamp)
        EXPECT_EQ(property(lampLabel(lamp), "intensity"), lampAtFirst(lamp) / 4);
}

TEST_P(WorkingUser, ARecipeEditsWhatItHasJustPlaced) {
    gemini.calls("place_actors", {{"what", "SM_Barrel"}, {"label", "Keg"}, {"at", {{"x", 0}, {"y", 0}, {"z", 0}}}})
        .calls("edit_actors", json(R"({"edits": [{"where": {"label": "Keg"}, "move": {"z": 50}}]})"))
        .says("Done.");
    ask("A keg in the air");
    ASSERT_TRUE(workspace->recipes().save("Keg"));
    const QString first = world().labelled("Keg").name;
    finish(workspace->recipes().run("Keg", user, Recipes::Asking::AsTheModeSays, {})).value();
    EXPECT_EQ(world().actors.named(first)->transform.location.z, 50);
    EXPECT_TRUE(world().actors.back().name != first && world().actors.back().transform.location.z == 50);
}

TEST_P(WorkingUser, ARecipeWithAMistakeInALateCallRunsNothing) {
    edit(R"({"where": "Door", "move": {"z": 100}})");
    const QString path = workspace->recipes().save("Faulty").value().path;
    for (const char* late : {R"({"tool": "delete_actors", "arguments": {"where": {"labels": ["$3"]}}})",
                             R"({"tool": "place_actors", "arguments": {"count": 2}})",
                             R"({"tool": "edit_actors", "arguments": {"edits": [{"folder": "A"}]}})"}) {
        ASSERT_TRUE(writePrivateFile(
            path, R"({"version": 1, "calls": [{"tool": "place_actors", "arguments": {"what": "PointLight"}}, )" +
                      QByteArray(late) + "]}"));
        const auto ran = finish(workspace->recipes().run("Faulty", user, Recipes::Asking::AsTheModeSays, {}));
        EXPECT_THAT(ran ? QString() : ran.error().message, Says("Nothing was run")) << late;
    }
    EXPECT_THAT(changes(), testing::SizeIs(1));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, WorkingUser, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
