#include "core/model/cost.h"
#include "core/model/prices.h"
#include "tests/support/providers_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Not;
using enum Outcome;

class OddServer : public ProvidersRig {
public:
    void use(ChatServer server) {
        studio.server = server;
        chooseStudio();
    }
    TurnEnded askWithOneRetry(const QString& text) {
        connect();
        startTurn(UserMessage{text});
        clock.advance(awaitCountdown());
        return awaitEnding();
    }
    [[nodiscard]] bool hasLamp() {
        return std::ranges::count(editor.world().actors.all(), QString("Lamp"), &demo::Actor::label) > 0;
    }

    const ModelCall addLamp{"SceneTools_add_to_scene_from_class", lightNamed("Lamp")};
};

TEST_F(OddServer, ThatRefusesToolsInAChatGetsResponsesWithItsReasoning) {
    use(ChatServer::OpenAi);
    studio.calls({doorLabel, addLamp}).says("Done.").says("Bye.");
    EXPECT_EQ(ask("Add a lamp").ending, Ending::Answered);
    EXPECT_THAT(outcomes(), ElementsAre(Succeeded, Succeeded));
    EXPECT_EQ(visibleText(recorded<ModelAnswer>().back()), "Done.");
    EXPECT_THAT(toText(studio.requests.at(1).body["input"]), AllOf(Says("sealed-1"), Says("Door")));
    EXPECT_THAT(describeCost(costOf(workspace->chat().entries())), AllOf(Says("2 requests"), Says("(20 cached)")));
    ask("Thanks");
    EXPECT_THAT(toText(studio.requests.at(2).body["input"]), AllOf(Says("sealed-1"), Says("sealed-2")));
    EXPECT_EQ(std::ranges::count(models().choices(), QString("studio"), &ModelInfo::provider), 1);
}

TEST_F(OddServer, OfResponsesTakesOverAConversationAndHandsItBack) {
    gemini.calls({doorLabel}).says("A door.").says("Still a door.");
    ask("What is that?");
    use(ChatServer::OpenAi);
    studio.calls({addLamp}).says("Added.");
    EXPECT_EQ(ask("Add a lamp").ending, Ending::Answered);
    EXPECT_THAT(toText(studio.requests.at(0).body["input"]), AllOf(Says("function_call_output"), Says("A door.")));
    chooseGemini();
    workspace->conversationModel().allowCloud();
    EXPECT_EQ(ask("And now?").ending, Ending::Answered);
    EXPECT_THAT(gemini.requests.back().history(), AllOf(Says("Added."), Not(Says("sealed"))));
}

TEST_F(OddServer, OfResponsesRunsNoCallOfAnIncompleteOrFailedResponse) {
    use(ChatServer::OpenAi);
    const Json function = {{"name", addLamp.name}, {"arguments", toText(addLamp.arguments)}};
    studio.streams(Json::array({{{"tool_calls", Json::array({{{"id", "call_1"}, {"function", function}}})}}}),
                   "length");
    EXPECT_EQ(ask("Add a lamp").ending, Ending::CutShort);
    studio.replies([](const demo::HttpCall& call) {
        call.respond(200, "text/event-stream",
                     R"(data: {"type": "response.failed", "response": {"status": "failed", "error": )"
                     R"({"code": "insufficient_quota", "message": "Pay up."}}})"
                     "\n\n");
    });
    EXPECT_THAT(ask("Again").message, AllOf(Says("no credit"), Says("Pay up.")));
    EXPECT_FALSE(hasLamp());
}

TEST_F(OddServer, OfDeepSeekGetsAllItsReasoningInLaterTurnsAndAfterAnotherProvider) {
    gemini.calls({doorLabel}).says("A door.");
    ask("What is that?");
    use(ChatServer::DeepSeek);
    const QString longThought = QString("Think. ").repeated(1000);
    const Json call = {{"id", "call_1"}, {"function", {{"name", "list_toolsets"}, {"arguments", "{}"}}}};
    studio.streams(Json::array({{{"reasoning_content", longThought}}, {{"tool_calls", Json::array({call})}}}));
    studio.says("Listed.").says("Bye.");
    EXPECT_EQ(ask("List").ending, Ending::Answered);
    EXPECT_EQ(ask("Thanks").ending, Ending::Answered);
    EXPECT_TRUE(studio.requests.at(2).history().contains(longThought));
}

TEST_F(OddServer, OfAnthropicOrAzureIsFoundToTakeAGoodKeyAndNoOther) {
    open();
    studio.key = "the-studio-key";
    for (const ChatServer server : {ChatServer::Anthropic, ChatServer::Azure}) {
        studio.server = server;
        const ProviderConfig provider{.name = "Studio", .address = studio.url()};
        if (server == ChatServer::Azure)
            studio.says("Hello.");
        EXPECT_THAT(finish(models().testProvider(provider, QString(studio.key), {})).value_or(""), Says("Models: 1"));
        const auto refused = finish(models().testProvider(provider, QString("another-key"), {}));
        EXPECT_THAT(refused ? QString() : refused.error().message, Says("does not accept this API key"));
    }
    EXPECT_EQ(std::ranges::count(providerPresets(), QString("Claude"), &ProviderConfig::name), 1);
}

TEST_F(OddServer, IsAskedAgainForACallLeftInTheThoughtAfterAResult) {
    use(ChatServer::LmStudio);
    studio.calls({doorLabel}).streams(json(R"([{"reasoning_content": "Next <tool_call>\n<function=list_toolsets>"}])"));
    studio.calls({addLamp}).says("Done.");
    EXPECT_EQ(askWithOneRetry("Add a lamp").ending, Ending::Answered);
    EXPECT_TRUE(hasLamp());
}

