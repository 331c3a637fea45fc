#include "core/openai/address.h"
#include "core/openai/answer_reader.h"
#include "tests/support/environment.h"
#include "tests/support/openai_stand_in.h"

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;

/// A byte at a time, which is the worst that a network can do.
ModelReply readChatStream(const QByteArray& stream, std::vector<TextStreamed>* streamed = nullptr) {
    openai::AnswerReader reader({"Studio", "the-secret-key"}, [streamed](const Event& event) {
        if (streamed != nullptr)
            streamed->push_back(std::get<TextStreamed>(event));
    });
    for (qsizetype at = 0; at < stream.size() && reader.feed(stream.mid(at, 1));)
        ++at;
    return reader.finish();
}

QByteArray streamOfDeltas(const Json& deltas, const Json& finishReason = "stop") {
    QByteArray stream;
    for (const Json& delta : deltas)
        stream += OpenAiStandIn::event(delta);
    return stream + OpenAiStandIn::event(Json::object(), finishReason) + "data: [DONE]\n\n";
}

QByteArray streamOfText(const QStringList& pieces, const Json& finishReason = "stop") {
    Json deltas = Json::array();
    for (const QString& piece : pieces)
        deltas.push_back({{"content", piece}});
    return streamOfDeltas(deltas, finishReason);
}

/// Each piece is `[index, id, name, arguments]`, with null for what is left out. Gives `id name arguments`.
QStringList callsFromPieces(const char* pieces) {
    Json deltas;
    for (const Json& piece : json(pieces)) {
        Json call = {{"index", piece[0]}, {"id", piece[1]}};
        call["function"] = {{"name", piece[2]}, {"arguments", piece[3]}};
        deltas.push_back({{"tool_calls", Json::array({call})}});
    }
    QStringList calls;
    for (const CallRequest& call : callsIn(readChatStream(streamOfDeltas(deltas)).answer))
        calls += (textOf(call.id) + ' ' + call.name + ' ' + toText(call.arguments)).trimmed();
    return calls;
}

TEST(ChatStream, TakesWhatComesBeforeALoneEndOfThinkingAsThought) {
    const ModelAnswer answer = readChatStream(streamOfText({"Private\n</th", "ink>\n\nHello"})).answer;
    EXPECT_EQ(visibleText(answer), "Hello");
    EXPECT_THAT(toText(answer.parts), testing::Not(Says("Private")));
}

TEST(ChatStream, MasksAKeyThatAnErrorWritesWithEscapes) {
    const openai::Failures failures{"Studio", "the/secret/key"};
    EXPECT_THAT(failures.explain(401, R"({"error": "Bad key the\/secret\/key"})").message,
                testing::AllOf(Says("Bad key [secret]"), testing::Not(Says("/"))));
}

