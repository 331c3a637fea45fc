#pragma once

#include "tests/support/gemini_stand_in.h"
#include "tests/support/responses_stand_in.h"

namespace callsheet::test {

/// The kind of server whose routes, errors and way of streaming calls the stand-in imitates.
enum class ChatServer : std::uint8_t {
    Plain,    ///< Says nothing of its models, and cuts a long prompt in silence.
    Ollama,   ///< Whole calls, all with index 0. Cuts a long prompt in silence.
    LmStudio, ///< Errors that are only a text.
    LlamaCpp,
    Vllm,        ///< Errors with their fields at the top.
    OpenRouter,  ///< Comments in the stream, signed reasoning, and a price.
    LlamaRouter, ///< llama.cpp with several models, whose plain `/props` has no context.
    OpenAi,      ///< Takes tools only through the Responses API.
    DeepSeek,    ///< Wants the reasoning of every earlier answer that made calls.
    Anthropic,   ///< Lists its models only for a key in its own header.
    Azure,       ///< One deployment, with no list.
};

struct ChatRequest {
    Json body;
    qsizetype bytes = 0;

    [[nodiscard]] QStringList declared() const;
    /// The contents of the messages with this role.
    [[nodiscard]] QStringList said(const char* role) const;
    [[nodiscard]] QString history() const { return toText(member(body, "messages")); }
};

/// An OpenAI-compatible server over a real socket, with the one model `tiny`. A request that any such server would
/// refuse gets a 400 and fails the test; so does one with no reply left in the script.
class OpenAiStandIn final : public demo::HttpServer {
public:
    using Reply = std::function<void(const demo::HttpCall&)>;

    OpenAiStandIn();
    [[nodiscard]] QString url() const { return urlOf(basePath()).toString(); }

    /// Each of these methods adds a reply to the script.
    OpenAiStandIn& says(const QString& text, const char* finishReason = "stop");
    /// Adds a reply that makes these calls after some reasoning.
    OpenAiStandIn& calls(const std::vector<ModelCall>& calls);
    OpenAiStandIn& calls(const QString& name, const Json& arguments = Json::object());
    /// Streams these deltas as they are.
    OpenAiStandIn& streams(const Json& deltas, const char* finishReason = "stop");
    OpenAiStandIn& fails(int status, const QString& message, const QByteArray& moreHeaders = {});
    OpenAiStandIn& replies(Reply reply);

    static QByteArray event(const Json& delta, const Json& finishReason = {});

    ChatServer server = ChatServer::LlamaCpp;
    qint64 contextTokens = 32'768;
    bool takesPictures = true;
    bool listsModels = true;
    /// Whether Ollama has loaded its model. Any request to the model loads it.
    bool loaded = true;
    /// For the router, whether the context stands in the model's arguments.
    bool contextInArguments = false;
    /// If set, OpenRouter refuses a request that allows a longer answer.
    qint64 affordableTokens = 0;
    /// If set, every request must carry this key. Otherwise no request may carry a key.
    QByteArray key;
    /// The requests that were accepted.
    std::vector<ChatRequest> requests;
    /// Requests of any kind, accepted or not.
    int received = 0;

private:
    void handle(const demo::HttpCall& call) override;
    void complete(const demo::HttpCall& call);
    void respond(const demo::HttpCall& call);
    void accept(const demo::HttpCall& call, QStringList violations);
    [[nodiscard]] QStringList ownFields() const;
    /// Refuses what only this kind of server refuses.
    [[nodiscard]] bool refusesInItsOwnWay(const demo::HttpCall& call, const Json& body) const;
    [[nodiscard]] QByteArray basePath() const {
        return server == ChatServer::Azure ? "/openai/deployments/tiny" : "/v1";
    }
    void refuse(const demo::HttpCall& call, int status, const QString& message,
                const QByteArray& moreHeaders = {}) const;
    [[nodiscard]] Json factsAt(const QByteArray& target) const;
    [[nodiscard]] QString tooLongMessage() const;

    std::deque<Reply> m_script;
    qint64 m_promptTokens = 0;
    int m_calls = 0;
    ResponsesJudge m_responses;
};

} // namespace callsheet::test
