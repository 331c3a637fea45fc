#include "core/base/files.h"
#include "core/mcp/config_file.h"
#include "tests/support/environment.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace callsheet::test {
namespace {

class McpConfigFile : public testing::Test {
public:
    Result<mcp::ConfigFile> read(const QByteArray& text, const QString& name = ".mcp.json") {
        EXPECT_TRUE(writePrivateFile(project.filePath(name), text));
        return mcp::readConfigFile(project.filePath(name));
    }
    QString errorOf(const QByteArray& text) {
        const auto file = read(text);
        return file ? QString("no error") : file.error().message;
    }

    QTemporaryDir project;
};

constexpr auto cleanConfig = R"({
  "mcpServers": {
    "git": {"command": "uvx", "args": ["git-é", "http://a//b", "x,]"], "env": {"PORT": "80"}},
    "unreal": {"type": "http", "url": "http://127.0.0.1:8000/mcp", "headers": {"X-Key": "k"}, "disabled": true}
  }
})";

TEST_F(McpConfigFile, HoldsCommandsAndAddresses) {
    const std::vector<mcp::ServerConfig> expected{
        {.name = "git",
         .command = "uvx",
         .arguments = {"git-é", "http://a//b", "x,]"},
         .environment = {{"PORT", "80"}},
         .folder = project.path()},
        {.name = "unreal", .url = "http://127.0.0.1:8000/mcp", .headers = {{"X-Key", "k"}}, .enabled = false}};
    EXPECT_EQ(read(cleanConfig).value().servers, expected);
}

TEST_F(McpConfigFile, ReadsTheSameHoweverItWasSaved) {
    const auto expected = read(cleanConfig).value().servers;
    const auto changed = [](const char* from, const char* to) { return QByteArray(cleanConfig).replace(from, to); };
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    for (const QByteArray& text :
         {changed("{\n  \"mcp", "\xEF\xBB\xBF\n\n{\"mcp"), changed("\n", "\r\n\r\n"),
          changed("mcpServers", "MCPServers"), changed("mcpServers", "servers"), changed("\"url\"", "\"httpUrl\""),
          changed("\"command\"", "\"Command\""), changed("\n", " // it's \"fine\n/* a,\n b */"),
          changed("true}", "true,}, // last\n"), changed("\"80\"", "80"), QByteArray(utf16(QString(cleanConfig)))})
        EXPECT_EQ(read(text).value_or(mcp::ConfigFile()).servers, expected) << text.toStdString();
}

TEST_F(McpConfigFile, OfVsCodeMeansTheFolderAboveIt) {
    const auto file = read(R"({"mcp": {"servers": {"a": {"command": "${workspaceFolder}/run", "cwd": "sub"}}}})",
                           ".vscode/settings.json");
    EXPECT_EQ(file.value().servers.at(0).command, project.filePath("run"));
    EXPECT_EQ(file.value().servers.at(0).folder, project.filePath("sub"));
}

TEST_F(McpConfigFile, OfCodexIsReadLikeTheOthers) {
    const QByteArray toml = R"(model = "any" # Not ours.
[mcp_servers.git]
command = 'uvx'
args = ["git-é", 'C:\tools',]
startup_timeout_sec = 90
[mcp_servers.git.env]
PORT = "80"

[mcp_servers."unreal-mcp"]
url = "http://127.0.0.1:8000/mcp"
http_headers = { X-Key = "k" }
env_http_headers = { X-User = "USER" }
bearer_token_env_var = "TOKEN"
enabled = false
)";
    const std::vector<mcp::ServerConfig> expected{
        {.name = "git",
         .command = "uvx",
         .arguments = {"git-é", "C:\\tools"},
         .environment = {{"PORT", "80"}},
         .folder = project.path(),
         .startTime = std::chrono::seconds(90)},
        {.name = "unreal-mcp",
         .url = "http://127.0.0.1:8000/mcp",
         .headers = {{"X-Key", "k"}, {"X-User", "${USER}"}, {"Authorization", "Bearer ${TOKEN}"}},
         .enabled = false}};
    for (const QByteArray& text : {toml, QByteArray("\xEF\xBB\xBF" + QByteArray(toml).replace("\n", "\r\n"))})
        EXPECT_EQ(read(text, ".codex/config.toml").value().servers, expected);
    EXPECT_EQ(mcp::configFromJson("git", mcp::configToJson(expected[0])).value(), expected[0]);
}

