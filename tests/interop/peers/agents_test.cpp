// Other people's agents do a job through `callsheet-cli serve`, and the command line takes it back.
#include "core/base/files.h"
#include "tests/support/command_rig.h"

#include <QDir>

namespace callsheet::test {
namespace {

const Json& threeCubes() {
    static const Json arguments =
        json(R"({"what": "Cube", "label": "Box_{n}", "count": 3, "step": {"x": 200}, "at": {"z": 900}})");
    return arguments;
}

/// As much of OpenAI's Responses API as Codex needs: it calls `place_actors` once, and then answers.
class CodexModel final : public demo::HttpServer {
public:
    CodexModel() { EXPECT_TRUE(listen()); }
    [[nodiscard]] QString url() const { return urlOf("/v1").toString(); }

    std::vector<Json> requests;

private:
    void handle(const demo::HttpCall& call) override {
        noteProgress();
        if (call.target != "/v1/responses")
            return call.respond(404, "application/json", "{}");
        requests.push_back(json(call.body));
        Json item = json(
            R"({"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "They are placed."}]})");
        for (const Json& tool : listOf(member(requests.back(), "tools")))
            if (requests.size() == 1 && textAt(tool, "name").contains("callsheet"))
                item = {{"type", "function_call"},
                        {"call_id", "call_1"},
                        {"namespace", tool["name"]},
                        {"name", "place_actors"},
                        {"arguments", toText(threeCubes())}};
        const Json response = {{"id", "response_" + std::to_string(requests.size())}};
        QByteArray stream;
        for (const Json& event : {Json{{"type", "response.created"}, {"response", response}},
                                  Json{{"type", "response.output_item.done"}, {"item", item}},
                                  Json{{"type", "response.completed"}, {"response", response}}})
            stream += "event: " + textAt(event, "type").toUtf8() + "\ndata: " + toBytes(event) + "\n\n";
        call.respond(200, "text/event-stream", stream);
    }
};

class RealAgent : public CommandRig {
public:
    void SetUp() override {
        environment.insert("HOME", home.path());
        m_actorsBefore = editor.world().actors.size();
    }
    CommandResult runPeer(const QString& program, const QStringList& arguments,
                          const QString& workingFolder = {}) const {
        QProcess peer;
        peer.setProcessEnvironment(environment);
        peer.setWorkingDirectory(workingFolder);
        peer.setStandardInputFile(QProcess::nullDevice());
        peer.start(program, arguments);
        CommandResult result = awaitExit(peer);
        EXPECT_EQ(result.status, 0) << result.errors.right(2000).toStdString();
        return result;
    }
    static QString installed(const QString& program) { return QDir().absoluteFilePath("node_modules/.bin/" + program); }
    QByteArray configFor(const QString& client) { return run({"serve", "--print-config", client}).output.toUtf8(); }
    void expectRevertToTakeBack(size_t added, const QString& conversation) {
        EXPECT_EQ(editor.world().actors.size(), m_actorsBefore + added);
        EXPECT_THAT(run({"history"}).output.toLower(), Says(conversation));
        const CommandResult reverted = run({"revert"});
        EXPECT_EQ(reverted.status, 0) << (reverted.output + reverted.errors).toStdString();
        EXPECT_EQ(editor.world().actors.size(), m_actorsBefore);
    }
    void useSdk(const QString& kind) {
        const Json seen = json(runPeer("node", {"sdk_agent.js", kind, CALLSHEET_CLI, "serve", "--data-dir",
                                                folder.path(), "--server", editor.url().toString()})
                                   .output.toUtf8());
        EXPECT_TRUE(seen["tools"] == 20 && seen["progress"] > 0 && seen["questions"].size() == 1) << seen;
        ASSERT_THAT(seen["results"], testing::SizeIs(4));
        for (const Json& result : seen["results"])
            EXPECT_EQ(result["isError"], false);
        EXPECT_EQ(textsOf(seen["results"][3]["types"]), QStringList({"text", "image"}));
        EXPECT_EQ(editor.world().labelled("Box_2").transform.location.z, 950);
        expectRevertToTakeBack(2, "official-sdk");
    }

    QTemporaryDir home;

private:
    size_t m_actorsBefore = 0;
};

TEST_F(RealAgent, TheOfficialClientWithAHandshake) {
    useSdk("handshake");
}

TEST_F(RealAgent, TheOfficialClientWithoutOne) {
    useSdk("stateless");
}

TEST_F(RealAgent, GeminiCli) {
    Json settings = json(configFor("gemini"));
    settings["mcpServers"]["callsheet"]["trust"] = true;
    settings.update(json(R"({"security": {"auth": {"selectedType": "gemini-api-key"}}, "telemetry": {"enabled": false},
        "privacy": {"usageStatisticsEnabled": false}, "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false}})"));
    ASSERT_TRUE(writePrivateFile(home.filePath(".gemini/settings.json"), toBytes(settings)) &&
                makePrivateFolder(home.filePath("project")));
    environment.insert("GEMINI_CLI_TRUST_WORKSPACE", "true");
    gemini.calls("mcp_callsheet_place_actors", threeCubes()).says("They are placed.");
    runPeer(installed("gemini"), {"-m", "gemini-3.8-flash", "-p", "Place three cubes"}, home.filePath("project"));
    ASSERT_THAT(gemini.requests, testing::SizeIs(2));
    EXPECT_THAT(gemini.requests[0].declared().filter("mcp_callsheet_"), testing::SizeIs(20));
    EXPECT_THAT(toText(gemini.requests[0].body), Says("Start with describe_project"));
    EXPECT_THAT(gemini.requests[1].history(), Says("[Call $1]"));
    expectRevertToTakeBack(3, "gemini");
}

TEST_F(RealAgent, Codex) {
    CodexModel model;
    const QString config =
        QString("model = \"stand-in\"\nmodel_provider = \"local\"\n[model_providers.local]\nname = \"Local\"\n"
                "base_url = \"%1\"\nwire_api = \"responses\"\n%2default_tools_approval_mode = \"approve\"\n")
            .arg(model.url(), configFor("codex"));
    ASSERT_TRUE(writePrivateFile(home.filePath(".codex/config.toml"), config.toUtf8()));
    runPeer(installed("codex"), {"exec", "--skip-git-repo-check", "Place three cubes"}, home.path());
    ASSERT_THAT(model.requests, testing::SizeIs(2));
    EXPECT_THAT(toText(model.requests[1]["input"]), Says("[Call $1]"));
    expectRevertToTakeBack(3, "codex");
}

} // namespace
} // namespace callsheet::test
