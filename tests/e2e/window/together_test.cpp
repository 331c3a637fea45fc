#include "core/base/files.h"
#include "tests/support/sample_project.h"
#include "tests/support/window/window_rig.h"
#include "ui/widgets/question_box.h"

#include <QLabel>

namespace callsheet::test {
namespace {

class WorkingTogether : public WindowRig {
public:
    [[nodiscard]] QPlainTextEdit* box() const { return find<QPlainTextEdit>("message"); }
    void type(const QString& text) const {
        box()->insertPlainText(text);
        QTest::keyClick(box(), Qt::Key_Return);
    }
    /// Starts a turn that waits at a question.
    void startDeleting() {
        gemini.calls("remove_from_scene", {{"actor", door()}});
        openWindow();
        send("Delete the door");
        find("approvalBar");
    }
};

TEST_F(WorkingTogether, ACorrectionCanBeEditedUntilTheNextRequestTakesIt) {
    startDeleting();
    gemini.says("Understood.");
    type("And the gate");
    awaitText("Goes to the model after this step");
    clickInChat("Edit");
    waitUntil([&] { return box()->toPlainText() == "And the gate"; });
    type(" too");
    click("allowOnce");
    awaitText("Understood.");
    EXPECT_THAT(gemini.requests.at(1).history(), Says("And the gate too"));
    EXPECT_THAT(recorded<TurnEnded>(), testing::SizeIs(1));
    EXPECT_EQ(chatText().count("And the gate too"), 1);
}

TEST_F(WorkingTogether, ACorrectionComesBackToTheBoxIfTheTurnIsStopped) {
    startDeleting();
    type("Precious words");
    click("send");
    waitUntil([&] { return box()->toPlainText() == "Precious words"; });
    EXPECT_THAT(gemini.requests, testing::SizeIs(1));
}

TEST_F(WorkingTogether, ADoubleClickOnSendDoesNotStopTheTurn) {
    gemini.stalls("Half");
    openWindow();
    awaitSendable();
    box()->insertPlainText("Think");
    for (int click = 0; click < 2; ++click)
        QTest::mouseClick(find("send"), Qt::LeftButton);
    awaitText("Half");
    EXPECT_TRUE(workspace->chat().running());
}

TEST_F(WorkingTogether, AnotherConversationCanBeReadWhileATurnRuns) {
    gemini.says("An old answer.");
    converse("Old question");
    click("newConversation");
    gemini.calls("remove_from_scene", {{"actor", door()}}).says("It is gone.").says("Still here.");
    send("Delete the door");
    find("approvalBar");
    clickRow("conversations", "Old question");
    awaitText("An old answer.");
    EXPECT_THAT(textOf("progress"), Says("another conversation"));
    click("allowOnce");
    awaitIdle();
    EXPECT_THAT(chatText(), testing::Not(Says("It is gone.")));

    converse("And now?");
    EXPECT_THAT(gemini.requests.back().history(),
                testing::AllOf(Says("Old question"), testing::Not(Says("Delete the door"))));
    clickRow("conversations", "Delete the door");
    awaitText("It is gone.");
}

TEST_F(WorkingTogether, AnEditedMessageStartsABranchAndOffersToRevertWhatCameAfter) {
    const size_t actors = editor.world().actors.size();
    gemini.says("Hello.").calls("add_to_scene_from_class", lightNamed("Lamp")).says("Lit.").says("Dark.");
    converse("Good morning");
    converse("A light");
    awaitText("Lit.");
    clickInChat("Edit and send again", 1);
    waitUntil([&] { return box()->toPlainText() == "A light"; });
    EXPECT_EQ(showing("revertDialog"), nullptr);
    send(" would be too much");
    find("keepChanges");
    click("confirm");
    awaitText("Dark.");
    awaitIdle();
    EXPECT_EQ(editor.world().actors.size(), actors);
    EXPECT_THAT(gemini.requests.back().history(),
                testing::AllOf(Says("Good morning"), Says("too much"), testing::Not(Says("Lit."))));
    EXPECT_THAT(rowsOf("conversations"), testing::ElementsAre("Today", Says("Branch: Good morning"), Says("reverted")));
    EXPECT_EQ(window()->findChild<QLabel*>("requestsToday")->text(), "4 requests today");

    ASSERT_TRUE(workspace->history().branch(workspace->chat().id(), 1));
    EXPECT_THAT(workspace->history().conversations().list().value(),
                testing::Contains(testing::Field(&ConversationInfo::title, "Branch: Good morning")).Times(2));
}

TEST_F(WorkingTogether, GoingOnInAnotherProjectWarnsFirst) {
    gemini.says("Hello.").says("Again.");
    converse("Hello");
    waitUntil([&] { return workspace->openProject().identity().has_value(); });
    ASSERT_TRUE(workspace->history().setProject(workspace->chat().id(), "Harbour"));
    send("Go on");
    EXPECT_THAT(find<ui::QuestionBox>()->text(), testing::AllOf(Says("Harbour"), Says("Courtyard")));
    EXPECT_EQ(box()->toPlainText(), "Go on");
    click("confirm");
    awaitText("Again.");
    awaitIdle();
    EXPECT_EQ(workspace->conversationProject().warning(), "");
}

TEST_F(WorkingTogether, TheProjectsNotesAreShownEditedAndSent) {
    const SampleProject project;
    const QString notes = project.write("AGENTS.md", "Use metres.\r\n");
    editor.world().openProject(project.path());
    openWindow();
    click("projectNotes");
    find<QPlainTextEdit>("notes")->setPlainText("Use metres.\nLights start with L_.");
    click("saveNotes");
    EXPECT_EQ(readFile(notes).value(), "Use metres.\r\nLights start with L_.");
    gemini.says("Noted.");
    converse("Hello");
    EXPECT_THAT(toText(gemini.requests.at(0).body), Says("Lights start with L_."));
}

} // namespace
} // namespace callsheet::test
