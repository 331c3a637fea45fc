#include "tests/serve/serve_rig.h"

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Not;
using testing::SizeIs;

class ServedSession : public ServeRig {
public:
    void SetUp() override { serve(); }
    static QByteArray raise(const QByteArray& label) {
        return R"({"edits": [{"where": {"labels": [")" + label + R"("]}, "move": {"z": 10}}]})";
    }
    double heightOf(const QString& label) { return world().labelled(label).transform.location.z; }
    QString textOf(int id) { return ScriptedAgent::textOf(agent.responseTo(id)["result"]); }
    /// Starts to place three cubes, and has the editor stop answering at the first.
    int startLongJob(const Json& meta = Json::object()) {
        settings().setForThisRun(setting::toolTimeout, 600);
        blockAt("add_to_scene_from_asset");
        const int id = agent.startCall("place_actors", json(cubes(3)), meta);
        waitUntil([&] { return editor.blocked(); });
        return id;
    }
};

TEST_F(ServedSession, EachResultGivesItsNumberWhichLaterCallsCanName) {
    EXPECT_THAT(agent.succeed("describe_project"), AllOf(Says("[Call $1]"), Says("Street_Lamp_00..39")));
    EXPECT_THAT(agent.fail("place_actors", R"({"count": "many"})"), Says("[Call $2]"));
    EXPECT_THAT(agent.succeed("place_actors", cubes(3)), Says("[Call $3]"));
    agent.succeed("edit_actors", raise("$3[1]"));
    EXPECT_TRUE(heightOf("Box_1") == 900 && heightOf("Box_2") == 910);
    EXPECT_THAT(
        agent.succeed("call_editor_tool", R"({"name": "ActorTools.get_label", "arguments": {"actor": "$3[2]"}})"),
        Says("Box_3"));
    EXPECT_THAT(agent.fail("edit_actors", raise("$9")), Says("this is call $6"));
}

TEST_F(ServedSession, CloseCallsAreOneTurnAndARevertTakesItBack) {
    agent.succeed("place_actors", cubes(1, "Old"));
    clock.advance(61s);
    agent.succeed("place_actors", cubes(2));
    clock.advance(20s);
    agent.succeed("edit_actors", raise("Box_1"));
    ASSERT_THAT(changes(), SizeIs(4));
    EXPECT_TRUE(changes()[0].turn == 1 && changes()[1].turn == 2 && changes()[3].turn == 2);
    settings().setForThisRun(setting::allow, "all");
    agent.succeed("revert_changes");
    EXPECT_TRUE(countLabelled("Box_") == 0 && countLabelled("Old") == 1);
    agent.succeed("edit_actors", raise("Old"));
    EXPECT_EQ(changes().back().turn, 3);
}

TEST_F(ServedSession, TheLimitsCountAcrossCallsAndWithNobodyToAskItSaysHowToAllow) {
    agent.succeed("place_actors", cubes(150));
    EXPECT_THAT(agent.fail("place_actors", cubes(60, "More_{n}")),
                AllOf(Says("Denied"), Says("window"), Says("--allow all")));
    EXPECT_EQ(countLabelled("More_"), 0);
}

TEST_F(ServedSession, AToolThatIsSwitchedOffStaysOffByEveryWay) {
    agent.succeed("describe_project");
    const ToolId setter = workspace->toolbox().catalogue()->named("ActorTools.set_actor_transform")->tool->id;
    settings().set(setting::toolsOff, {ToolChoices::key(setter)});
    const double height = heightOf("Door");
    const Json moving = {{"actor", door()}, {"xform", {{"location", {{"z", 500}}}}}};
    const Json wrapped = {{"toolset_name", setter.toolset}, {"tool_name", setter.name}, {"arguments", moving}};
    EXPECT_THAT(agent.fail("edit_actors", raise("Door")), Says("switched off"));
    EXPECT_THAT(agent.fail("call_editor_tool", toBytes({{"name", setter.name}, {"arguments", moving}})),
                Says("switched this tool off"));
    EXPECT_THAT(agent.fail("call_editor_tool", toBytes({{"name", "call_tool"}, {"arguments", wrapped}})),
                Says("switched this tool off"));
    EXPECT_THAT(agent.succeed("find_tools", R"({"query": "set actor transform"})"), Not(Says("set_actor_transform")));
    EXPECT_EQ(heightOf("Door"), height);
}