TEST(ChatStream, PutsCallsTogetherHoweverTheServerCutsThem) {
    const std::vector<std::tuple<const char*, const char*, QStringList>> cases{
        {"interleaved",
         R"([[0, "a", "f", "{\"x\""], [1, "b", "g", ""], [0, null, null, ":1}"], [1, null, null, "{}"]])",
         {R"(a f {"x":1})", "b g {}"}},
        {"one index for all", R"([[0, "a", "f", "{}"], [0, "b", "f", "{}"]])", {"a f {}", "b f {}"}},
        {"no index",
         R"([[null, "a", "f", "{\"x\":"], [null, null, null, "1}"], [null, "b", "g", ""]])",
         {R"(a f {"x":1})", "b g {}"}},
        {"neither index nor id",
         R"([[null, null, "f", "{\"x\":1}"], [null, null, "f", "{\"x\":1}"], [null, null, "g", ""]])",
         {R"(f {"x":1})", R"(f {"x":1})", "g {}"}},
        {"one id for all", R"([[0, "a", "f", "{}"], [1, "a", "f", "{}"]])", {"a f {}", "f {}"}},
        {"the name in every piece",
         R"([[0, "a", "f", "{\"x\":"], [0, "a", "f", "{\"y\":\"}{\"}}"], [0, "a", "f", ""]])",
         {R"(a f {"x":{"y":"}{"}})"}},
        {"a new id in every piece", R"([[0, "a", "f", "{\"x\":"], [0, "b", "", "1}"]])", {R"(a f {"x":1})"}},
        {"the name in pieces", R"([[0, "a", "get_", ""], [0, null, "label", "{}"]])", {"a get_label {}"}},
        {"a placeholder first", R"([[0, "a", "f", "{}"], [0, null, null, "{\"x\":1}"]])", {R"(a f {"x":1})"}},
        {"the whole call again",
         R"([[0, "a", "f", "{\"x\""], [0, null, null, ":1}"], [0, "a", "f", "{\"x\":1}"]])",
         {R"(a f {"x":1})"}},
        {"again, as an object", R"([[0, "a", "f", "{\"x\": 1}"], [0, "a", "f", {"x": 1}]])", {R"(a f {"x":1})"}},
        {"again, with no id", R"([[0, null, "f", {"x": 1}], [0, null, "f", {"x": 1}]])", {R"(f {"x":1})"}},
        {"a placeholder, and the name again",
         R"([[0, "a", "f", "{}"], [0, "a", "f", "{\"x\":"], [0, "a", "f", "1}"]])",
         {R"(a f {"x":1})"}},
        {"no arguments, then another",
         R"([[null, null, "f", ""], [null, null, "g", {"x": 1}]])",
         {"f {}", R"(g {"x":1})"}},
        {"an object, not a string", R"([[0, "a", "f", {"x": 1}]])", {R"(a f {"x":1})"}},
        {"encoded twice", R"([[0, "a", "f", "\"{\\\"x\\\":1}\""]])", {R"(a f {"x":1})"}},
        {"not JSON", R"([[0, "a", "f", "{x: 1"]])", {R"(a f "{x: 1")"}}};
    for (const auto& [oddity, pieces, expected] : cases)
        EXPECT_EQ(callsFromPieces(pieces).join('|'), expected.join('|')) << oddity;
}

TEST(ChatStream, KeepsReasoningApartFromTheAnswer) {
    for (const QByteArray& stream :
         {streamOfDeltas(json(R"([{"reasoning_content": "Hm < 2."}, {"content": "It is <think>."}])")),
          streamOfDeltas(json(R"([{"reasoning": "Hm < 2.", "reasoning_content": "Hm < 2."},
                                  {"content": [{"type": "text", "text": "It is <think>."}]}])")),
          streamOfText({"\n<th", "ink>Hm <", " 2.</th", "ink>\n", "\nIt is <think>."})}) {
        std::vector<TextStreamed> streamed;
        const ModelReply reply = readChatStream(stream, &streamed);
        EXPECT_EQ(thoughtText(reply.answer), "Hm < 2.");
        EXPECT_EQ(visibleText(reply.answer), "It is <think>.");
        EXPECT_TRUE(streamed.front().thought);
        EXPECT_FALSE(streamed.back().thought);
    }
}

TEST(ChatStream, TakesAnAnswerThatEndsInEitherWayOrDoesNotStream) {
    const QByteArray text = OpenAiStandIn::event({{"content", "Hello"}});
    for (const QByteArray& stream :
         {QByteArray(text + "data: [DONE]\n\n"), QByteArray(text + OpenAiStandIn::event(Json::object(), "stop")),
          QByteArray(R"({"choices": [{"message": {"content": "Hello"}, "finish_reason": "stop"}]})")}) {
        const ModelReply reply = readChatStream(stream);
        EXPECT_FALSE(reply.failure.has_value());
        EXPECT_EQ(visibleText(reply.answer), "Hello");
    }
    EXPECT_THAT(readChatStream(streamOfText({"Half"}, "length")).cutShort, Says("length limit"));
}

