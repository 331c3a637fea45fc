#include "core/model/cost.h"
#include "tests/support/providers_rig.h"

#include <QBuffer>
#include <QImage>

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;
using testing::Not;
using enum Outcome;

Picture greyPicture() {
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return {"image/png", buffer.data()};
}

class EachChatServer : public ProvidersRig, public testing::WithParamInterface<ChatServer> {
public:
    void SetUp() override {
        studio.server = GetParam();
        chooseStudio();
    }
};

INSTANTIATE_TEST_SUITE_P(Compatible, EachChatServer,
                         testing::Values(ChatServer::Plain, ChatServer::Ollama, ChatServer::LmStudio,
                                         ChatServer::LlamaCpp, ChatServer::Vllm, ChatServer::OpenRouter));

TEST_P(EachChatServer, RunsParallelCallsAndGetsItsReasoningBackWithinTheJob) {
    studio.calls({doorLabel, {"SceneTools_add_to_scene_from_class", lightNamed("Lamp")}}).says("Done.").says("Bye.");
    EXPECT_EQ(ask("Add a lamp").ending, Ending::Answered);
    EXPECT_THAT(outcomes(), testing::ElementsAre(Succeeded, Succeeded));
    EXPECT_EQ(thoughtText(recorded<ModelAnswer>().at(0)), "Private musing.");
    EXPECT_THAT(studio.requests.at(1).said("tool").at(0), Says("Door"));
    EXPECT_THAT(studio.requests.at(1).history(), testing::AllOf(Says("Private musing."), Says("issued002")));
    EXPECT_EQ(studio.requests.at(1).history().contains("sealed"), GetParam() == ChatServer::OpenRouter);

    const QString cost = describeCost(costOf(workspace->chat().entries()));
    EXPECT_THAT(cost,
                testing::AllOf(Says("(20 cached)"), Says(GetParam() == ChatServer::OpenRouter ? "$0.50" : "free")));
    ask("Thanks");
    EXPECT_THAT(studio.requests.at(2).history(), Not(Says("musing")));
}

TEST_P(EachChatServer, TellsItsContextOrIsAssumedToHaveTheLeast) {
    const ModelInfo model = finish(models().prepare({})).model;
    EXPECT_EQ(model.contextAssumed, GetParam() == ChatServer::Plain);
    EXPECT_EQ(model.contextTokens, model.contextAssumed ? leastContextTokens : studio.contextTokens);
    EXPECT_EQ(models().contextWarning(), "");
}

TEST_P(EachChatServer, IsWarnedOfOnceIfItsContextIsTooSmall) {
    studio.contextTokens = GetParam() == ChatServer::Plain ? 4096 : 8192;
    if (GetParam() == ChatServer::Plain)
        studio.says("The answer to a request that was cut.").says("The answer to a smaller one, cut too.");
    studio.says("One.").says("Two.");
    EXPECT_EQ(ask("Hello").ending, Ending::Answered);
    EXPECT_EQ(ask("Again").ending, Ending::Answered);
    EXPECT_EQ(notices().count("OLLAMA_CONTEXT_LENGTH"), 1);
    EXPECT_THAT(notices(), Says(QString("only %1 tokens").arg(studio.contextTokens)));
}

TEST_P(EachChatServer, GetsPicturesOnlyIfItsModelTakesThem) {
    const UserMessage message{.text = "What is this?", .pictures = {greyPicture()}};
    studio.says("Grey.").says("No idea.");
    startTurn(message);
    EXPECT_EQ(awaitEnding().ending, Ending::Answered);
    EXPECT_THAT(studio.requests.at(0).history(), Says("data:image/png;base64,"));

    studio.takesPictures = false;
    startTurn(message);
    EXPECT_EQ(awaitEnding().ending, Ending::Answered);
    EXPECT_THAT(studio.requests.at(1).history(), Says("cannot see"));
    EXPECT_THAT(notices(), Says("takes no pictures"));
}

class ChatTurn : public ProvidersRig {
public:
    void SetUp() override { chooseStudio(); }
};

TEST_F(ChatTurn, SendsAResultsPictureAfterAllTheResults) {
    editor.results["get_label"] = {
        {"content", {{{"type", "image"}, {"data", QString(greyPicture().bytes.toBase64())}}}}};
    studio.calls({doorLabel, doorLabel}).says("Seen.");
    EXPECT_EQ(ask("Look").ending, Ending::Answered);
    EXPECT_EQ(studio.requests.at(1).said("user").last().count("data:image/"), 2);
}