TEST_F(ServedSession, AnEditorsToolIsFoundAndThenRepairedCheckedAndRecorded) {
    const QString found = agent.succeed("find_tools", R"({"query": "set the transform of an actor"})");
    EXPECT_THAT(found, AllOf(Says("## ActorTools.set_actor_transform (write)"), Says("\"xform\""),
                             Says("edit_actors does this")));
    EXPECT_THAT(agent.succeed("find_tools"), Says("SceneTools ("));
    EXPECT_THAT(agent.succeed("find_tools", R"({"query": "undo"})"),
                AllOf(Says("revert_changes"), Not(Says("_slots"))));
    const QString moved = agent.succeed(
        "call_editor_tool",
        R"({"name": "set_actor_transform", "arguments": "{\"actor\": \"Door\", \"xform\": {\"location\": {\"x\": 0, \"y\": 100, \"z\": 0}}}"})");
    EXPECT_EQ(toJson(world().labelled("Door").transform.scale), json(R"({"x": 1.2, "y": 1, "z": 1.1})"));
    EXPECT_THAT(moved, AllOf(Says("Done, location: Door"), Says("On record as change 1 of turn 1.")));
    EXPECT_THAT(agent.fail("call_editor_tool", R"({"name": "ActorTools.get_lable"})"), Says("get_label"));
    EXPECT_THAT(agent.fail("call_editor_tool", R"({"name": "get_label", "actor": "Door"})"), Says("in `arguments`"));
    EXPECT_THAT(agent.fail("call_editor_tool", R"({"name": "delete_actors"})"), Says("call it directly"));
    EXPECT_THAT(agent.fail("call_editor_tool", R"({"name": "load_tools"})"), Says("find_tools"));
}

