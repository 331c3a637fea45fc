#include "core/workspace/chat/draft.h"
#include "tests/support/servers_rig.h"

#include <QTcpServer>

namespace callsheet::test {
namespace {

using NextSteps = Rig;

TEST_F(NextSteps, FitTheWayThatTheTurnEnded) {
    gemini.says("Hello.").fails(401);
    ask("Hello");
    EXPECT_THAT(workspace->readiness().nextSteps(), testing::IsEmpty());
    ask("Again");
    EXPECT_THAT(workspace->readiness().nextSteps(), testing::ElementsAre(NextStep::ChangeKey, NextStep::Retry));
}

TEST_F(NextSteps, OfferTheFallbackModelOnlyUntilItIsChosen) {
    const auto daily = "GenerateRequestsPerDayPerProjectPerModel";
    gemini.runsOutOf(daily, "1s").runsOutOf(daily, "1s");
    ask("Hello");
    Readiness& readiness = workspace->readiness();
    EXPECT_THAT(readiness.nextSteps(), testing::ElementsAre(NextStep::RetryWithFallback, NextStep::Retry));
    ASSERT_TRUE(readiness.resume(NextStep::RetryWithFallback, user));
    waitUntil([&] { return !workspace->chat().running(); });
    EXPECT_THAT(gemini.requests.back().model, Says("flash-lite"));
    EXPECT_THAT(readiness.nextSteps(), testing::ElementsAre(NextStep::Retry));
}

class DailyLimit : public Rig {
public:
    void reachLimitAndWaitADay(const char* quotaId) {
        gemini.runsOutOf(quotaId, "1s", "2");
        ask("Hello");
        clock.advance(std::chrono::days(1));
    }
    QString summaryAfterAnAnswer() {
        gemini.says("Hello.");
        ask("Hello");
        return workspace->dailyRequests().summary();
    }
};

TEST_F(DailyLimit, IsRememberedUntilAnAnswerComesPastIt) {
    reachLimitAndWaitADay("GenerateRequestsPerDayPerProjectPerModel-FreeTier");
    EXPECT_EQ(workspace->dailyRequests().summary(), "");
    EXPECT_EQ(summaryAfterAnAnswer(), "1 of 2 requests today");
    EXPECT_EQ(summaryAfterAnAnswer(), "2 of 2 requests today");
    EXPECT_EQ(summaryAfterAnAnswer(), "3 requests today");
    clock.advance(std::chrono::days(1));
    EXPECT_EQ(summaryAfterAnAnswer(), "1 request today");
}

TEST_F(DailyLimit, IsForgottenWithItsKey) {
    reachLimitAndWaitADay("GenerateRequestsPerDayPerProjectPerModel-FreeTier");
    EXPECT_EQ(summaryAfterAnAnswer(), "1 of 2 requests today");
    ASSERT_TRUE(workspace->models().setKey({}));
    EXPECT_EQ(workspace->dailyRequests().summary(), "1 request today");
}

TEST_F(DailyLimit, OfTokensIsNotTakenForRequests) {
    reachLimitAndWaitADay("GenerateContentInputTokensPerModelPerDay-FreeTier");
    EXPECT_EQ(summaryAfterAnAnswer(), "1 request today");
}

TEST_F(NextSteps, NameWhatKeepsAMessageFromBeingSent) {
    open();
    EXPECT_THAT(workspace->readiness().obstacles().explanation, Says("connect to the editor"));
    connect();
    EXPECT_EQ(workspace->readiness().obstacles(), Obstacles());
    ASSERT_TRUE(workspace->models().setKey({}));
    EXPECT_THAT(workspace->readiness().obstacles().explanation, Says("API key"));
}

TEST_F(NextSteps, AKeyIsMissingOnlyOnceItHasBeenLookedFor) {
    open();
    connect();
    ASSERT_TRUE(workspace->models().setKey({}));
    workspace->models().expectKeys();
    EXPECT_EQ(workspace->readiness().obstacles(), Obstacles{.explanation = "Reading the stored key…"});
    workspace->models().start();
    waitUntil([&] { return workspace->readiness().obstacles().key; });
}

TEST_F(NextSteps, ASlowServerDoesNotHideThatTheEditorIsAway) {
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    editor.goAway();
    open();
    settings().setForThisRun(setting::servers,
                             {editor.url().toString(), QString("http://127.0.0.1:%1/mcp").arg(silent.serverPort())});
    ASSERT_TRUE(workspace->connections().connectServers());
    EXPECT_FALSE(workspace->readiness().obstacles().editor);
    waitUntil([&] { return workspace->readiness().obstacles().editor; });
    EXPECT_EQ(workspace->toolbox().status().state, LinkState::Connecting);
}

using OnlyAFile = Rig;

TEST_F(OnlyAFile, GivesTheTitleTheToolsAndTheWordsToSearch) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    connect();
    gemini.says("Read.");
    startTurn(UserMessage{.files = {{"Pasted text", "Run the automation tests"}}});
    awaitEnding();
    EXPECT_THAT(gemini.requests.at(0).declared(), testing::Contains(Says("RunTests")));
    const auto found = workspace->history().conversations().list("automation").value();
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found.front().title, "Run the automation tests");
}

