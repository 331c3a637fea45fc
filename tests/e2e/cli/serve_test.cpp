#include "core/base/files.h"
#include "core/mcp/config_file.h"
#include "core/mcp/toml.h"
#include "core/store/language_setting.h"
#include "tests/support/command_rig.h"
#include "tests/support/scripted_agent.h"

namespace callsheet::test {
namespace {

using testing::AllOf;

class ServeCommand : public CommandRig {
public:
    void serve(const QStringList& options = {}) {
        environment.remove("GEMINI_API_KEY");
        server = start(QStringList("serve") + options);
        agent.attach(*server);
        agent.open();
    }
    void TearDown() override {
        if (server) {
            server->closeWriteChannel();
            EXPECT_EQ(awaitExit(*server).status, 0);
        }
    }
    double doorHeight() { return editor.world().labelled("Door").transform.location.z; }

    static constexpr auto raiseDoor = R"({"edits": [{"where": {"label": "Door"}, "move": {"z": 50}}]})";
    ScriptedAgent agent;
    std::unique_ptr<QProcess> server;
};

TEST_F(ServeCommand, ItsWorkIsListedRevertedAndKeptFromTheCommandLineWhileItRuns) {
    const double height = doorHeight();
    serve();
    agent.succeed("edit_actors", raiseDoor);
    EXPECT_THAT(run({"history"}).output, Says("test-agent"));
    EXPECT_THAT(run({"changes"}).output, Says("Door: Location"));
    EXPECT_THAT(run({"export", "1"}).output, AllOf(Says("## test-agent"), testing::Not(Says("By hand"))));
    EXPECT_EQ(run({"recipe", "save", "Raise", "--all-projects"}).status, 0);
    EXPECT_EQ(run({"revert"}).status, 0);
    EXPECT_EQ(doorHeight(), height);
    EXPECT_THAT(agent.succeed("query_actors"), AllOf(Says("since your last call"), Says("reverted")));
    EXPECT_EQ(run({"recipe", "run", "Raise"}).status, 0);
    EXPECT_EQ(doorHeight(), height + 50);
    EXPECT_EQ(run({"call", "query_actors"}).status, 0);
    EXPECT_THAT(run({"history"}).output, Says("Calls by hand")) << "They do not join the agent's conversation.";
}

TEST_F(ServeCommand, WhatWasSentBeforeTheInputEndedIsStillAnswered) {
    serve({"--demo"});
    const int id = agent.startCall("edit_actors", json(raiseDoor));
    server->write(R"({"jsonrpc": "2.0", "id": "last", "method": "ping"})");
    server->closeWriteChannel();
    EXPECT_THAT(ScriptedAgent::textOf(agent.responseTo(id)["result"]), Says("Done"));
    EXPECT_TRUE(agent.responseTo("last").contains("result"));
}

/// The stand-in fails the test on calls that overlap.
TEST_F(ServeCommand, TakesTurnsWithOtherProgramsAtTheEditor) {
    serve();
    const int job = agent.startCall("place_actors", json(R"({"what": "Cube", "count": 60, "step": {"x": 200}})"));
    const auto look = start({"call", "query_actors", R"({"fields": ["location", "mesh"]})"});
    EXPECT_EQ(awaitExit(*look).status, 0);
    EXPECT_EQ(agent.responseTo(job)["result"]["isError"], false);
}

TEST_F(ServeCommand, TheModeIsTheUsualOption) {
    serve({"--allow", "read"});
    EXPECT_THAT(agent.fail("edit_actors", raiseDoor), Says("--allow write"));
}

TEST_F(ServeCommand, StartsNoCommandSinceThatMightBeItself) {
    const QString mark = folder.filePath("started");
    const Json servers = {{"editor", {{"url", editor.url().toString()}}},
                          {"other", {{"command", CALLSHEET_CLI}, {"args", {"history", "--data-dir", mark}}}}};
    ASSERT_TRUE(writePrivateFile(folder.filePath("mcp.json"), toBytes({{"mcpServers", servers}})));
    serve({"--mcp-config", folder.filePath("mcp.json")});
    agent.succeed("edit_actors", raiseDoor);
    EXPECT_FALSE(QFile::exists(mark));
}

TEST_F(ServeCommand, AsksInTheWindowsLanguageAndReportsInEnglish) {
    Settings(folder.filePath("settings.ini")).set(setting::language, "es");
    ScriptedAgent own;
    own.answers = [](const Json& /*question*/) { return json(R"({"action": "accept", "content": {"allow": true}})"); };
    const auto process = start({"serve"});
    own.attach(*process);
    own.open();
    EXPECT_THAT(own.succeed("delete_actors", R"({"where": "Door"})"), Says("Done, deleted"));
    EXPECT_THAT(textAt(own.questions.at(0), "message"), Says("Eliminar Door"));
    process->closeWriteChannel();
    EXPECT_EQ(awaitExit(*process).status, 0);
}

TEST_F(ServeCommand, EachClientsLinesStartAServerWithTheSameOptions) {
    const QString guides = folder.filePath("my guides ñ");
    ASSERT_TRUE(makePrivateFolder(guides));
    for (const QString client : {"claude", "codex", "cursor", "vscode", "gemini"}) {
        const CommandResult printed = run({"serve", "--print-config", client, "--guides", guides, "--flat"});
        const QString path = folder.filePath(client == "codex" ? "config.toml" : client + ".json");
        ASSERT_TRUE(printed.status == 0 && writePrivateFile(path, printed.output.toUtf8()))
            << printed.errors.toStdString();
        EXPECT_THAT(run({"doctor", "--mcp-config", path}).errors, Says("callsheet is Callsheet itself"));
        const Json file =
            (client == "codex" ? mcp::parseToml(printed.output) : parseJson(printed.output.toUtf8())).value();
        const mcp::ServerConfig config = mcp::configFromJson("own", file.front().at("callsheet")).value();
        EXPECT_THAT(config.arguments, testing::IsSupersetOf({QDir::toNativeSeparators(guides), QString("--flat")}));
        ASSERT_THAT(config.arguments,
                    testing::IsSupersetOf({QDir::toNativeSeparators(folder.path()), editor.url().toString()}));
        ScriptedAgent own;
        QProcess process;
        own.attach(process);
        process.start(config.command, config.arguments);
        own.open();
        EXPECT_THAT(own.succeed("describe_project"), Says("Door"));
        process.closeWriteChannel();
        EXPECT_EQ(awaitExit(process).status, 0);
    }
    const CommandResult unknown = run({"serve", "--print-config", "emacs"});
    EXPECT_TRUE(unknown.status == 2 && unknown.errors.contains("claude, codex"));
}

} // namespace
} // namespace callsheet::test