TEST_F(ServedSession, ALargeResultIsPagedByItsNumberAndAPictureIsAnImage) {
    agent.succeed("place_actors", cubes(2));
    editor.answerWith("get_current_level", QString(100'000, 'x') + "needle");
    const QString start = agent.succeed("call_editor_tool", R"({"name": "get_current_level"})");
    EXPECT_LT(start.size(), 40'000);
    EXPECT_THAT(start, Says("read_result with id 2"));
    EXPECT_THAT(agent.succeed("read_result", R"({"id": 2, "pattern": "needle"})"), Says("xneedle"));
    EXPECT_THAT(agent.succeed("read_result", R"({"id": 2, "offset": 30000})"),
                AllOf(Says("go on with offset"), Not(Says("Cut at"))));

    const Json capture = agent.call("call_editor_tool", {{"name", "CaptureViewport"}});
    ASSERT_THAT(capture["content"], SizeIs(2)) << ScriptedAgent::textOf(capture).toStdString();
    EXPECT_LT(ScriptedAgent::textOf(capture).size(), 4000);
    EXPECT_FALSE(QImage::fromData(QByteArray::fromBase64(textAt(capture["content"][1], "data").toLatin1())).isNull());
}

TEST_F(ServedSession, ALongJobAnswersInTimeAndIsNeverDoneTwice) {
    const int first = startLongJob({{"progressToken", "p"}});
    const int joined = agent.startCall("place_actors", json(cubes(3)));
    const int queued = agent.startCall("edit_actors", json(raise("$1")));
    clock.advance(45s);
    EXPECT_THAT(textOf(first), AllOf(Says("[Call $1]"), Says("wait_for_call with id 1")));
    EXPECT_THAT(textOf(joined), Says("wait_for_call with id 1"));
    EXPECT_THAT(textOf(queued), AllOf(Says("has not started"), Says("wait_for_call with id 2")));
    EXPECT_THAT(agent.notified("notifications/progress"), testing::Contains(testing::Truly([](const Json& progress) {
                    return progress["progressToken"] == "p" && progress["total"] == 3;
                })));

    editor.unblock();
    agent.succeed("query_actors");
    EXPECT_THAT(agent.succeed("edit_actors", raise("$1")), Says("[Call $2]")) << "Its result had not been given yet.";
    EXPECT_THAT(agent.succeed("wait_for_call", R"({"id": 2})"), Says("Done, location"));
    EXPECT_TRUE(countLabelled("Box_") == 3 && heightOf("Box_3") == 910);
    EXPECT_THAT(agent.succeed("place_actors", cubes(3)), Says("[Call $4]")) << "A change has come since the first.";
    EXPECT_THAT(agent.fail("wait_for_call", R"({"id": 7})"), Says("there have been 4"));
}

TEST_F(ServedSession, ACancelStopsTheJobUnlessAnotherRequestWaitsForIt) {
    const auto cancel = [&](int id) {
        agent.sendLine({{"method", "notifications/cancelled"}, {"params", {{"requestId", id}}}});
    };
    const int first = startLongJob();
    const int joined = agent.startCall("place_actors", json(cubes(3)));
    cancel(first);
    editor.unblock();
    EXPECT_THAT(textOf(joined), Says("Box_3 at"));

    const int second = startLongJob();
    const int queued = agent.startCall("edit_actors", json(raise("Box_1")));
    cancel(queued);
    cancel(second);
    agent.responseTo(agent.send("ping"));
    QCoreApplication::processEvents();
    editor.unblock();
    EXPECT_THAT(agent.fail("wait_for_call", R"({"id": 2})"), Says("Not done: Box_5, Box_6"));
    EXPECT_TRUE(countLabelled("Box_") == 4 && heightOf("Box_1") == 900);
    EXPECT_FALSE(agent.hasResponseTo(first) || agent.hasResponseTo(second) || agent.hasResponseTo(queued));
    EXPECT_THAT(agent.succeed("query_actors"), Says("[Call $4]"));
}

TEST_F(ServedSession, ItOutlivesTheEditorAndForgetsWhatTheOldOneReturned) {
    agent.succeed("place_actors", cubes(1));
    editor.goAway();
    EXPECT_THAT(agent.fail("edit_actors", raise("Door")),
                AllOf(Says("no Unreal Editor is connected"), Says("open their project"), Says("restarted")));
    EXPECT_THAT(agent.succeed("dbv_unreal_dev_guide", R"({"query": "Blueprint essentials"})"), Says("BeginPlay"));
    editor.comeBack();
    EXPECT_THAT(agent.fail("edit_actors", raise("$1")), Says("before the editor restarted"));
    agent.succeed("edit_actors", raise("Door"));

    // This restart goes unseen until the call meets it.
    editor.goAway();
    editor.comeBack();
    const double height = heightOf("Door");
    EXPECT_THAT(agent.succeed("edit_actors", raise("Door")), Says("restarted"));
    EXPECT_EQ(heightOf("Door"), height + 10);
}

TEST_F(ServedSession, ACallIsNotCarriedOverIntoAnotherProject) {
    agent.succeed("edit_actors", raise("Door"));
    const double height = heightOf("Door");
    editor.goAway();
    world().openProject("D:/Games/Other/Other.uproject");
    editor.comeBack();
    EXPECT_THAT(agent.fail("edit_actors", raise("Door")), Says("has Other open instead"));
    EXPECT_EQ(heightOf("Door"), height);
    agent.succeed("edit_actors", raise("Door"));
}

TEST_F(ServedSession, AJobThatGotHalfWayIsFinishedByItsRepeatHoweverLate) {
    editor.mishapFor = [seen = 0](const EditorCall& call) mutable {
        return call.tool == "add_to_scene_from_asset" && ++seen == 2 ? Mishap::DropsBeforeRunning : Mishap::None;
    };
    EXPECT_THAT(agent.fail("place_actors", cubes(3)), Says("may be made again"));
    clock.advance(5min);
    agent.succeed("describe_project");
    agent.succeed("place_actors", cubes(3));
    EXPECT_EQ(countLabelled("Box_"), 3);
    agent.succeed("place_actors", cubes(3, "Next_{n}"));
    EXPECT_EQ(changes().back().turn, 2);
}

TEST_F(ServedSession, AnEqualCallAfterAnotherChangeIsACallOfItsOwn) {
    const auto putAt = [&](int height) {
        const Json edit = {{"where", "Lantern"}, {"location", {{"z", height}}}};
        return agent.startCall("edit_actors", {{"edits", Json::array({edit})}});
    };
    const std::array ids{putAt(10), putAt(20), putAt(10), putAt(10)};
    EXPECT_THAT(textOf(ids[2]), AllOf(Says("[Call $3]"), Not(Says("only once"))));
    EXPECT_THAT(textOf(ids[3]), AllOf(Says("[Call $3]"), Says("only once")));
    EXPECT_EQ(heightOf("Lantern"), 10);
}

TEST_F(ServedSession, OneCallIsTakenBackByItsNumberAndItsActorsAreFollowedThroughARedo) {
    settings().setForThisRun(setting::allow, "all");
    EXPECT_THAT(agent.fail("revert_changes"), Says("nothing to revert"));
    EXPECT_THAT(agent.succeed("place_actors", cubes(3)), Says("On record as changes 1 to 3 of turn 1."));
    const double height = heightOf("Door");
    agent.succeed("edit_actors", raise("Door"));
    EXPECT_THAT(agent.succeed("revert_changes", R"({"calls": [3]})"), Says("The revert is unsaved"));
    EXPECT_TRUE(heightOf("Door") == height && countLabelled("Box_") == 3);
    EXPECT_THAT(agent.fail("revert_changes", R"({"calls": [1]})"), Says("call $1 has no changes"));

    agent.succeed("revert_changes", R"({"calls": ["$2"]})");
    EXPECT_EQ(countLabelled("Box_"), 0);
    agent.succeed("revert_changes", R"({"redo": true})");
    agent.succeed("edit_actors", raise("$2[1]"));
    EXPECT_EQ(heightOf("Box_2"), 910);
}

TEST_F(ServedSession, ARevertWithoutAChoiceLeavesTheUsersOwnTurn) {
    settings().setForThisRun(setting::allow, "all");
    agent.succeed("place_actors", cubes(1));
    const double height = heightOf("Door");
    ASSERT_TRUE(finish(workspace->manualCalls().call("edit_actors", json(raise("Door")), user, {})));
    agent.succeed("revert_changes");
    EXPECT_TRUE(countLabelled("Box_") == 0 && heightOf("Door") == height + 10);
}

TEST_F(ServedSession, AnEditorThatHasGoneIsNotDescribedFromMemory) {
    agent.succeed("describe_project");
    editor.goAway();
    EXPECT_THAT(agent.fail("describe_project"), Says("no Unreal Editor is connected"));
}

TEST_F(ServedSession, APriceIsNoReference) {
    agent.succeed("edit_actors", R"({"edits": [{"where": "Door", "add_tags": ["$100"]}]})");
    EXPECT_THAT(agent.succeed("query_actors", R"({"where": "Door", "fields": ["tags"]})"), Says("$100"));
}

TEST_F(ServedSession, ItWaitsWhileAnotherProgramWritesAndOutlivesItsConversation) {
    agent.succeed("place_actors", cubes(1));
    const ConversationId id = workspace->chat().id();
    auto lock = workspace->history().claim(id);
    const int waiting = agent.startCall("edit_actors", json(raise("Box_1")));
    waitUntil([&] { return clock.hasTimerIn(50ms); });
    EXPECT_EQ(heightOf("Box_1"), 900);
    lock->reset();
    clock.advance(50ms);
    EXPECT_THAT(textOf(waiting), Says("Done"));

    ASSERT_TRUE(workspace->history().remove(id));
    agent.succeed("edit_actors", raise("$1"));
    EXPECT_TRUE(heightOf("Box_1") == 920 && workspace->chat().id() != id);
}

TEST_F(ServedSession, ARecipeKeepsWhatEachNumberMeant) {
    agent.succeed("place_actors", cubes(2, "Old_{n}"));
    agent.succeed("query_actors", deleteDoor);
    clock.advance(61s);
    agent.succeed("describe_project");
    agent.succeed("place_actors", cubes(2));
    agent.succeed("edit_actors", raise("$4[1]"));
    agent.succeed("edit_actors", raise("$1"));
    const Recipe recipe = workspace->recipes().ofTurn(2).value();
    ASSERT_THAT(recipe.calls, SizeIs(3));
    EXPECT_EQ(recipe.calls[1].arguments, json(raise("$1[1]")));
    EXPECT_EQ(recipe.calls[2].arguments, json(raise(R"(Old_1", "Old_2)")));

    agent.succeed("edit_actors", raise("$2"));
    EXPECT_FALSE(workspace->recipes().ofTurn(2)) << "In a recipe, $2 would be its second call.";
}

TEST_F(ServedSession, ItIsToldWhatTheUserChangedByHand) {
    agent.succeed("edit_actors", R"({"edits": [{"where": "Sun", "set": {"intensity": 2}}]})");
    world().labelled("Sun").components[0].edits["intensity"] = 7;
    EXPECT_THAT(agent.succeed("describe_project"), Says("Sun: intensity is now 7"));
}

} // namespace
} // namespace callsheet::test
