// Starting and stopping play, the log, and what is refused beforehand.
#include "app/demo/editor/user.h"
#include "tests/play/play_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class PlaySessions : public PlayRig {};

constexpr auto runStart = "LogWorld: Bringing World /Game/Maps/UEDPIE_0_L.L up for play (max tick rate 0)";
constexpr auto accessedNone =
    R"([2026.09.03-04.03.25:846][693]PIE: Error: Blueprint Runtime Error: "Accessed None trying to read property Node: )"
    R"(Foe". Node:  Branch Graph:  EventGraph Function:  Execute Ubergraph BP Enemy Blueprint:  BP_Enemy)";

TEST_P(PlaySessions, AMistakeInAnyStepIsFoundBeforePlayStarts) {
    const std::initializer_list<std::pair<const char*, const char*>> mistakes{
        {R"({"wait": 1}, {"wait": 1, "picture": true})", "Step 2 must have exactly one of"},
        {R"({"wait": 20}, {"wait": 6})", "26 seconds, and the most is 25"},
        {R"({"wait": -1})", "Step 1 (wait): Give from 0 to 25"},
        {R"({"wait": 1}, {"expect": "count('Door') =="})", "Step 2 (expect): Line 1, column"},
        {R"({"expect": "health > 1"})", "no name `health`"},
        {R"x({"expect": "alive('Door')"})x", "no function `alive`"},
        {R"({"expect": "1 < 2"})", "does not look at the game"},
        {R"({"expect": "actor('Lantren').intensity > 1"})", "Lantern"},
        {R"({"expect": "actor('Lantern').intensty > 1"})", "Nearest: intensity"},
        {R"({"teleport": "Nowhere"})", "Step 1 (teleport): No loaded actor"}};
    for (const auto& [steps, cause] : mistakes)
        EXPECT_THAT(play(steps, Outcome::Failed), Says(cause));
    if (!world().is59()) {
        EXPECT_THAT(play(R"({"press": "E"})", Outcome::Failed), Says("needs Unreal 5.9"));
    }
    EXPECT_EQ(editor.count("StartPIE"), 0);
}

TEST_P(PlaySessions, AFailedCheckGivesItsValuesAndTheLaterStepsStillRun) {
    const QString text = play(R"({"expect": "count('Street_Lamp_0?') == 4"},
                                 {"expect": "actor('Street_Lamp_00').intensity == 6 and actor('Door').rotation.yaw == 90"})",
                              Outcome::Failed);
    EXPECT_THAT(text, AllOf(Says("Did not hold: count('Street_Lamp_0?') == 4 (count('Street_Lamp_0?') is 10)"),
                            Says("Held: actor('Street_Lamp_00')")));
    EXPECT_EQ(report().checksHeld(), 1);
    EXPECT_FALSE(world().playing);
    EXPECT_TRUE(changes().empty());
}

TEST_P(PlaySessions, ACheckIsRetriedForAMoment) {
    auto running = startTest(R"({"expect": "'late' in printed"})");
    waitUntil([&] { return clock.hasTimerIn(Duration(250)); });
    world().log += "LogBlueprintUserMessages: [BP_Door_C_0] A late word";
    passTimeUntil([&] { return running.isReady(); });
    EXPECT_EQ(finish(std::move(running))->finished.outcome, Outcome::Succeeded);
}

TEST_P(PlaySessions, ACountThatNeverMatchedIsNotTakenOnTrust) {
    EXPECT_THAT(play(R"({"expect": "count('Coinn_*') == 0"})"), Says("may be misspelt"));
    EXPECT_TRUE(last.warned);
}

TEST_P(PlaySessions, TheLogIsCutToThisRunAndRepeatsAreMerged) {
    world().endings.logKeepsOldest = true;
    world().log << runStart << QStringList(1500, "LogBlueprintUserMessages: [BP_Old_C_0] earlier")
                << QString(accessedNone).replace("Enemy", "Old");
    duringPlay([this] {
        for (int tick = 0; tick < 30; ++tick)
            world().log << "[2026.09.03-04.03.25:846][693]LogBlueprintUserMessages: [BP_Door_C_0] Bringing World"
                        << accessedNone << "LogCrowdFollowing: Warning: Unable to find RecastNavMesh";
    });
    EXPECT_THAT(play(R"({"expect": "printed.count('world') == 30"})", Outcome::Failed),
                AllOf(Says("Held: "), Says("  Bringing World (×30)"), Not(Says("earlier")), Not(Says("BP_Old")),
                      Says("BP_Enemy › EventGraph › Branch: Accessed None trying to read property Node: Foe (×30)")));
    EXPECT_EQ(report().errors.size(), 1);
}