TEST_F(McpConfigFile, OfCodexThatIsWrongGetsTheLineAndQuotesNoToken) {
    const QString problem = read("[mcp_servers.a]\ntoken = sesame\n", "config.toml").error().message;
    EXPECT_THAT(problem, testing::AllOf(Says("config.toml: Line 2"), testing::Not(Says("sesame"))));
    EXPECT_THAT(read("[a" + QByteArray(".a").repeated(500'000) + ']', "config.toml").error().message,
                Says("more than 32 parts"));
}

TEST_F(McpConfigFile, OfCodexExplainsSingleBackslashesAndNamesEachUnusedKey) {
    for (const QByteArray path :
         {R"(C:\Users\a\x.exe)", R"(C:\Program Files\x.exe)", R"(C:\tools\new.exe)", R"(D:\uv\x)"}) {
        const auto file = read("[mcp_servers.a]\ncommand = \"" + path + "\"\n", "config.toml");
        EXPECT_THAT(file ? QString() : file.error().message, Says(R"(as \\ or /)")) << path.toStdString();
    }
    EXPECT_THAT(read("[mcp_servers.a]\ncommand = 'a'\ntool_timeout_sec = 5\nstartup_timeout_sec = 5", "config.toml")
                    .value()
                    .notes,
                testing::ElementsAre(Says("tool_timeout_sec")));
}

TEST_F(McpConfigFile, NeedsNoWrappingKeyIfItHoldsOnlyServers) {
    const auto expected = read(cleanConfig).value().servers;
    const QByteArray bare = toBytes(json(cleanConfig)["mcpServers"]);
    EXPECT_EQ(read(bare).value().servers, expected);
    EXPECT_EQ(read(bare.sliced(1).chopped(1) + ',').value().servers, expected);
    EXPECT_THAT(errorOf(R"({"theme": "dark", "statusLine": {"command": "date"}})"), Says("names no servers"));
}

TEST_F(McpConfigFile, MayGiveATimeoutInSecondsOrMilliseconds) {
    for (const QByteArray timeout : {"90", "90000", "\"90\""})
        EXPECT_EQ(read(R"({"a": {"command": "a", "timeout": )" + timeout + "}}").value().servers.at(0).startTime,
                  std::chrono::seconds(90));
}

TEST_F(McpConfigFile, SaysWhatItLeavesOut) {
    const auto file = read(R"({"mcpServers": {"a": {"type": "SSE", "url": "http://a/sse"},
        "b": {"httpUrl": "https://b", "oauth": {"enabled": true}}, "c": {"command": "c", "excludeTools": ["rm"]}}})");
    EXPECT_EQ(file.value().servers.size(), 1);
    EXPECT_THAT(file.value().notes, testing::ElementsAre(Says("old SSE"), Says("OAuth"), Says("excludeTools")));
}

TEST_F(McpConfigFile, ThatIsWrongGetsThePlaceAndTheCause) {
    EXPECT_THAT(errorOf("/* one\ntwo */ {\n\"a\": 1 \"b\": 2}"), Says(".mcp.json: parse error at line 3"));
    EXPECT_THAT(errorOf(" \n"), Says("empty"));
    EXPECT_THAT(errorOf("[]"), Says("names no servers"));
    EXPECT_THAT(errorOf("{\n\"caf\xE9\": 1}"), Says("Line 2 is not UTF-8"));
    for (const auto& [entry, cause] :
         std::map<QByteArray, const char*>{{R"("npx")", "In the server \"a\": It must be an object"},
                                           {R"({"comand": "x"})", "needs a url or a command"},
                                           {R"({"command": "x", "url": "http://a"})", "Keep one"},
                                           {R"({"command": "x", "args": "-y"})", "\"args\" must be a list"},
                                           {R"({"command": "x", "env": {"A": []}})", "\"env.A\" must be a text"},
                                           {R"({"command": "C:\Program Files\x"})", "Write each \\ of a path"},
                                           {R"({"command": "C:\tools\run"})", "single backslashes"},
                                           {R"({"url": "ftp://a"})", "is not a server address"},
                                           {R"({"url": "http://a", "headers": {"A": "b\nC: d"}})", "line break"}})
        EXPECT_THAT(errorOf(R"({"servers": {"a": )" + entry + "}}"), Says(cause));
    EXPECT_THAT(errorOf(R"({"servers": {"callsheet": {"command": "x"}}})"), Says("Choose another name"));
}

TEST(McpConfigVariables, AreWrittenAsAnyOfThePrograms) {
    QProcessEnvironment environment;
    environment.insert("TOKEN", "${OTHER}");
    const auto expanded = [&](const QString& text) {
        const auto server = mcp::expandVariables({.name = "a", .command = "a", .arguments = {text}}, environment);
        return server ? server->arguments.first() : server.error().message;
    };
    for (const char* text : {"${TOKEN}", "${env:TOKEN}", "$TOKEN", "${TOKEN:-none}"})
        EXPECT_EQ(expanded(text), "${OTHER}");
    EXPECT_EQ(expanded("${PORT:-80}/pa$SWORD"), "80/pa$SWORD");
    EXPECT_THAT(expanded("${PORT}"), Says("PORT is not set"));
    EXPECT_THAT(expanded("${input:token}"), Says("only VS Code"));
    EXPECT_THAT(expanded("${GEMINI_API_KEY}"), Says("never passed on"));
    qputenv("OPENAI_API_KEY", "a-servers-own");
    EXPECT_EQ(expanded("${OPENAI_API_KEY}"), "a-servers-own");
    qunsetenv("OPENAI_API_KEY");
}

} // namespace
} // namespace callsheet::test
