#include "core/base/files.h"
#include "core/workspace/setup/rule_binding.h"
#include "tests/support/http_stand_in.h"
#include "tests/support/servers_rig.h"
#include "tests/support/system.h"

namespace callsheet::test {
namespace {

class TokensInAddressesAndCommands : public ServersRig {
public:
    void SetUp() override { open(); }
    [[nodiscard]] SavedServers& saved() const { return workspace->savedServers(); }
    Result<> save(const mcp::ServerConfig& config, const QString& replaces = {}) {
        return finish(saved().save(config, replaces, SecretPlace::File, {}));
    }
    [[nodiscard]] QString settingsFile() const { return readFile(folder.filePath("settings.ini")).value_or(""); }
    [[nodiscard]] QString bindingOf(const QString& name) const {
        return bindingOfServerInUse(name, workspace->toolbox(), saved(), workspace->settings());
    }
    /// As earlier releases saved a server: with the values of its environment in the private file, and nothing else.
    void storeWithTokenInSettings(const mcp::ServerConfig& config) {
        ASSERT_TRUE(save({.name = config.name, .command = "other", .environment = config.environment}));
        Json entry = mcp::configToJson(config);
        entry.update(json(settings().get(setting::savedServers).last().toUtf8()));
        entry["command"] = config.command;
        settings().set(setting::savedServers, {toText(entry)});
    }