TEST(ChatStream, SaysWhyAnAnswerCannotBeUsed) {
    using enum FailureKind;
    const QByteArray text = OpenAiStandIn::event({{"content", "Hello"}});
    const std::vector<std::pair<QByteArray, FailureKind>> cases{
        {text, Unavailable},
        {"<html>Sign in to the network</html>", Unavailable},
        {text + R"(data: {"error": {"code": 429, "message": "Slow, the-secret-key"}})" + "\n\n", RateLimited},
        {text + R"(data: {"choices": [{"error": {"code": 502, "message": "Gone"}}]})" + "\n\n", Unavailable},
        {"error: {\"code\": 400, \"message\": \"exceeds the available context size\"}\n\ndata: [DONE]\n\n", TooLong},
        {streamOfText({}), EmptyAnswer},
        {streamOfText({"<think>On and on"}, "length"), Blocked},
        {streamOfText({"Sure.\n<tool_call>\n{}"}), BadAnswer},
        {streamOfText({R"({"name": "delete_actors", "arguments": {}})"}), BadAnswer}};
    for (const auto& [stream, kind] : cases) {
        const ModelFailure failure = readChatStream(stream).failure.value_or(ModelFailure{Cancelled});
        EXPECT_EQ(failure.kind, kind) << stream.toStdString();
        EXPECT_THAT(failure.message, testing::Not(Says("the-secret-key")));
    }
    EXPECT_FALSE(readChatStream(streamOfText({"Some models write <tool_call> as text."})).failure.has_value());
}

TEST(ChatErrors, AreToldApartByTheirWords) {
    using enum FailureKind;
    const std::vector<std::tuple<int, const char*, FailureKind>> cases{
        {404, R"({"error": {"message": "model \"qwen\" not found, try pulling it first"}})", NeedsOtherModel},
        {400, R"({"error": {"message": "registry.ollama.ai/library/gemma does not support tools"}})", NeedsOtherModel},
        {400, R"({"object": "error", "message": "\"auto\" tool choice requires --tool-call-parser to be set"})",
         NeedsOtherModel},
        {500, R"({"error": {"message": "image input is not supported - hint: provide the mmproj"}})", PicturesRefused},
        {404, R"({"error": {"message": "No endpoints found that support image input", "code": 404}})", PicturesRefused},
        {500, R"({"error": {"message": "error parsing tool call: raw='{'"}})", BadAnswer},
        {429, R"({"error": {"message": "Check your plan", "code": "insufficient_quota"}})", BadKey},
        {402, R"({"error": {"message": "Insufficient credits", "code": 402}})", BadKey},
        {503, R"({"error": {"message": "Loading model", "code": 503}})", Unavailable},
        {404, "404 page not found", Refused},
        {307, "", Refused}};
    for (const auto& [status, body, kind] : cases)
        EXPECT_EQ(openai::Failures{"Studio"}.explain(status, body).kind, kind) << body;
}

TEST(ChatErrors, RetryAfterIsSecondsOrADate) {
    const QDateTime now = QDateTime::fromString("2026-10-21T07:27:30Z", Qt::ISODate);
    EXPECT_EQ(openai::parseRetryAfter("7", now), 7s);
    EXPECT_EQ(openai::parseRetryAfter("Wed, 21 Oct 2026 07:28:00 GMT", now), 30s);
    EXPECT_EQ(openai::parseRetryAfter("soon", now), 0s);
}

TEST(ChatAddress, IsCompletedFromHowPeopleWriteIt) {
    const std::map<QString, QString> cases{{" localhost:11434 ", "http://localhost:11434/v1"},
                                           {"http://10.0.0.5:8000/v1/", "http://10.0.0.5:8000/v1"},
                                           {"models.example/api/v1/chat/completions", "https://models.example/api/v1"}};
    for (const auto& [typed, meant] : cases)
        EXPECT_EQ(openai::baseUrl(typed).value().toString(), meant);
    EXPECT_FALSE(openai::baseUrl("ftp://models.example"));
    EXPECT_THAT(openai::baseUrl("https://me:hunter2@models.example").error().message, testing::Not(Says("hunter2")));
}

TEST(ChatAddress, IsLocalOnlyOnAPrivateNetwork) {
    for (const char* address : {"http://[::1]:1/v1", "http://192.168.1.9/v1", "http://gpu-box/v1", "http://gpu.local"})
        EXPECT_TRUE(openai::runsLocally(QUrl(address), "qwen3:8b")) << address;
    for (const char* address : {"https://models.example/v1", "http://203.0.113.9/v1", "http://[2001:db8::1]/v1"})
        EXPECT_FALSE(openai::runsLocally(QUrl(address), "qwen3:8b")) << address;
    EXPECT_FALSE(openai::runsLocally(QUrl("http://localhost:11434/v1"), "gpt-oss:120b-cloud"));
}

} // namespace
} // namespace callsheet::test
