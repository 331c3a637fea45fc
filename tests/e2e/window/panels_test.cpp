#include "core/base/files.h"
#include "core/net/traffic.h"
#include "tests/support/window/window_rig.h"
#include "ui/widgets/json/schema_form.h"

#include <QClipboard>
#include <QScrollBar>
#include <QSpinBox>

namespace callsheet::test {
namespace {

using Panels = WindowRig;

TEST_F(Panels, ACallsLineSelectsItAndItCanBeCopiedFilteredAndRunAgain) {
    gemini.calls({{"find_actors", {{"name", "Door"}}}, {"get_current_level"}}).says("Found.");
    converse("Find the door");
    awaitText("Found.");
    clickInChat("2 steps");
    clickInChat("Find actors Door");
    waitUntil([&] { return rowsOf("details").contains("name | Door"); });
    click("rawCall");
    EXPECT_THAT(textOf("callName").remove(QChar(0x200B)), Says("editor_toolset.toolsets.scene.SceneTools.find_actors"));
    waitUntil([&] { return !rowsOf("details").filter("PersistentLevel.StaticMeshActor_2").isEmpty(); });
    EXPECT_THAT(rowsOf("details"), testing::IsSupersetOf({"name | Door", "tag | left out, so sent as \"\""}));
    click("copyCall");
    EXPECT_EQ(json(QApplication::clipboard()->text().toUtf8()),
              Json::array({door(), referenceToLabelled(editor.world(), "Door Trigger")}));

    window()->findChild<QLineEdit*>("callFilter")->setText("door");
    EXPECT_THAT(rowsOf("calls"), testing::ElementsAre(Says("Find actors Door")));
    click("runAgain");
    find<QLineEdit>("field name")->setText("Crate");
    QTest::keyClick(find("field name"), Qt::Key_Return);
    awaitText("You · Find actors Crate · 0 ms");
    EXPECT_EQ(editor.calls.back().arguments["name"], "Crate");
}

TEST_F(Panels, AToolCanBeFoundReadAndCalledWithoutAKey) {
    openWindow();
    EXPECT_TRUE(workspace->models().setKey({}));
    trigger("toolsAction");
    QTest::keyClicks(find("toolSearch"), "delete this actor");
    clickRow("tools", "Remove from scene · Scene | risky");
    EXPECT_THAT(find<QPlainTextEdit>("toolAbout")->toPlainText(),
                testing::AllOf(Says("Deletes an actor."), Says("refPath")));
    click("callTool");
    click("runCall");
    EXPECT_EQ(textOf("callState"), "Fill in Actor › Path.");
    find<QTabWidget>("argumentTabs")->setCurrentIndex(1);
    find<QPlainTextEdit>("rawArguments")->setPlainText("{");
    click("runCall");
    EXPECT_THAT(textOf("callState"), Says("not JSON"));
    find<QPlainTextEdit>("rawArguments")->setPlainText(toText({{"actor", door()}}));
    click("runCall");
    click("allowOnce");
    waitUntil([&] { return textOf("callState").endsWith(" ms"); });
    EXPECT_EQ(editor.world().actors.size(), demo::World().actors.size() - 1);
}

TEST_F(Panels, AToolIsFoundByItsWordsAndByItsRealName) {
    openWindow();
    awaitSendable();
    trigger("toolsAction");
    for (const char* query : {"rom scen", "SceneTools.remove_fr"}) {
        find<QLineEdit>("toolSearch")->setText(query);
        EXPECT_THAT(rowsOf("tools"), testing::Contains(Says("Remove from scene"))) << query;
    }
    find<QLineEdit>("toolSearch")->setText("§");
    EXPECT_THAT(rowsOf("tools"), testing::Each(Says("Look it up")));
}

TEST_F(Panels, ALongTextResultIsShownOnce) {
    gemini.calls("get_label", {{"actor", {{"refPath", "/Game/Nowhere.Nowhere:PersistentLevel.Nothing"}}}}).says("No.");
    converse("What is it called?");
    awaitText("No.");
    // The fold's title and its only step start alike.
    clickInChat("Read the label");
    clickInChat("Read the label", 1);
    const QString text = find<QPlainTextEdit>("detailText")->toPlainText();
    ASSERT_FALSE(text.isEmpty());
    EXPECT_THAT(rowsOf("details"), testing::Each(testing::Not(Says(text.left(20)))));
    clickRow("details", "Arguments");
    EXPECT_THAT(rowsOf("details"), testing::Contains(Says(text.left(20))));
}

TEST_F(Panels, AToolsetCanBeSwitchedOffAndAToolPinned) {
    openWindow();
    trigger("toolsAction");
    clickRow("tools", "Blueprint |");
    QTest::keyClick(find("tools"), Qt::Key_Space);
    clickRow("tools", "Get label");
    const int roomForNames = find<QTreeView>("tools")->columnWidth(0);
    click("pinTool");
    EXPECT_THAT(rowsOf("tools"), testing::Contains("Get label | ★ read"));
    waitUntil([&] { return find<QTreeView>("tools")->columnWidth(0) < roomForNames; });
    gemini.says("Hello.");
    converse("Hello");
    EXPECT_THAT(gemini.requests.at(0).declared(), testing::AllOf(testing::Contains(Says("get_label")),
                                                                 testing::Each(testing::Not(Says("BlueprintTools")))));
}

TEST_F(Panels, TheLogHasBothSidesAndIsSavedWithoutTheKey) {
    gemini.calls("get_current_level").fails(400, QString("Echoing ") + GeminiStandIn::key);
    converse("Where?");
    trigger("logAction");
    EXPECT_THAT(rowsOf("log"), testing::IsSupersetOf({Says("initialize | 200"), Says("get_current_level | 200"),
                                                      Says("gemini-flash-latest | 400")}));
    click("saveLog");
    chooseFile(folder.filePath("log.txt"));
    EXPECT_THAT(readFile(folder.filePath("log.txt")).value(),
                testing::AllOf(Says("Echoing ***"), testing::Not(Says(GeminiStandIn::key))));
    awaitText("Echoing");
    EXPECT_THAT(chatText(), testing::Not(Says(GeminiStandIn::key)));
}

TEST_F(Panels, ConversationsAreGroupedOpenedRenamedExportedAndDeleted) {
    gemini.says("An old answer.").says("A new answer.");
    converse("Old question");
    clock.advance(std::chrono::hours(24));
    click("newConversation");
    converse("New question");
    EXPECT_THAT(rowsOf("conversations"),
                testing::ElementsAre("Today", Says("New question | A new answer."), "Yesterday", Says("Old question")));
    clickRow("conversations", "Old question");
    awaitText("An old answer.");
    EXPECT_THAT(chatText(), testing::Not(Says("A new answer.")));

    trigger("renameAction");
    enterText("<b>Kept</b>");
    trigger("exportMarkdownAction");
    chooseFile(folder.filePath("out.md"));
    EXPECT_THAT(readFile(folder.filePath("out.md")).value(),
                testing::AllOf(Says("# &lt;b>Kept&lt;/b>"), Says("An old answer.")));

    trigger("deleteAction");
    click("confirm");
    awaitText("What should happen");
    EXPECT_THAT(rowsOf("conversations"), testing::ElementsAre("Today", Says("New question")));
}

TEST_F(Panels, RenameTakesTheRowThatHasTheKeyboard) {
    gemini.says("One.").says("Two.");
    converse("Older");
    click("newConversation");
    converse("Newer");
    find("conversations")->setFocus();
    QTest::keyClick(find("conversations"), Qt::Key_Down);
    trigger("renameAction");
    enterText("Renamed");
    EXPECT_THAT(rowsOf("conversations"), testing::ElementsAre("Today", Says("Newer"), Says("Renamed")));
}

TEST_F(Panels, EscapeInASearchClearsItAndLeavesTheTurn) {
    gemini.stalls("Half");
    openWindow();
    send("Think");
    awaitText("Half");
    trigger("searchAction");
    QTest::keyClicks(find("conversationSearch"), "lamp");
    for (int press = 0; press < 2; ++press)
        QTest::keyClick(find("conversationSearch"), Qt::Key_Escape);
    EXPECT_EQ(find<QLineEdit>("conversationSearch")->text(), "");
    EXPECT_EQ(window()->focusWidget(), find("message"));
    QCoreApplication::processEvents();
    EXPECT_TRUE(workspace->chat().running());
}

TEST_F(Panels, SearchFindsACallAndShowsItsSnippet) {
    gemini.calls("find_actors", {{"name", "Gargoyle"}}).says("None.");
    converse("Any statues?");
    click("newConversation");
    QTest::keyClicks(find("conversationSearch"), "gargoy");
    clickRow("conversations", "Gargoyle");
    awaitChat([](const ViewProbe& chat) { return chat.marked() == "Gargoy"; });
    EXPECT_THAT(chat()->controls().filter("Gargoyle"), testing::SizeIs(2)) << "The fold's title, and its step.";
}

TEST_F(Panels, ASearchOfToolsPutsTheEverydayOneFirstAndUnticksOnlyWhatShows) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    openWindow();
    awaitSendable();
    trigger("toolsAction");
    QTest::keyClicks(find("toolSearch"), "spawn");
    EXPECT_THAT(rowsOf("tools").first(), Says("Add to scene from "));
    QTest::keyClick(find("toolSearch"), Qt::Key_Down);
    QTest::keyClick(window()->focusWidget(), Qt::Key_Space);
    EXPECT_THAT(settings().get(setting::toolsOff), testing::ElementsAre(Says("add_to_scene_from_")));
}

TEST_F(Panels, TheLogOpensAtItsNewestRowAndCanBeFiltered) {
    gemini.calls(std::vector<ModelCall>(4, {"get_current_level"})).says("Here.");
    openWindow();
    window()->resize(1200, 400);
    converse("Where?");
    trigger("logAction");
    const QScrollBar* bar = find<QTreeView>("log")->verticalScrollBar();
    waitUntil([&] { return bar->maximum() > 0 && bar->value() == bar->maximum(); });
    QTest::keyClicks(find("logFilter"), "streamGenerate");
    EXPECT_THAT(rowsOf("log"), testing::SizeIs(2));
}

TEST_F(Panels, AFullLogKeepsItsPlaceAndTheExchangeBeingRead) {
    openWindow();
    awaitSendable();
    int count = 0;
    const auto logAndWait = [&](int exchanges) {
        for (const int end = count + exchanges; count < end;)
            Q_EMIT TrafficTap::instance().exchanged({.target = QString("POST /step%1").arg(++count)});
        waitUntil([&] { return !rowsOf("log").filter(QString("step%1 ").arg(count)).isEmpty(); });
    };
    trigger("logAction");
    logAndWait(500);
    auto* list = find<QTreeView>("log");
    const auto topRow = [list] { return list->indexAt({5, 5}).data().toString(); };
    clickRow("log", "step150 ");
    list->scrollTo(list->model()->index(200, 0), QTreeView::PositionAtTop);
    const QString before = topRow();
    logAndWait(100);
    EXPECT_EQ(topRow(), before);
    EXPECT_THAT(find<QPlainTextEdit>("logReport")->toPlainText(), Says("step150"));
}

TEST_F(Panels, AnEmptyListCanBeTypedIntoAFormButNotLeftBlank) {
    const ui::SchemaForm form(json(R"({"required":["asset_paths"],"properties":{"asset_paths":{"type":"array"}}})"),
                              {});
    EXPECT_FALSE(form.value());
    form.findChild<QLineEdit*>()->setText("[]");
    EXPECT_EQ(form.value().value(), json(R"({"asset_paths":[]})"));
}

TEST_F(Panels, AProjectThatDoesNotExistIsNotSaved) {
    openWindow();
    trigger("settingsAction");
    find<QTabWidget>("settingsTabs")->setCurrentIndex(3);
    QTest::keyClicks(find<QLineEdit>("project"), "/no/such/Harbour.uproject");
    QTest::keyClick(find<QLineEdit>("project"), Qt::Key_Return);
    EXPECT_THAT(textOf("project problem"), Says("Not saved"));
    EXPECT_EQ(settings().get(setting::project), "");
}

TEST_F(Panels, DeletingTheRunningConversationStopsItFirst) {
    gemini.stalls("Half");
    openWindow();
    send("Think");
    awaitText("Half");
    trigger("deleteAction");
    click("confirm");
    awaitText("What should happen");
    EXPECT_THAT(workspace->history().conversations().list().value(), testing::IsEmpty());
}

TEST_F(Panels, SettingsCountAtOnceAndABadLineIsExplained) {
    openWindow();
    waitUntil([&] { return status().state == LinkState::Connected; });
    trigger("settingsAction");
    find<QPlainTextEdit>("instructions")->setPlainText("Use metres");
    find<QTabWidget>("settingsTabs")->setCurrentIndex(1);
    find<QSpinBox>("max_rounds")->setValue(7);
    find<QPlainTextEdit>("toolTimeouts")->setPlainText("RunTests=soon");
    EXPECT_THAT(textOf("toolTimeoutsVerdict"), Says("Write it like"));
    find<QPlainTextEdit>("toolTimeouts")->setPlainText("RunTest=5");
    EXPECT_THAT(textOf("toolTimeoutsVerdict"), Says("RunTests"));
    const Settings reread(folder.filePath("settings.ini"));
    EXPECT_EQ(reread.get(setting::maxRounds), 7);
    EXPECT_EQ(reread.get(setting::instructions), "Use metres");
}

} // namespace
} // namespace callsheet::test