    const QString token = "8f3a91c2d7e64b05";
    HttpStandIn remote;
};

TEST_F(TokensInAddressesAndCommands, StayOutOfTheSettingsAndLoadWhole) {
    std::vector<mcp::ServerConfig> servers;
    for (const QString url :
         {"https://me:%1@tracker.example/mcp", "https://%1@tracker.example/mcp", "me:%1@tracker.example:8000",
          "https://tracker.example/mcp?api_key=%1", "https://tracker.example/mcp?k=%1",
          "https://tracker.example/s/%1/mcp", "${BASE}/mcp?token=%1", "https://tracker.example/mcp?key=${KEY:-%1}"})
        servers.push_back({.url = url.arg(token)});
    for (const QString arguments :
         {"--token|%1", "--api-key=%1", "-e|P4PASSWD=%1", "--env=API_KEY=%1", "--header|X-Api-Key: %1",
          "--header|Authorization: Bearer %1", "postgres://app:%1@db/game", "--url=https://tracker.example/%1/mcp",
          "Server=db;Password=%1;", R"(--config|{"apiKey": "%1"})", "-c|tool --password %1", "%1"})
        servers.push_back({.command = "npx", .arguments = arguments.arg(token).split('|')});
    servers.push_back({.command = "npx tracker --token " + token, .environment = {{"MODE", "${MODE}"}}});
    servers.push_back({.command = "p4", .arguments = {"--password", "sesame"}});
    servers.push_back({.command = "p4", .arguments = {"-p", "depot:1666", "-u", "ana", "-P", "sesame"}});

    for (int number = 0; mcp::ServerConfig& server : servers) {
        server.name = QString("server%1").arg(++number);
        ASSERT_TRUE(save(server));
        ASSERT_THAT(settingsFile(), testing::Not(testing::AnyOf(Says(token), Says("sesame"))));
    }
    open();
    for (const mcp::ServerConfig& server : servers)
        EXPECT_EQ(finish(saved().load(server.name, {})).value(), server) << server.name.toStdString();
}

TEST_F(TokensInAddressesAndCommands, AreNotSeenInVariablesOrOrdinaryWords) {
    for (const mcp::ServerConfig& server : std::vector<mcp::ServerConfig>{
             {"route", "https://tracker.example/v1/unreal-editor-2026/mcp?team=lighting"},
             {"variables", "https://me:${PASSWORD}@tracker.example/${TOKEN}/mcp?key=$KEY"},
             {.name = "package",
              .command = "npx",
              .arguments = {"-y", "@modelcontextprotocol/server-filesystem", "mcp-server-git==2026.8.31", "D:/Game"}},
             {.name = "options",
              .command = "npx",
              .arguments = {"--token", "${TOKEN}", "--key=${KEY}", "Authorization: Bearer ${TOKEN}", "-e",
                            "A_TOKEN"}}}) {
        ASSERT_TRUE(save(server));
        EXPECT_EQ(saved().list().back().config, server) << server.name.toStdString();
        EXPECT_FALSE(saved().list().back().secrets);
    }
}

TEST_F(TokensInAddressesAndCommands, AreSentAndTellServersApart) {
    const QString url = remote.config().url + "?key=";
    ASSERT_TRUE(save({"first", url + token}));
    ASSERT_TRUE(save({"twin", url + token}));
    ASSERT_TRUE(save({"second", url + "another"}));
    open();
    connect();
    EXPECT_EQ(link("first").status().state, LinkState::Connected);
    EXPECT_EQ(workspace->toolbox().link("twin"), nullptr);
    EXPECT_NE(bindingOf("first"), "");
    EXPECT_NE(bindingOf("first"), bindingOf("second"));
}

TEST_F(TokensInAddressesAndCommands, KeepRulesUntilTheHiddenPartChanges) {
    ASSERT_TRUE(save({"tracker", "https://tracker.example/one?key=" + token}));
    settings().saveRule({{"tracker", {}, "work"}, Access::Write, "tracker.example"});
    ASSERT_TRUE(save(finish(saved().load("tracker", {})).value(), "tracker"));
    EXPECT_EQ(settings().policy().rules.size(), 1);
    ASSERT_TRUE(save({"tracker", "https://tracker.example/two?key=" + token}, "tracker"));
    EXPECT_TRUE(settings().policy().rules.empty());
}

TEST_F(TokensInAddressesAndCommands, ThatAreLostStopTheServer) {
    ASSERT_TRUE(save(stdioStandIn("git", {"2025-11-25", "--token", token})));
    ASSERT_TRUE(QDir(folder.filePath("secrets")).removeRecursively());
    connect();
    EXPECT_THAT(link("git").status().problem, Says("add it again"));
}

TEST_F(TokensInAddressesAndCommands, FromAnEarlierReleaseAreMovedAndKeepTheirBinding) {
    auto config = stdioStandIn("git", {"2025-11-25", "--token", token});
    config.environment["P4PASSWD"] = "sesame";
    storeWithTokenInSettings(config);
    connect();
    const QString binding = bindingOf("git");
    ASSERT_NE(binding, "");
    ASSERT_THAT(settingsFile(), Says(token));

    workspace->connections().followSavedServers();
    waitUntil([&] { return !settingsFile().contains(token); });
    open();
    connect();
    EXPECT_EQ(bindingOf("git"), binding);
    EXPECT_EQ(finish(saved().load("git", {})).value(), config);
}

TEST_F(TokensInAddressesAndCommands, FromAnEarlierReleaseStayWithoutAKeychain) {
    SKIP_ON_WINDOWS("The Credential Manager is always there.");
    const QString url = remote.config().url + "?key=" + token;
    settings().set(setting::savedServers, {toText({{"name", "remote"}, {"url", url}, {"confirmed", true}})});
    finish(saved().moveTokensOutOfSettings({}));
    EXPECT_EQ(finish(saved().load("remote", {})).value().url, url);
}

TEST_F(TokensInAddressesAndCommands, AreRefusedForTheEditorAndForAProvider) {
    for (const QString rest : {"?key=%1", "/%1/mcp"}) {
        const QString address = remote.config().url + rest.arg(token);
        EXPECT_THAT(workspace->connections().connectToEditorAt(address).error().message, Says("Settings > Servers"));
        EXPECT_THAT(workspace->models().saveProvider({.name = "Studio", .address = address}).error().message,
                    Says("the provider's key"));
    }
    EXPECT_THAT(settingsFile(), testing::Not(Says(token)));
}

TEST_F(TokensInAddressesAndCommands, OfOneRunAreNotSavedWithAnAddressOrInAName) {
    const QString address = remote.config().url + '/' + token;
    settings().setForThisRun(setting::servers, {remote.config().url, address});
    EXPECT_TRUE(workspace->connections().connectToEditorAt(editor.url().toString()));
    finish(workspace->connections().settled({}));
    EXPECT_THAT(settingsFile(), testing::Not(Says(token)));
    ASSERT_GE(workspace->toolbox().links().size(), 2);
    for (const auto& server : workspace->toolbox().links())
        EXPECT_THAT(server->name() + server->status().problem, testing::Not(Says(token)));
}

} // namespace
} // namespace callsheet::test
