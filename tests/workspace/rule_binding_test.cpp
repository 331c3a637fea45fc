#include "tests/support/servers_rig.h"

#include "core/conversation/entry_json.h"
#include "core/workspace/setup/rule_binding.h"

namespace callsheet::test {
namespace {

class BoundRules : public ServersRig {
public:
    void SetUp() override { editor.answerWith("remove_from_scene", "true"); }
    void openOn(const QString& path) {
        editor.world().openProject(path);
        open();
        connect();
    }
    void openWithoutLog() {
        editor.answerWith("GetLogEntries", "The log cannot be read.", true);
        editor.answerWith("get_undo_state", "No project.", true);
        open();
        connect();
    }
    /// Whether a turn with this call asks. If it does, it gets this answer.
    bool asks(const ModelCall& call, Decision decision = Decision::Deny) {
        const size_t before = user.asked.size();
        gemini.calls({call}).says("Done.");
        startTurn(UserMessage{"Go"});
        waitUntil([&] { return user.asked.size() > before || !workspace->chat().running(); });
        if (user.asked.size() > before)
            user.answer(decision);
        awaitEnding();
        return user.asked.size() > before;
    }
    void startDistrusted(const mcp::ServerConfig& server) {
        connectServers({server});
        settings().setListed(setting::distrustedServers, server.name, true);
    }

    const ModelCall removal{"remove_from_scene", {{"actor", door()}}};
    const ModelCall echo{"echo", {{"text", "hello"}}};
};

TEST_F(BoundRules, DoNotFollowThePortToAnotherProject) {
    openOn("/work/Harbour.uproject");
    EXPECT_TRUE(asks(removal, Decision::Always));
    openOn("/work/Castle.uproject");
    EXPECT_TRUE(asks(removal));
    openOn("/work/Harbour.uproject");
    EXPECT_FALSE(asks(removal));
    EXPECT_EQ(editor.count("remove_from_scene"), 2);
}

TEST_F(BoundRules, NorDoesWhatWasAllowedForAConversation) {
    openOn("/work/Harbour.uproject");
    EXPECT_TRUE(asks(removal, Decision::Conversation));
    openOn("/work/Castle.uproject");
    ASSERT_TRUE(workspace->chat().open(1));
    EXPECT_TRUE(asks(removal));
    openOn("/work/Harbour.uproject");
    ASSERT_TRUE(workspace->chat().open(1));
    EXPECT_FALSE(asks(removal));
}

TEST_F(BoundRules, NeitherApplyNorAreGivenWhileTheProjectIsUnknown) {
    openOn("/work/Harbour.uproject");
    EXPECT_TRUE(asks(removal, Decision::Always));
    openWithoutLog();
    EXPECT_TRUE(asks(removal, Decision::Always));
    EXPECT_FALSE(user.asked.back().offersAlways());
    EXPECT_THAT(settings().policy().rules, testing::SizeIs(1));
}

TEST_F(BoundRules, AreGivenForTheProjectThatTheQuestionWasAbout) {
    openOn("/work/Harbour.uproject");
    gemini.calls({removal}).says("Done.");
    startTurn(UserMessage{"Go"});
    waitUntil([&] { return !user.asked.empty(); });
    editor.world().openProject("/work/Castle.uproject");
    editor.forgetSessions();
    call("get_current_level");
    user.answer(Decision::Always);
    awaitEnding();
    EXPECT_THAT(settings().policy().rules.at(0).binding, Says("Harbour"));
}

TEST_F(BoundRules, ThatAreBoundToNothingAskOnceMore) {
    openOn("/work/Harbour.uproject");
    const ToolId tool = workspace->toolbox().catalogue()->resolve(removal.name).value()->tool->id;
    settings().set(setting::rules, {toText({{"tool", toolIdToJson(tool)}, {"access", "risky"}})});
    EXPECT_TRUE(asks(removal, Decision::Always));
    EXPECT_FALSE(asks(removal));
}

TEST_F(BoundRules, ChoicesSavedUnderAnAddressWithATokenStillCount) {
    const QString address = "https://tools.example/s/Zk93hQ7xL2mPv8Rt5NwB4yCd/mcp";
    open();
    settings().set(setting::distrustedServers, {address});
    settings().set(setting::toolsOff, {address + " wipe"});
    open();
    const QString name = serverNameOf(QUrl(address));
    EXPECT_THAT(name, testing::Not(Says("Zk93")));
    EXPECT_THAT(settings().policy().distrusted, testing::ElementsAre(name));
    EXPECT_THAT(settings().policy().off, testing::ElementsAre(name + " wipe"));
}

TEST_F(BoundRules, DoNotFollowTheNameToAnotherCommandAndHoldNoSecret) {
    const mcp::ServerConfig first = stdioStandIn("git", {"2025-11-25", "--token=hunter2"});
    mcp::ServerConfig elsewhere = first;
    elsewhere.folder = folder.path();
    startDistrusted(first);
    EXPECT_TRUE(asks(echo, Decision::Always));
    EXPECT_THAT(settings().policy().rules.at(0).binding,
                testing::AllOf(Says("python3"), testing::Not(Says("hunter2"))));
    for (const mcp::ServerConfig& other : {stdioStandIn("git"), elsewhere}) {
        startDistrusted(other);
        EXPECT_TRUE(asks(echo));
    }
    startDistrusted(first);
    EXPECT_FALSE(asks(echo));
}

using DistrustedMarks = BoundRules;

TEST_F(DistrustedMarks, MakeAServersReadsRisky) {
    connectServers({stdioStandIn("git")});
    EXPECT_FALSE(asks(echo));
    settings().setListed(setting::distrustedServers, "git", true);
    EXPECT_TRUE(asks(echo));
    EXPECT_EQ(user.asked.back().access, Access::Risky);
}

TEST_F(DistrustedMarks, LeaveTheClassesThatAreOurOwn) {
    editor.addTool("New.Tools.mild", {{"type", "object"}}, {{"annotations", {{"destructiveHint", false}}}});
    connect();
    settings().setListed(setting::distrustedServers, editor.url().toString(), true);
    EXPECT_FALSE(asks({"get_current_level"}));
    EXPECT_TRUE(asks({"mild"}));
}

using TermsInMidTurn = BoundRules;

TEST_F(TermsInMidTurn, AToolThatIsUntickedWhileItsQuestionWaitsDoesNotRun) {
    gemini.calls({removal}).says("Done.");
    connect();
    startTurn(UserMessage{"Go"});
    waitUntil([&] { return !user.asked.empty(); });
    settings().setListed(setting::toolsOff, ToolChoices::key(user.asked[0].tool), true);
    user.answer(Decision::Once);
    awaitEnding();
    EXPECT_EQ(outcomes(), std::vector{Outcome::NotRun});
    EXPECT_EQ(editor.count("remove_from_scene"), 0);
}

TEST_F(TermsInMidTurn, AToolThatItsServerMarksDestructiveAsksFromItsNextCall) {
    for (const ConnectionMode connectionMode : {ConnectionMode::Once, ConnectionMode::KeepConnected}) {
        connectServers({stdioStandIn("git", {"2025-11-25", "fickle"})}, connectionMode);
        gemini.calls({echo, echo}).says("Done.");
        user.answer(Decision::Deny);
        ask("Go");
        EXPECT_EQ(outcomes(), (std::vector{Outcome::Succeeded, Outcome::Denied}));
    }
}

} // namespace
} // namespace callsheet::test
