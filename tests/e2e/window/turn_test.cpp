#include "tests/support/window/window_rig.h"
#include "ui/window/notifier.h"

#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;

using WindowTurn = WindowRig;

TEST_F(WindowTurn, EnterSendsShiftEnterBreaksTheLineAndUpRecalls) {
    gemini.says("One.").says("Two.");
    converse("First");
    auto* box = find<QPlainTextEdit>("message");
    QTest::keyClicks(box, "a");
    QTest::keyClick(box, Qt::Key_Return, Qt::ShiftModifier);
    converse("b");
    EXPECT_EQ(recorded<UserMessage>().at(1).text, "a\nb");
    for (const char* recalled : {"a\nb", "a\nb", "First", "First"}) {
        QTest::keyClick(box, Qt::Key_Up);
        EXPECT_EQ(box->toPlainText(), recalled);
    }
}

TEST_F(WindowTurn, SendBecomesStopAndEscapeStopsToo) {
    gemini.stalls("Thinking aloud").stalls();
    openWindow();
    send("One");
    awaitText("Thinking aloud");
    EXPECT_EQ(textOf("send"), "Stop");
    EXPECT_THAT(textOf("progress"), Says("working"));
    click("send");
    awaitText("Cancelled");
    EXPECT_EQ(chatText().count("Thinking aloud"), 1);
    send("Two");
    QTest::keyClick(find("message"), Qt::Key_Escape);
    awaitIdle();
    EXPECT_EQ(recorded<TurnEnded>().at(1).ending, Ending::Cancelled);
}

TEST_F(WindowTurn, EndsWithWhatItChangedAndWhatItCost) {
    gemini
        .calls({{"add_to_scene_from_class", lightNamed("Key")},
                {"add_to_scene_from_class", lightNamed("Fill")},
                {"find_actors"}})
        .says("Lit.");
    converse("Two lights");
    awaitText("2 changes");
    EXPECT_THAT(chat()->cards(), testing::ElementsAre(testing::AllOf(Says("Key"), Says("Fill"))));
    EXPECT_THAT(chatText(), testing::Not(Says("Choosing the tools.")));
    clickInChat("3 steps");
    EXPECT_THAT(chatText(), testing::AllOf(Says("Choosing the tools."), Says("Place PointLight, Key")));
    EXPECT_THAT(chatText(), Says("2 requests · 20.4k tokens (8.0k cached) · about $0.011 · Gemini Flash"));
    EXPECT_EQ(window()->findChild<QLabel*>("requestsToday")->text(), "2 requests today");
}

TEST_F(WindowTurn, TheApprovalBarShowsTheRealCallAndTakesEachAnswer) {
    const Json removal = {{"actor", door()}};
    gemini.calls({{"remove_from_scene", removal}, {"remove_from_scene", removal}})
        .calls("remove_from_scene", removal)
        .says("Gone.");
    openWindow();
    send("Delete the door");
    EXPECT_THAT(rowsOf("steps"), testing::SizeIs(2));
    EXPECT_TRUE(find("message")->hasFocus());
    click("approvalDetails");
    EXPECT_EQ(find<QPlainTextEdit>("approvalArguments")->toPlainText().count("StaticMeshActor_2"), 2);
    EXPECT_THAT(rowsOf("calls"), testing::Contains(Says("SceneTools.remove_from_scene | needs you")));
    QTest::keyClicks(find("denialNote"), "Only once");
    click("deny");
    waitUntil([&] { return gemini.requests.size() == 2; });
    EXPECT_FALSE(find("allowMore")->isEnabled()) << "A double click must not reach it.";
    allow("allowAlways");
    awaitText("Gone.");
    EXPECT_THAT(gemini.requests.at(1).result(), Says("Only once"));
    EXPECT_EQ(chatText().count("Only once"), 1);
    EXPECT_EQ(editor.count("remove_from_scene"), 1);

    trigger("settingsAction");
    find<QTabWidget>("settingsTabs")->setCurrentIndex(2);
    clickRow("rules", "SceneTools.remove_from_scene (risky)");
    click("revokeRule");
    EXPECT_THAT(settings().policy().rules, testing::IsEmpty());
}

