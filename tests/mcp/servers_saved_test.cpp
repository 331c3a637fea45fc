#include "core/base/files.h"
#include "tests/support/http_stand_in.h"
#include "tests/support/servers_rig.h"
#include "tests/support/system.h"

namespace callsheet::test {
namespace {

class SavedServerList : public ServersRig {
public:
    void SetUp() override { open(); }
    [[nodiscard]] SavedServers& saved() const { return workspace->savedServers(); }
    Result<> save(const mcp::ServerConfig& config, const QString& replaces = {}) {
        return finish(saved().save(config, replaces, SecretPlace::File, {}));
    }
    QStringList importEntries(const Json& entries) {
        EXPECT_TRUE(writePrivateFile(folder.filePath("mcp.json"), toBytes({{"mcpServers", entries}})));
        return finish(saved().importFile(folder.filePath("mcp.json"), SecretPlace::File, {})).value();
    }

    HttpStandIn remote;
};

TEST_F(SavedServerList, OutlastsTheRunWithItsTokensOutsideTheSettings) {
    auto config = remote.config();
    config.headers["Authorization"] = "Bearer sesame";
    ASSERT_TRUE(save(config));
    open();
    connect();
    EXPECT_EQ(remote.received("initialize").at(0).headers.value("authorization"), "Bearer sesame");
    EXPECT_FALSE(readFile(folder.filePath("settings.ini")).value().contains("sesame"));
    EXPECT_EQ(finish(saved().load("remote", {})).value(), config);

    EXPECT_TRUE(finish(saved().remove("remote", {})));
    EXPECT_TRUE(saved().list().empty());
    EXPECT_TRUE(QDir(folder.filePath("secrets")).isEmpty());
}

TEST_F(SavedServerList, WithoutAKeychainRefusesATokenButTakesAVariable) {
    SKIP_ON_WINDOWS("The Credential Manager is always there.");
    auto config = remote.config();
    config.headers["Authorization"] = "Bearer sesame";
    const auto refused = finish(saved().save(config, {}, SecretPlace::Keychain, {}));
    ASSERT_FALSE(refused);
    EXPECT_THAT(refused.error().message, Says("keychain"));
    EXPECT_TRUE(saved().list().empty());
    config.headers["Authorization"] = "Bearer ${TOKEN}";
    EXPECT_TRUE(finish(saved().save(config, {}, SecretPlace::Keychain, {})));
}

TEST_F(SavedServerList, StartsAnImportedCommandOnlyOnceConfirmed) {
    importEntries({{"git", mcp::configToJson(stdioStandIn("git"))}, {"remote", mcp::configToJson(remote.config())}});
    connect();
    EXPECT_THAT(link("git").status().problem, Says("until you have confirmed it"));
    EXPECT_TRUE(serverEvents().log("git").isEmpty());
    EXPECT_EQ(link("remote").status().state, LinkState::Connected);
    EXPECT_THAT(serverInFull(saved().list().at(0).config), Says("stdio_stand_in.py"));

    saved().confirm("git");
    saved().setEnabled("remote", false);
    connect();
    EXPECT_EQ(resultOf("echo"), "done");
    EXPECT_EQ(workspace->toolbox().link("remote"), nullptr);
}

TEST_F(SavedServerList, ImportsNothingTwiceAndAsksBeforeSendingAVariable) {
    ASSERT_TRUE(save(stdioStandIn("git")));
    const QStringList notes = importEntries({{"git", {{"command", "other"}}},
                                             {"unreal", {{"url", editor.url().toString()}}},
                                             {"web", {{"url", remote.config().url + "?${HOME}"}}}});
    EXPECT_THAT(notes, testing::ElementsAre(Says("git is already"), Says("unreal is already")));
    ASSERT_EQ(saved().list().size(), 2);
    EXPECT_EQ(saved().list()[0].config.command, "python3");
    EXPECT_FALSE(saved().list()[1].confirmed);
}

TEST_F(SavedServerList, DropsApprovalsWhenANameComesToMeanAnotherProgram) {
    auto config = stdioStandIn("git");
    ASSERT_TRUE(save(config));
    EXPECT_FALSE(save(config)) << "The name is taken.";
    settings().saveRule({{"git", {}, "echo"}, Access::Write, "git"});
    config.environment["TOKEN"] = "new";
    ASSERT_TRUE(save(config, "git"));
    EXPECT_EQ(settings().policy().rules.size(), 1);
    config.command = "other";
    ASSERT_TRUE(save(config, "git"));
    EXPECT_TRUE(settings().policy().rules.empty());
    EXPECT_EQ(saved().list().size(), 1);
}

} // namespace
} // namespace callsheet::test
