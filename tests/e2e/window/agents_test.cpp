#include "core/base/files.h"
#include "core/workspace/agents/agent_messages.h"
#include "tests/support/command_rig.h"
#include "tests/support/scripted_agent.h"
#include "tests/support/window/window_rig.h"

#include <QApplication>
#include <QClipboard>
#include <QLocalServer>

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class AgentInWindow : public WindowRig {
public:
    void SetUp() override {
        open(ConnectionMode::KeepConnected);
        agent.answers = [](const Json& /*question*/) { return json(R"({"action": "decline"})"); };
        agent.attach(server);
        server.start(CALLSHEET_CLI, {"serve", "--data-dir", folder.path(), "--server", editor.url().toString()});
        agent.open();
    }
    void openAndListen() {
        openWindow();
        waitUntil([&] { return !windowNotesIn(folder.path()).isEmpty(); });
    }
    void TearDown() override {
        if (server.state() != QProcess::NotRunning) {
            server.closeWriteChannel();
            EXPECT_EQ(CommandRig::awaitExit(server).status, 0);
        }
        WindowRig::TearDown();
    }
    Json sunlight() { return editor.world().labelled("Sun").components[0].property("intensity"); }
    bool has(const QString& label) {
        return std::ranges::count(editor.world().actors.all(), label,
                                  [](const demo::Actor* actor) { return actor->label; }) > 0;
    }
    QString resultOf(int id) { return ScriptedAgent::textOf(agent.responseTo(id)["result"]); }

    static constexpr auto dimSun = R"({"edits": [{"where": "Sun", "set": {"intensity": 2.5}}]})";
    static constexpr auto deleteTwo = R"({"where": {"labels": ["Door", "Lantern"]}})";
    ScriptedAgent agent;
    QProcess server;
};

TEST_F(AgentInWindow, ItsCardShowsAsItWorksAndIsTweakedAndReverted) {
    const Json day = sunlight();
    openAndListen();
    agent.succeed("edit_actors", dimSun);
    awaitText("test-agent");
    agent.succeed("place_actors", R"({"what": "Cube", "label": "Box", "at": {"z": 900}})");
    awaitText("2 changes");
    EXPECT_THAT(chatText(), AllOf(Not(Says("You ·")), Not(Says("No answer came"))));
    waitUntil([&] { return rowsOf("conversations").filter("test-agent").size() == 1; });

    clickInChat("2.5");
    find<QLineEdit>("number")->selectAll();
    QTest::keyClicks(find("number"), "4");
    QTest::keyClick(find("number"), Qt::Key_Return);
    waitUntil([&] { return sunlight() == 4 && !workspace->queue().busy(); });
    EXPECT_THAT(agent.succeed("query_actors"), Says("The user tweaked"));

    clickInChat("Revert all");
    click("confirm");
    waitUntil([&] { return sunlight() == day && !has("Box") && !workspace->queue().busy(); });
    EXPECT_THAT(gemini.requests, testing::IsEmpty());
}

TEST_F(AgentInWindow, AQuestionComesToTheWindowAndNotToTheClient) {
    openAndListen();
    int id = agent.startCall("delete_actors", json(deleteTwo));
    find("approvalBar");
    EXPECT_THAT(find<QPlainTextEdit>("approvalReasons")->toPlainText(), Says("test-agent asks"));
    QTest::keyClicks(find("denialNote"), "Hide them");
    click("deny");
    EXPECT_THAT(resultOf(id), Says("Hide them"));
    EXPECT_TRUE(has("Door"));

    id = agent.startCall("delete_actors", json(R"({"where": "Lantern"})"));
    allow("allowForConversation");
    EXPECT_THAT(resultOf(id), Says("deleted"));
    agent.succeed("delete_actors", R"({"where": "Door"})");
    EXPECT_FALSE(has("Door") || has("Lantern"));
    EXPECT_THAT(agent.questions, testing::IsEmpty());
}

TEST_F(AgentInWindow, AQuestionGoesWithItsCallAndPassesToTheClientWhenTheWindowCloses) {
    openAndListen();
    const int cancelled = agent.startCall("delete_actors", json(deleteTwo));
    find("approvalBar");
    agent.sendLine({{"method", "notifications/cancelled"}, {"params", {{"requestId", cancelled}}}});
    waitUntil([&] { return showing("approvalBar") == nullptr; });

    const int id = agent.startCall("delete_actors", json(deleteTwo));
    find("approvalBar");
    closeWindow();
    EXPECT_THAT(resultOf(id), Says("Denied"));
    EXPECT_THAT(agent.questions, testing::SizeIs(1));
    EXPECT_THAT(windowNotesIn(folder.path()), testing::IsEmpty());
}

TEST_F(AgentInWindow, ALongCallIsStoppedFromTheWindow) {
    openAndListen();
    const int id = agent.startCall("delete_actors", json(deleteTwo));
    click("stopAgent");
    EXPECT_THAT(resultOf(id), Says("cancelled"));
    waitUntil([&] { return showing("approvalBar") == nullptr; });
    EXPECT_TRUE(has("Door"));
}

TEST_F(AgentInWindow, AMessageThatIsBeingWrittenIsNotTakenOutOfView) {
    openAndListen();
    find<QPlainTextEdit>("message")->insertPlainText("Precious words");
    agent.succeed("edit_actors", dimSun);
    find("showAgent");
    EXPECT_EQ(find<QPlainTextEdit>("message")->toPlainText(), "Precious words");
    click("showAgent");
    awaitText("1 change");
}

TEST_F(AgentInWindow, ASocketThatIsNotTheNotesWindowIsToldNothingAndAllowsNothing) {
    QLocalServer other;
    ASSERT_TRUE(other.listen("callsheet-test-" + QString::number(QCoreApplication::applicationPid())));
    ASSERT_TRUE(writePrivateFile(newWindowNotePath(folder.path()),
                                 toBytes({{"socket", other.fullServerName()}, {"secret", "right"}})));
    QLocalSocket* socket = nullptr;
    QObject::connect(&other, &QLocalServer::newConnection, [&] {
        socket = other.nextPendingConnection();
        sendMessage(*socket, {{"secret", "wrong"}});
        sendMessage(*socket, {{"answers", 1}, {"approval", approvalToJson({Decision::Once})}});
    });
    EXPECT_THAT(agent.fail("delete_actors", deleteTwo), Says("Denied"));
    ASSERT_NE(socket, nullptr);
    EXPECT_TRUE(socket->readAll().isEmpty() && has("Door"));
}

TEST_F(AgentInWindow, TheLinesToPasteAreInTheMenu) {
    openAndListen();
    trigger("agentAction");
    choose("agentClient", "Codex");
    click("copyAgentConfig");
    EXPECT_THAT(QApplication::clipboard()->text(),
                AllOf(Says("[mcp_servers.callsheet]"), Says("callsheet-cli"), Says("\"serve\"")));
    EXPECT_THAT(textOf("agentAdvice"), Says(".codex/config.toml"));
}

} // namespace
} // namespace callsheet::test
