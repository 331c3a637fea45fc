#include "tests/support/window/window_rig.h"

namespace callsheet::test {
namespace {

class WindowChanges : public WindowRig {
public:
    void SetUp() override {
        open(ConnectionMode::KeepConnected);
        settings().setForThisRun(setting::editorContext, true);
        openWindow();
    }
    void halveTheLamps() {
        const Json edits =
            json(R"([{"where":{"label":"Street_Lamp_*"},"multiply":[{"property":"intensity","value":0.5}]}])");
        gemini.calls({{"edit_actors", {{"edits", edits}}},
                      {"finish", {{"message", "The lamps by the Door are dimmer."}, {"replies", {"Darker still"}}}}});
        converse("Halve the street lamps");
        awaitText("40 changes");
    }
    double intensityOf(const QString& label) { return editor.world().labelled(label).components[0].edits["intensity"]; }
};

TEST_F(WindowChanges, AJobEndsWithACardWhoseRowsOpenAndRevert) {
    const double first = intensityOf("Street_Lamp_00");
    const double second = intensityOf("Street_Lamp_01");
    halveTheLamps();
    EXPECT_THAT(chat()->cards().value(0),
                testing::AllOf(Says("Street_Lamp_00..39"), Says("Intensity"), Says("not saved yet")));
    EXPECT_THAT(rowsOf("calls"), testing::Contains(testing::AllOf(Says("of 40 actors"), Says("editor calls"))));
    EXPECT_EQ(showing("undoTurn"), nullptr);

    clickInChat("Show the 40 changes");
    awaitText("Street_Lamp_01");
    clickInChat("Revert Street_Lamp_00");
    click("confirm");
    awaitText("1 reverted");
    EXPECT_EQ(intensityOf("Street_Lamp_00"), first);
    EXPECT_EQ(intensityOf("Street_Lamp_01"), second / 2);
}

TEST_F(WindowChanges, ARevertFirstShowsWhatItWillSkip) {
    const double second = intensityOf("Street_Lamp_01");
    halveTheLamps();
    editor.world().labelled("Street_Lamp_00").components[0].edits["intensity"] = 99;
    clickInChat("Revert all");
    find("revertDialog");
    EXPECT_THAT(rowsOf("plan").filter("Skipped"), testing::ElementsAre(Says("Street_Lamp_00")));
    EXPECT_EQ(textOf("confirm"), "Revert 39");
    click("confirm");
    awaitText("39 reverted");
    EXPECT_EQ(intensityOf("Street_Lamp_00"), 99);
    EXPECT_EQ(intensityOf("Street_Lamp_01"), second);
}

TEST_F(WindowChanges, TheTabFiltersThemAndRevertsEverythingAfterATurn) {
    halveTheLamps();
    const size_t actors = editor.world().actors.size();
    gemini.calls("add_to_scene_from_class", lightNamed("Extra")).says("Placed.");
    converse("One more");
    trigger("changesAction");
    QTest::keyClicks(find("changeFilter"), "lamp_07");
    EXPECT_THAT(rowsOf("changes"), testing::ElementsAre("Halve the street lamps", Says("Street_Lamp_07")));
    clickRow("changes", "Street_Lamp_07");
    click("revertAfter");
    click("confirm");
    waitUntil([&] { return editor.world().actors.size() == actors; });
}

TEST_F(WindowChanges, APlansActorsCanBeUnticked) {
    gemini.calls("delete_actors", {{"where", {{"labels", {"Street_Lamp_00", "Street_Lamp_01", "Lantern"}}}}})
        .says("Two went.");
    const size_t actors = editor.world().actors.size();
    send("Delete three lights");
    clickRow("plan", "Lantern");
    auto* plan = find<QTreeView>("plan");
    plan->setCurrentIndex(plan->currentIndex().siblingAtColumn(0));
    QTest::keyClick(plan, Qt::Key_Space);
    EXPECT_EQ(textOf("allowOnce"), "Delete 2");
    click("allowOnce");
    awaitText("Two went.");
    EXPECT_EQ(editor.world().actors.size(), actors - 2);
    EXPECT_EQ(editor.world().labelled("Lantern").label, "Lantern");
}

TEST_F(WindowChanges, ARecipeIsSavedListedAndRunAfterItsPlanWithNoModel) {
    const double before = intensityOf("Street_Lamp_00");
    halveTheLamps();
    clickInChat("Save as recipe");
    enterText("Dim the lamps");
    EXPECT_THAT(rowsOf("conversations"), testing::Contains("Dim the lamps"));
    QTest::keyClicks(find("message"), "/dim");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    EXPECT_THAT(rowsOf("plan"), testing::SizeIs(40));
    click("allowOnce");
    awaitChat(
        [](const ViewProbe& chat) { return chat.cards().size() == 2 && chat.cards().last().contains("40 changes"); });
    EXPECT_EQ(intensityOf("Street_Lamp_00"), before / 4);
    EXPECT_THAT(gemini.requests, testing::SizeIs(1));
}

TEST_F(WindowChanges, AConversationReopensWholeHoweverManyEditorCallsItMade) {
    halveTheLamps();
    clickInChat("Revert all");
    QPushButton* agree = find<QPushButton>("confirm");
    agree->setFocus();
    QTest::keyClick(agree, Qt::Key_Return);
    awaitText("Redo all");
    waitUntil([&] { return showing("reverting") == nullptr; });
    click("newConversation");
    awaitText("What should happen");
    clickRow("conversations", "Halve");
    awaitText("The lamps by the Door are dimmer.");
}

TEST_F(WindowChanges, SavingMarksTheCardAndMakesNoneOfItsOwn) {
    halveTheLamps();
    clickInChat("Save…");
    click("confirm");
    awaitChat([](const ViewProbe& chat) { return !chat.text().contains("not saved yet"); });
    awaitText("You · Save");
    EXPECT_THAT(chat()->cards(), testing::SizeIs(1));
}

TEST_F(WindowChanges, NamesAreLinksAndRepliesAreButtons) {
    halveTheLamps();
    clickInChat("Door");
    waitUntil([&] { return editor.world().selection == QStringList(editor.world().labelled("Door").name); });
    gemini.says("Darker.");
    clickInChat("Darker still");
    awaitText("Darker.");
    EXPECT_EQ(recorded<UserMessage>().back().text, "Darker still");
    awaitChat([](const ViewProbe& chat) { return !chat.controls().contains("Darker still"); });
}

TEST_F(WindowChanges, TheSelectionsChipFollowsALinkAndAVisitToTheEditor) {
    editor.world().selection = {editor.world().labelled("Lantern").name};
    halveTheLamps();
    QTest::keyClicks(find("message"), "Now");
    waitUntil([&] { return textOf("selection") == "Lantern"; });
    clickInChat("Door");
    waitUntil([&] { return textOf("selection") == "Door"; });

    QWidget elsewhere;
    elsewhere.show();
    waitUntil([&] { return elsewhere.isActiveWindow(); });
    editor.world().selection = {editor.world().labelled("Street_Lamp_03").name};
    window()->activateWindow();
    waitUntil([&] { return textOf("selection") == "Street_Lamp_03"; });
}

TEST_F(WindowChanges, TheListOfNamesGoesWithEscOrTheFocusAndLeavesTheTurnAlone) {
    gemini.calls("delete_actors", {{"where", {{"labels", {"Lantern"}}}}}).says("Kept.");
    send("Delete the lantern");
    find("approvalBar");
    QTest::keyClicks(find("message"), "@lan");
    waitUntil([] { return QApplication::activePopupWidget() != nullptr; });
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
    QTest::keyClicks(find("message"), "t");
    waitUntil([] { return QApplication::activePopupWidget() != nullptr; });
    trigger("toolsAction");
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
    click("deny");
    awaitText("Kept.");
}

TEST_F(WindowChanges, AQuestionNamesWhatIsLeftOutAndShowsAQueuedCorrection) {
    settings().setForThisRun(setting::allow, "read");
    gemini.calls("edit_actors", json(R"({"edits":[{"where":{"label":"Street_Lamp_0*"},"folder":"Posts"}]})"));
    gemini.says("Filed.");
    send("File them");
    clickRow("plan", "Street_Lamp_02");
    auto* plan = find<QTreeView>("plan");
    plan->setCurrentIndex(plan->currentIndex().siblingAtColumn(0));
    QTest::keyClick(plan, Qt::Key_Space);
    EXPECT_THAT(textOf("approvalTitle"), Says(", except Street_Lamp_02?"));
    EXPECT_EQ(textOf("allowOnce"), "&Allow 9 of 10");
    QTest::keyClicks(find("message"), "In Lights");
    QTest::keyClick(find("message"), Qt::Key_Return);
    click("editCorrection");
    EXPECT_EQ(find<QPlainTextEdit>("message")->toPlainText(), "In Lights");
    click("allowOnce");
    awaitText("Filed.");
}

TEST_F(WindowChanges, ASearchForOneActorOpensItsGroupAndMarksIt) {
    halveTheLamps();
    QTest::keyClicks(find("conversationSearch"), "Street_Lamp_17");
    QTest::keyClick(find("conversationSearch"), Qt::Key_Return);
    awaitChat([](const ViewProbe& chat) { return chat.marked() == "Street_Lamp_17"; });
    EXPECT_THAT(chat()->controls(), testing::IsSupersetOf({"Hide the 40 changes", "Revert Street_Lamp_17"}));
}

TEST_F(WindowChanges, AnAtSignCompletesNamesAndTheSelectionCanBeLeftOut) {
    find("selection");
    auto* box = find<QPlainTextEdit>("message");
    QTest::keyClicks(box, "Dim @lant");
    waitUntil([] { return QApplication::activePopupWidget() != nullptr; });
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
    EXPECT_EQ(box->toPlainText(), "Dim @Lantern ");
    click("removeChip");
    gemini.says("Which?");
    converse({});
    EXPECT_THAT(recorded<UserMessage>().at(0).context, testing::Not(Says("Selected: Door")));
}

} // namespace
} // namespace callsheet::test