TEST_F(OddServer, IsAskedAgainForACallInAnyMarkup) {
    use(ChatServer::Vllm);
    for (const char* text :
         {"<|tool_call>call:edit_actors{edits:[]}<tool_call|>",
          "<|channel|>commentary to=functions.edit_actors <|message|>{}",
          R"(I will do it. <tool_call>{"name": "anything", "arguments": {}}</tool_call>)",
          "Sure:\n```json\n{\"name\": \"edit_actors\", \"arguments\": {}}\n```", "Here:\nedit_actors({\"edits\": []})",
          "Fine.<｜tool▁calls▁begin｜>", "Fine. <｜DSML｜tool_calls>", "On it. [TOOL_CALLS]edit_actors[ARGS]{}"}) {
        studio.says(text).says("No call.");
        EXPECT_EQ(askWithOneRetry("Go").ending, Ending::Answered);
        EXPECT_EQ(visibleText(recorded<ModelAnswer>().back()), "No call.") << text;
    }
    for (const char* text :
         {"Qwen writes <tool_call> around a call.", "Gemma's is `<|tool_call>`.", "edit_actors (a tool) can do that.",
          "I would send:\n```\nedit_actors({\"edits\": []})\n```"}) {
        studio.says(text);
        ask("How?");
        EXPECT_EQ(visibleText(recorded<ModelAnswer>().back()), text);
    }
}

TEST_F(OddServer, HasAMarkerCutFromAToolsName) {
    use(ChatServer::Vllm);
    studio.calls(addLamp.name + "<|channel|>commentary", addLamp.arguments).says("Done.");
    ask("Add a lamp");
    EXPECT_TRUE(hasLamp());
    EXPECT_THAT(studio.requests.at(1).history(), Not(Says("<|")));
}

TEST_F(OddServer, OfOllamaLoadsItsModelOnlyForAMessageAndIsSentWhatFits) {
    studio.loaded = false;
    studio.contextTokens = 4096;
    use(ChatServer::Ollama);
    finish(models().testProvider(models().keyProvider(), std::nullopt, {})).value();
    EXPECT_FALSE(studio.loaded);
    studio.says("Hello.");
    EXPECT_EQ(ask("Hello").ending, Ending::Answered);
    EXPECT_LT(studio.requests.at(0).bytes, 3 * 4096);
    EXPECT_EQ(studio.requests.at(0).body["temperature"], 0.6);
    EXPECT_EQ(studio.requests.at(0).body["top_p"], 0.95);
    EXPECT_THAT(notices(), AllOf(Says("only 4096 tokens"), Says("slider")));
}

TEST_F(OddServer, HasNoAnswerToACutRequestRun) {
    for (const ChatServer server : {ChatServer::Plain, ChatServer::Ollama}) {
        studio.contextTokens = 2048;
        use(server);
        for (int answer = 0; answer < 4; ++answer)
            studio.calls({addLamp});
        EXPECT_THAT(ask("Add a lamp").message, Says("cut the request short"));
        EXPECT_FALSE(hasLamp());
    }
}

TEST_F(OddServer, IsNeverSentTheSameOverlongRequestTwice) {
    studio.contextTokens = 4096;
    use(ChatServer::Ollama);
    for (int answer = 0; answer < 4; ++answer)
        studio.fails(500, "no user query found in messages");
    EXPECT_THAT(ask("Hello").message, Says("too long"));
    for (size_t index = 1; index < studio.requests.size(); ++index)
        EXPECT_NE(studio.requests[index].body, studio.requests[index - 1].body);
}

TEST_F(OddServer, ThatRoutesForLlamaTellsTheContextOfTheModel) {
    use(ChatServer::LlamaRouter);
    EXPECT_TRUE(finish(models().prepare({}, Loading::Avoided)).model.contextAssumed);
    EXPECT_EQ(finish(models().prepare({})).model.contextTokens, studio.contextTokens);
    studio.contextInArguments = true;
    studio.contextTokens = 20'000;
    EXPECT_EQ(finish(models().prepare({}, Loading::Avoided)).model.contextTokens, 20'000);
}

TEST_F(OddServer, OfOpenRouterUsesTheCreditThatIsLeftAndExplainsItsDataPolicy) {
    use(ChatServer::OpenRouter);
    studio.affordableTokens = 30'000;
    studio.says("Hello.").fails(404, "No endpoints found matching your data policy (Free model training).");
    EXPECT_EQ(ask("Hello").ending, Ending::Answered);
    EXPECT_THAT(ask("Again").message, AllOf(Says("Callsheet itself asks"), Not(Says("no such model"))));
    studio.affordableTokens = 12;
    EXPECT_THAT(ask("More").message, Says("no credit left"));
}

TEST(Prices, CoverEveryListedModelAndEachAlias) {
    const Usage usage{.input = 2'000'000, .cached = 1'000'000, .output = 1'000'000};
    const auto price = [&](const char* model) { return priceOf(model, usage, QDate(2027, 1, 1)).value_or(0); };
    EXPECT_DOUBLE_EQ(price("gemini-helium"), 1.5 + 0.075 + 7.5);
    EXPECT_DOUBLE_EQ(price("gemini-3.7-flash"), 1.5 + 0.15 + 7.5);
    for (const char* alias : {"gemini-flash-latest", "gemini-flash-lite-latest", "gemini-pro-latest"})
        EXPECT_GT(price(alias), 0) << alias;
}

} // namespace
} // namespace callsheet::test