TEST_P(PlaySessions, TheUsersGameIsLeftRunning) {
    demo::User(world()).startPlay();
    EXPECT_THAT(play(R"({"wait": 0.7})", Outcome::Failed), Says("being played"));
    EXPECT_TRUE(world().playing);

    demo::User(world()).stopPlay();
    onCall("StartPIE", 1, [this] {
        demo::User(world()).startPlay();
        return Mishap::None;
    });
    EXPECT_THAT(play(R"({"wait": 0.7})", Outcome::Failed), Says("already running"));
    EXPECT_EQ(editor.count("StopPIE"), 0);
}

TEST_P(PlaySessions, AGameThatTheUserStartedAgainIsNeitherCheckedNorStopped) {
    auto running = startTest(R"({"wait": 0.7}, {"expect": "count('Door') == 1"})");
    waitUntil([&] { return clock.hasTimerIn(Duration(700)); });
    world().log << runStart << runStart;
    passTimeUntil([&] { return running.isReady(); });
    EXPECT_THAT(QString(finish(std::move(running))->finished.text),
                AllOf(Says("ended before"), Says("Not run: count")));
    EXPECT_TRUE(world().playing);
}

TEST_P(PlaySessions, AGameThatOpensAnotherLevelIsStillStopped) {
    duringPlay([this] { world().log << "LogLoad: LoadMap: /Game/Maps/L" << runStart; });
    play(R"({"wait": 0.7})");
    EXPECT_FALSE(world().playing);
}

TEST_P(PlaySessions, ACountAfterTheGameHasEndedDoesNotHold) {
    onCall("GetLogEntries", 2, [this] {
        demo::User(world()).stopPlay();
        return Mishap::None;
    });
    EXPECT_THAT(play(R"({"wait": 0}, {"expect": "count('Door') == 0"})", Outcome::Failed), Says("ended before"));
    EXPECT_EQ(report().checksHeld(), 0);
}

TEST_P(PlaySessions, AStopThatDoesNotTakeIsRepeatedAndThenReported) {
    world().endings.stopsThatDoNotTake = 3;
    play(R"({"wait": 0})");
    EXPECT_FALSE(world().playing);
    world().endings.stopsThatDoNotTake = 100;
    EXPECT_THAT(play(R"({"wait": 0})", Outcome::Failed), Says("may still be running"));
}

TEST_P(PlaySessions, TheGameIsStoppedAfterACancelOrADropAtAnyCall) {
    constexpr auto steps = R"({"expect": "count('Lantern') == 1"}, {"wait": 0.7})";
    play(steps);
    const size_t before = editor.calls.size();
    play(steps);
    const size_t calls = editor.calls.size() - before;
    ASSERT_GT(calls, 8);
    for (size_t number = 1; number <= calls; ++number)
        for (const Mishap mishap : {Mishap::None, Mishap::DropsBeforeRunning, Mishap::DropsAfterRunning}) {
            cancel = {};
            editor.mishapFor = [&, seen = size_t{0}](const EditorCall& /*call*/) mutable {
                if (++seen == number && mishap == Mishap::None)
                    cancel.request_stop();
                return seen == number ? mishap : Mishap::None;
            };
            auto running = startTest(steps);
            passTimeUntil([&] { return running.isReady(); });
            ASSERT_FALSE(world().playing) << number << ' ' << finish(std::move(running))->finished.text.toStdString();
            editor.mishapFor = {};
            connect();
        }
}

TEST_P(PlaySessions, ADenialStartsNothing) {
    connect();
    settings().setForThisRun(setting::allow, "read");
    user.answer(Decision::Deny);
    play(R"({"wait": 0})", Outcome::Denied);
    EXPECT_EQ(editor.count("StartPIE"), 0);
}

TEST_P(PlaySessions, FinishFollowsOnlyChecksThatHeldWithoutAnError) {
    const auto finishes = [this](const QByteArray& step) {
        const size_t before = recorded<ClosingAnswer>().size();
        const size_t ended = recorded<TurnEnded>().size();
        gemini.calls({{"play_test", json(R"({"steps": [)" + step + "]}")}, finishWith("It works.")});
        if (before > 0)
            gemini.says("Let me see.");
        startTurn(UserMessage{"Check that it works"});
        passTimeUntil([&] { return recorded<TurnEnded>().size() > ended; });
        awaitEnding();
        return recorded<ClosingAnswer>().size() > before;
    };
    connect();
    EXPECT_TRUE(finishes(R"({"expect": "count('Door') == 1"})"));
    EXPECT_THAT(recorded<ClosingAnswer>().at(0).counts, Says("the check held"));
    EXPECT_FALSE(finishes(R"({"wait": 0})"));
    EXPECT_FALSE(finishes(R"({"expect": "count('Door') == 2"})"));
    duringPlay([this] { world().log += accessedNone; });
    EXPECT_FALSE(finishes(R"({"expect": "count('Door') == 1"})"));
}

INSTANTIATE_TEST_SUITE_P(Editors, PlaySessions, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
