#include "core/base/files.h"
#include "tests/support/servers_rig.h"
#include "tests/support/system.h"
#include "tests/support/window/window_rig.h"
#include "ui/widgets/question_box.h"

#include <QComboBox>
#include <QTreeWidget>

namespace callsheet::test {
namespace {

class WindowServers : public WindowRig {
public:
    void openServersPage() {
        openWindow();
        trigger("settingsAction");
        find<QTabWidget>("settingsTabs")->setCurrentIndex(4);
    }
    void awaitRow(const QString& row) const {
        waitUntil([&] { return rowsOf("servers").contains(row); });
    }
    void openWithServer() {
        open(ConnectionMode::KeepConnected);
        workspace->savedServers().useForThisRun({{stdioStandIn("notes")}});
        openWindow();
        waitUntil([&] { return workspace->toolbox().catalogue()->named("ask") != nullptr; });
        awaitSendable();
    }
};

TEST_F(WindowServers, OneCanBeAddedWithASecretSwitchedOffAndRemoved) {
    SKIP_ON_WINDOWS("Windows always has its Credential Manager.");
    const mcp::ServerConfig standIn = stdioStandIn("notes");
    openServersPage();
    click("addServer");
    find<QLineEdit>("serverName")->setText("notes");
    find<QComboBox>("serverKind")->setCurrentIndex(1);
    find<QLineEdit>("serverCommand")->setText(standIn.command);
    find<QPlainTextEdit>("serverArguments")->setPlainText(standIn.arguments.join('\n'));
    find<QPlainTextEdit>("serverEnvironment")->setPlainText("TOKEN");
    click("saveServer");
    EXPECT_THAT(textOf("serverProblem"), Says("line 1: write it like NAME=value"));
    find<QPlainTextEdit>("serverEnvironment")->setPlainText("TOKEN=very-secret");
    click("saveServer");
    EXPECT_THAT(find<ui::QuestionBox>()->text(), Says("a file that only you can read"));
    click("confirm");
    awaitRow("notes | 9 tools");
    EXPECT_THAT(readFile(folder.filePath("settings.ini")).value(), testing::Not(Says("very-secret")));

    clickRow("servers", "notes");
    waitUntil([&] { return find<QPlainTextEdit>("serverLog")->toPlainText().contains("got tools/list"); });
    click("editServer");
    EXPECT_EQ(find<QPlainTextEdit>("serverEnvironment")->toPlainText(), "TOKEN=very-secret");
    click("cancelServer");
    auto* list = find<QTreeWidget>("servers");
    list->currentItem()->setCheckState(0, Qt::Unchecked);
    awaitRow("notes | Not connected");
    click("removeServer");
    click("confirm");
    waitUntil([&] { return rowsOf("servers").filter("notes").isEmpty(); });
}

TEST_F(WindowServers, AnImportedCommandIsShownBeforeItRuns) {
    EXPECT_TRUE(writePrivateFile(folder.filePath("bad.json"), "{\n\"mcpServers\": oops}"));
    EXPECT_TRUE(writePrivateFile(folder.filePath("mcp.json"),
                                 toBytes({{"mcpServers", {{"notes", mcp::configToJson(stdioStandIn("notes"))}}}})));
    openServersPage();
    click("importServers");
    chooseFile(folder.filePath("bad.json"));
    waitUntil([&] { return textOf("serversMessage").contains("line 2"); });
    click("importServers");
    chooseFile(folder.filePath("mcp.json"));
    clickRow("servers", "notes | Waits for you to confirm it");
    click("reviewServer");
    EXPECT_THAT(find<ui::QuestionBox>()->text(), Says("stdio_stand_in.py"));
    EXPECT_THAT(workspace->toolbox().events().log("notes"), testing::IsEmpty());
    click("confirm");
    awaitRow("notes | 9 tools");
}

TEST_F(WindowServers, AQuestionIsAFormAndProgressShowsOnTheCall) {
    openWithServer();
    QStringList shown;
    QObject::connect(&workspace->toolbox().events(), &ServerEvents::callProgressed, window(),
                     [&] { shown += rowsOf("calls").filter("count |") << textOf("progress"); });
    gemini.calls({{"count"}, {"ask"}}).says("Done.");
    send("Go");
    click("submitForm");
    EXPECT_THAT(textOf("formMessage"), Says("notes: Which branch?"));
    EXPECT_THAT(textOf("formProblem"), Says("branch is required"));
    find<QLineEdit>("field branch")->setText("main");
    click("submitForm");
    awaitIdle();
    EXPECT_EQ(json(gemini.requests.at(1).result(1).toUtf8())["content"], json(R"({"branch":"main","depth":3})"));
    EXPECT_THAT(shown, testing::IsSupersetOf({Says("count | 50%"), Says("counting")}));
    trigger("logAction");
    EXPECT_THAT(rowsOf("log"), testing::Contains(Says("count | ok")));
}

TEST_F(WindowServers, ASlashPicksAPromptAndAResourceCanBeAttached) {
    openWithServer();
    click("attachResource");
    QTest::keyClicks(find("resourceFilter"), "second");
    click("takeResource");
    find("attachment");

    auto* box = find<QPlainTextEdit>("message");
    QTest::keyClicks(box, "/Game/Maps");
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
    box->clear();
    QTest::keyClicks(box, "/re");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    find<QLineEdit>("field level")->setText("Courtyard");
    click("submitForm");
    waitUntil([&] { return box->toPlainText().contains("Review Courtyard"); });
    gemini.says("Reviewed.");
    converse({});
    EXPECT_THAT(gemini.requests.at(0).history(), testing::AllOf(Says("Buy gels"), Says("Review Courtyard")));
}

} // namespace
} // namespace callsheet::test