TEST_F(ChatTurn, RunsNoCallWhoseArgumentsAreNotJsonAndTellsTheModel) {
    studio.streams(
        json(R"([{"tool_calls": [{"function": {"name": "SceneTools_find_actors", "arguments": "{name: "}}]}])"));
    studio.says("Sorry.");
    EXPECT_EQ(ask("Find").ending, Ending::Answered);
    EXPECT_THAT(outcomes(), testing::ElementsAre(NotRun));
    EXPECT_THAT(studio.requests.at(1).said("tool").at(0), Says("must be a JSON object"));
}

TEST_F(ChatTurn, WaitsAsLongAsRetryAfterSaysUnlessThatIsTooLong) {
    studio.fails(429, "Slow down.", "Retry-After: 17\r\n").fails(503, "Loading model", "Retry-After: 4\r\n");
    studio.fails(429, "Daily limit.", "Retry-After: 7200\r\n");
    startTurn(UserMessage{"Hello"});
    for (const Duration wait : {17s, 4s}) {
        EXPECT_EQ(awaitCountdown(), wait);
        clock.fireTimerIn(wait);
    }
    EXPECT_THAT(awaitEnding().message, testing::AllOf(Says("120 minutes"), Says("Daily limit.")));
    EXPECT_THAT(workspace->readiness().nextSteps(), testing::ElementsAre(NextStep::Retry));
}

TEST_F(ChatTurn, KeepsOnlyTheTextOfACancelledAnswer) {
    studio.replies([](const demo::HttpCall& call) {
        call.startStream("text/event-stream");
        call.write(OpenAiStandIn::event(json(R"({"content": "Half", "tool_calls": [{"function": {"name": "x"}}]})")));
    });
    startTurn(UserMessage{"Hello"});
    waitUntil([&] { return !events.empty() && std::holds_alternative<TextStreamed>(events.back()); });
    workspace->chat().cancel();
    EXPECT_EQ(awaitEnding().ending, Ending::Cancelled);
    studio.says("Fine.");
    EXPECT_EQ(ask("Go on").ending, Ending::Answered);
    EXPECT_EQ(studio.requests.at(1).said("assistant"), QStringList("Half"));
}

TEST_F(ChatTurn, SaysAtOnceThatALocalServerIsNotRunning) {
    studio.close();
    EXPECT_THAT(ask("Hello").message, Says("Start the model's server"));
}

TEST_F(ChatTurn, AConversationKeepsItsModelAndANewOneHasTheUsersOwn) {
    studio.says("Local.");
    ask("Secret");
    const QString local = models().chosen().id;
    ASSERT_TRUE(workspace->chat().open(0));
    chooseGemini();
    const QString cloud = models().chosen().id;

    ASSERT_TRUE(workspace->chat().open(1));
    EXPECT_EQ(models().chosen().id, local);
    ASSERT_TRUE(workspace->chat().open(0));
    EXPECT_EQ(models().chosen().id, cloud);
}

TEST_F(ChatTurn, ACorrectionDoesNotCarryALocalConversationToACloud) {
    studio.says("Local.");
    connect();
    QObject::connect(&workspace->chat(), &Chat::eventOccurred, [this](const Event& event) {
        const auto* recorded = std::get_if<Recorded>(&event);
        if (recorded == nullptr || recorded->entry->as<ModelAnswer>() == nullptr)
            return;
        chooseGemini();
        EXPECT_TRUE(workspace->chat().steer(UserMessage{"And this"}));
    });
    ask("Secret");
    EXPECT_FALSE(workspace->chat().running());
    EXPECT_TRUE(workspace->chat().correction()) << "It is kept for the user.";
    EXPECT_THAT(gemini.requests, testing::IsEmpty());
}

TEST_F(ChatTurn, ChangesProviderInBothDirectionsWithoutReasoningOrSignatures) {
    studio.streams(
        json(R"([{"reasoning": "Private musing.", "tool_calls": [{"function": {"name": "list_toolsets"}}]}])"));
    studio.says("Listed.");
    ask("List");
    chooseGemini();
    ConversationModel& model = workspace->conversationModel();
    EXPECT_THAT(workspace->chat().start(UserMessage{"Not sent"}, user).error().message,
                Says("all of it goes to Gemini"));
    model.allowCloud();
    gemini.fails(400);
    ask("Not answered");
    gemini.calls({doorLabel}).says("A door.");
    EXPECT_EQ(ask("What is that?").ending, Ending::Answered);
    EXPECT_THAT(gemini.requests.at(1).history(), testing::AllOf(Says("SceneTools"), Not(Says("musing"))));
    EXPECT_EQ(models().cloudNotice(workspace->chat().entries(), models().chosen()), "");

    chooseStudio();
    studio.says("Yes.");
    EXPECT_EQ(ask("Sure?").ending, Ending::Answered);
    EXPECT_THAT(studio.requests.at(2).said("tool").at(1), Says("Door"));
    for (const char* geminisOwn : {"Choosing the tools", "ignature", "call-"})
        EXPECT_THAT(studio.requests.at(2).history(), Not(Says(geminisOwn)));
}

TEST_F(ChatTurn, GivesOneServersReasoningToNoOtherEvenInMidJob) {
    studio.server = ChatServer::OpenRouter;
    studio.calls({doorLabel}).fails(402, "Insufficient credits");
    EXPECT_EQ(ask("Look").ending, Ending::BadKey);
    OpenAiStandIn other;
    ASSERT_TRUE(models().saveProvider({.name = "Other", .address = other.url()}));
    settings().set(setting::model, "other:tiny");
    other.says("A door.");
    EXPECT_EQ(resume().ending, Ending::Answered);
    EXPECT_THAT(other.requests.at(0).history(), testing::AllOf(Says("Door"), Not(Says("musing")), Not(Says("sealed"))));
}

} // namespace
} // namespace callsheet::test
