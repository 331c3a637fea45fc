#include "core/base/environment.h"
#include "tests/support/servers_rig.h"
#include "tests/support/system.h"

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;
using StdioServer = ServersRig;

TEST_F(StdioServer, GetsItsArgumentsUntouchedByAShellAndNeverTheKey) {
    qputenv("GEMINI_API_KEY", GeminiStandIn::key);
    qputenv("CALLSHEET_TEST_TOKEN", "sesame");
    auto server = stdioStandIn("git", {"2025-11-25", "a b; echo $(id) > x", "*"});
    server.environment["TOKEN"] = "${CALLSHEET_TEST_TOKEN}";
    server.folder = folder.path();
    connectServers({server});
    qunsetenv("GEMINI_API_KEY");
    qunsetenv("CALLSHEET_TEST_TOKEN");

    const QString described = resultOf("describe_process");
    const Json process = json(described.toUtf8());
    EXPECT_EQ(textsOf(process["arguments"]), server.arguments.mid(2));
    EXPECT_EQ(QDir(textOf(process["folder"])), QDir(folder.path()));
    EXPECT_EQ(process["environment"]["TOKEN"], "sesame");
    EXPECT_FALSE(described.contains(GeminiStandIn::key));
}

TEST_F(StdioServer, InheritsNoSecretThatItsEntryDoesNotName) {
    const QByteArrayList secret{"AWS_SECRET_ACCESS_KEY",
                                "AWS_SESSION_TOKEN",
                                "GITHUB_TOKEN",
                                "ANTHROPIC_API_KEY",
                                "P4PASSWD",
                                "MYSQL_PWD",
                                "GITLAB_PAT",
                                "GPG_PASSPHRASE",
                                "API_KEY_PROD",
                                "CI_JOB_JWT",
                                "SLACK_WEBHOOK_URL",
                                "TF_TOKEN_app_terraform_io",
                                "GOOGLE_CREDENTIALS_JSON",
                                "STRIPE_KEY_2"};
    const QByteArrayList ordinary{"PWD",
                                  "OLDPWD",
                                  "SSH_AUTH_SOCK",
                                  "SSH_ASKPASS",
                                  "XAUTHORITY",
                                  "SESSIONNAME",
                                  "DBUS_SESSION_BUS_ADDRESS",
                                  "GNOME_KEYRING_CONTROL",
                                  "P4PORT",
                                  "PYTHONPATH"};
    const QProcessEnvironment before = QProcessEnvironment::systemEnvironment();
    const QByteArrayList names = secret + ordinary + QByteArrayList{"NAMED_TOKEN"};
    for (const QByteArray& name : names)
        qputenv(name, before.value(name, "value").toUtf8());
    auto server = stdioStandIn("git", {"2025-11-25", "${NAMED_TOKEN}"});
    server.environment["NAMED_TOKEN"] = "${NAMED_TOKEN}";
    connectServers({server});
    for (const QByteArray& name : names)
        if (!before.contains(name))
            qunsetenv(name);

    const Json process = json(resultOf("describe_process").toUtf8());
    for (const QByteArray& name : secret)
        EXPECT_FALSE(process["environment"].contains(name.toStdString())) << name.toStdString();
    for (const QByteArray& name : ordinary + QByteArrayList{"PATH", "NAMED_TOKEN"})
        EXPECT_TRUE(process["environment"].contains(name.toStdString())) << name.toStdString();
    EXPECT_EQ(textsOf(process["arguments"]), QStringList("value"));
}

TEST_F(StdioServer, MayHaveItsPathsInQuotes) {
    auto server = stdioStandIn("git", {"2025-11-25", '"' + folder.path() + '"', "\"no path\""});
    server.command = '"' + server.command + '"';
    connectServers({server});
    EXPECT_EQ(textsOf(json(resultOf("describe_process").toUtf8())["arguments"]),
              (QStringList{folder.path(), "\"no path\""}));
}

TEST_F(StdioServer, GetsTheUsersVariablesButNotThoseSetForOurLibraries) {
    qputenv("CALLSHEET_TEST_CHOSEN", "user's");
    setForOurLibraries("CALLSHEET_TEST_CHOSEN", "ours");
    setForOurLibraries("CALLSHEET_TEST_SWITCH", "ours");
    connectServers({stdioStandIn("git")});

    const Json environment = json(resultOf("describe_process").toUtf8())["environment"];
    EXPECT_EQ(environment["CALLSHEET_TEST_CHOSEN"], "user's");
    EXPECT_FALSE(environment.contains("CALLSHEET_TEST_SWITCH"));
    EXPECT_EQ(environment["PYTHONUTF8"], "1");
}