TEST_F(WindowTurn, CodeHasNoAlwaysAndTheModeIsBesideTheMessage) {
    editor.addTool("Own.Tools.execute", json(R"({"type":"object","properties":{"script":{"type":"string"}}})"));
    gemini.calls("execute", {{"script", "import json\nprint(1)"}})
        .calls("set_label", {{"actor", door()}, {"label", "A"}})
        .says("Done.");
    openWindow();
    send("Run it");
    EXPECT_THAT(find<QPlainTextEdit>("approvalArguments")->toPlainText(), Says("│ import json\n│ print(1)"));
    EXPECT_FALSE(window()->findChild<QAction*>("allowAlways")->isVisible());
    choose("allow", "Ask before any change");
    allow("allowForConversation");
    waitUntil([&] { return gemini.requests.size() == 2; });
    click("allowOnce");
    awaitText("Done.");
    EXPECT_EQ(recorded<CallDecided>().size(), 2);
}

TEST_F(WindowTurn, ASlowCallShowsItsTimeThenAHintAndCanBeGivenLonger) {
    editor.mishapFor = [](const EditorCall& call) {
        return call.tool == "get_folders" ? Mishap::Blocks : Mishap::None;
    };
    gemini.calls("get_folders").says("Found.");
    openWindow();
    send("Find");
    waitUntil([&] { return editor.blocked(); });
    clock.advance(9s);
    waitUntil([&] { return textOf("progress").contains("9 s"); });
    EXPECT_EQ(showing("waitLonger"), nullptr);
    EXPECT_THAT(rowsOf("calls"), testing::Contains(Says("running 9 s")));
    clock.advance(1s);
    click("waitLonger");
    EXPECT_THAT(textOf("progress"), Says("A dialog may be open"));
    clock.advance(2min);
    editor.unblock();
    awaitIdle();
    EXPECT_THAT(outcomes(), testing::ElementsAre(Outcome::Succeeded));
}

TEST_F(WindowTurn, CountsDownAWaitAndOffersWhatHelpsAfterADailyLimit) {
    gemini.runsOutOf("PerMinute", "48s").runsOutOf("PerDay", "1s").says("From the lite model.");
    openWindow();
    send("Hello");
    waitUntil([&] { return textOf("progress").contains("Trying again in 48 s"); });
    clock.advance(1s);
    waitUntil([&] { return textOf("progress").contains("in 47 s"); });
    clock.advance(47s);
    awaitText("daily limit");
    click("useFallbackModel");
    awaitText("From the lite model.");
    EXPECT_EQ(gemini.requests.back().model, "gemini-flash-lite-latest");
    EXPECT_EQ(find<QComboBox>("model")->currentText(), "Gemini Flash-Lite");
}

TEST_F(WindowTurn, OffersNoModelThatTheKeyLacks) {
    gemini.models.erase(1);
    gemini.runsOutOf("PerDay", "1s");
    openWindow();
    waitUntil([&] { return !workspace->models().choices().back().available; });
    converse("Hello");
    find("retry");
    EXPECT_EQ(showing("useFallbackModel"), nullptr);
}

TEST_F(WindowTurn, OffersToContinueAtTheRoundLimit) {
    openWindow();
    settings().set(setting::maxRounds, 1);
    gemini.calls("find_actors").says("So far.").says("The rest.");
    converse("Work");
    click("continue");
    awaitText("The rest.");
    awaitIdle();
    EXPECT_EQ(showing("continue"), nullptr);
}

TEST_F(WindowTurn, AMessageThatCannotBeSentStaysInTheBox) {
    gemini.says("Hello.");
    converse("First");
    const auto otherWriter = workspace->history().claim(workspace->chat().id());
    send("Precious words");
    EXPECT_THAT(textOf("problem"), Says("Another Callsheet"));
    EXPECT_EQ(find<QPlainTextEdit>("message")->toPlainText(), "Precious words");
}

TEST_F(WindowTurn, ClosingInMidTurnAsksAndThenStopsCleanly) {
    gemini.stalls();
    openWindow();
    QSignalSpy finished(window(), &ui::MainWindow::finished);
    send("Think");
    window()->close();
    EXPECT_TRUE(window()->isVisible() && workspace->chat().running());
    click("confirm");
    waitUntil([&] { return finished.count() == 1; });
    EXPECT_EQ(recorded<TurnEnded>().at(0).ending, Ending::Cancelled);
}

TEST_F(WindowTurn, NotifiesOnlyInTheBackground) {
    gemini.says("In front.").calls("remove_from_scene", {{"actor", door()}}).says("Behind.");
    openWindow();
    const QSignalSpy notified(window()->findChild<ui::Notifier*>(), &ui::Notifier::notified);
    converse("One");
    EXPECT_EQ(notified.count(), 0);
    QWidget otherProgram;
    otherProgram.show();
    waitUntil([&] { return otherProgram.isActiveWindow(); });
    send("Two");
    click("allowOnce");
    awaitIdle();
    EXPECT_EQ(notified.count(), 2);
}

} // namespace
} // namespace callsheet::test