class Drafting : public Rig {
public:
    void SetUp() override {
        connect();
        shown = std::make_unique<ShownConversation>(workspace->chat(), workspace->history(), clock,
                                                    workspace->permissions());
        draft = std::make_unique<Draft>(workspace->chat(), *shown, workspace->history().drafts());
        draft->takeTextFrom([this] { return typed; });
        QObject::connect(draft.get(), &Draft::textReplaced, [this](const QString& text) { typed = text; });
        draft->start();
    }

    QString typed;
    std::unique_ptr<ShownConversation> shown;
    std::unique_ptr<Draft> draft;
};

TEST_F(Drafting, AMessageThatCannotBeSentComesBackWithItsAttachments) {
    typed = "Read this";
    ASSERT_TRUE(draft->attach(TextFile{"long.txt", QString(1'000'000, 'x')}));
    EXPECT_THAT(draft->send(user).error().message, Says("longer than"));
    EXPECT_EQ(typed, "Read this");
    EXPECT_THAT(draft->attachments(), testing::SizeIs(1));
}

TEST_F(Drafting, ItStaysStoredUntilTheHistoryHoldsTheMessage) {
    settings().setForThisRun(setting::editorContext, true);
    gemini.says("Hello.");
    typed = "Hello";
    ASSERT_TRUE(draft->send(user));
    EXPECT_EQ(typed, "");
    draft->saveNow();
    EXPECT_EQ(workspace->history().drafts().text(0), "Hello");
    waitUntil([&] { return !workspace->chat().running(); });
    EXPECT_EQ(workspace->history().drafts().text(0), "");
}

TEST_F(Drafting, ItFollowsANewConversationThatACallByHandBegins) {
    typed = "Half a thought";
    call("get_current_level");
    EXPECT_EQ(workspace->history().drafts().text(workspace->chat().id()), "Half a thought");
}

using Reconnecting = ServersRig;

TEST_F(Reconnecting, AChangeOfServersWaitsForTheRunningTurn) {
    connect();
    workspace->connections().followSavedServers();
    gemini.stalls();
    startTurn(UserMessage{"Hello"});
    waitUntil([&] { return !gemini.requests.empty(); });
    ASSERT_TRUE(finish(workspace->savedServers().save(stdioStandIn("git", {"2025-11-25"}), {}, SecretPlace::File, {})));
    QCoreApplication::processEvents();
    EXPECT_TRUE(workspace->chat().running());
    EXPECT_EQ(workspace->toolbox().link("git"), nullptr);

    workspace->chat().cancel();
    waitUntil([&] { return workspace->toolbox().link("git") != nullptr; });
}

} // namespace
} // namespace callsheet::test