TEST_F(StdioServer, MayBeWrittenAsOneCommandLine) {
    auto server = stdioStandIn("git");
    server.command += " \"" + std::exchange(server.arguments, {}).join("\" \"") + '"';
    connectServers({server});
    EXPECT_EQ(resultOf("echo"), "done");
}

TEST_F(StdioServer, EndsWithItsChildrenOnDisconnecting) {
    connectServers({stdioStandIn("git")});
    const qint64 child = resultOf("spawn_child").toLongLong();
    ASSERT_FALSE(processHasEnded(child));
    finish(workspace->shutDown());
    waitUntil([&] { return processHasEnded(child); });
}

TEST_F(StdioServer, IsKilledIfItWillNotEnd) {
    connectServers({stdioStandIn("git", {"2025-11-25", "stubborn"})});
    const qint64 id = integerOf(json(resultOf("describe_process").toUtf8())["id"]);
    Task<> closing = link("git").stop();
    clock.fireTimerIn(1s);
#ifndef Q_OS_WIN // Windows has no request to end that a server could ignore.
    waitUntil([&] { return clock.hasTimerIn(1s); });
    EXPECT_FALSE(processHasEnded(id));
    clock.advance(1s);
#endif
    finish(std::move(closing));
    EXPECT_TRUE(processHasEnded(id));
}

TEST_F(StdioServer, LogsItsErrorOutputAndAnyBanner) {
    connectServers({stdioStandIn("git", {"2025-11-25", "banner"})});
    awaitLogLine("git", "got tools/list");
    EXPECT_THAT(serverEvents().log("git"), testing::Contains("Server starting..."));
    EXPECT_EQ(link("git").status().state, LinkState::Connected);
}

TEST_F(StdioServer, ThatCannotStartSaysWhyAndHoldsUpNoOther) {
    auto homeless = stdioStandIn("homeless");
    homeless.folder = folder.filePath("absent");
    auto unset = stdioStandIn("unset", {"${CALLSHEET_TEST_UNSET}"});
    connectServers({{.name = "missing", .command = "callsheet-no-such-program"},
                    {.name = "broken", .command = "python3", .arguments = {"-c", "exit('No module named p4')"}},
                    homeless,
                    unset,
                    stdioStandIn("git")});
    EXPECT_THAT(link("missing").status().problem, Says("there is no program \"callsheet-no-such-program\""));
    EXPECT_THAT(link("broken").status().problem, Says("exited with status 1. Its log ends: No module named p4"));
    EXPECT_THAT(link("homeless").status().problem, Says("absent does not exist"));
    EXPECT_THAT(link("unset").status().problem, Says("CALLSHEET_TEST_UNSET is not set"));
    EXPECT_EQ(resultOf("echo"), "done");
}

TEST_F(StdioServer, ThatCrashesInACallIsStartedAgainButNotAskedAgain) {
    connectServers({stdioStandIn("git")}, ConnectionMode::KeepConnected);
    const CallFinished crashed = call("crash").finished;
    EXPECT_EQ(crashed.outcome, Outcome::Unknown);
    EXPECT_THAT(crashed.text, Says("out of memory"));
    EXPECT_EQ(link("git").status().state, LinkState::Waiting);

    clock.fireTimerIn(3s);
    waitUntil([&] { return serverEvents().log("git").count("got tools/list") == 2; });
    waitUntil([&] { return link("git").status().state == LinkState::Connected; });
    EXPECT_EQ(serverEvents().log("git").count("got tools/call"), 1);
    EXPECT_EQ(resultOf("echo"), "done");
}

TEST_F(StdioServer, IsToldOfACancelledCall) {
    connectServers({stdioStandIn("git")});
    std::stop_source cancel;
    auto hanging = startCall("hang", cancel.get_token());
    awaitLogLine("git", "got tools/call");
    cancel.request_stop();
    EXPECT_EQ(finish(std::move(hanging)).finished.outcome, Outcome::Unknown);
    awaitLogLine("git", "got notifications/cancelled");
    EXPECT_EQ(resultOf("echo"), "done");
}

TEST_F(StdioServer, HasItsPingAnswered) {
    connectServers({stdioStandIn("git")});
    EXPECT_EQ(resultOf("ping_back"), "{}");
}

TEST_F(StdioServer, HasItsQuestionWithdrawnAndAnsweredWhenTheCallIsCancelled) {
    connectServers({stdioStandIn("git")});
    std::stop_source cancel;
    auto asking = startCall("ask", cancel.get_token());
    waitUntil([&] { return !elicitor.asked.empty(); });
    cancel.request_stop();
    finish(std::move(asking));
    awaitLogLine("git", R"(answered {"action": "cancel"})");
    EXPECT_EQ(elicitor.withdrawn, 1);
}

} // namespace
} // namespace callsheet::test
