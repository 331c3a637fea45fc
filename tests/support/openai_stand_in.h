#pragma once

#include "tests/support/gemini_stand_in.h"

namespace callsheet::test {

/// The kind of server whose routes, errors and way of streaming calls the stand-in imitates.
enum class ChatServer : std::uint8_t {
    Plain,    ///< Says nothing of its models, and cuts a long prompt in silence.
    Ollama,   ///< Whole calls, all with index 0. Cuts a long prompt in silence.
    LmStudio, ///< Errors that are only a text.
    LlamaCpp,
    Vllm,       ///< Errors with their fields at the top.
    OpenRouter, ///< Comments in the stream, signed reasoning, and a price.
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
    [[nodiscard]] QString url() const { return urlOf("/v1").toString(); }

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
    /// If set, every request must carry this key. Otherwise no request may carry a key.
    QByteArray key;
    /// The requests that were accepted.
    std::vector<ChatRequest> requests;
    /// Requests of any kind, accepted or not.
    int received = 0;

private:
    void handle(const demo::HttpCall& call) override;
    void complete(const demo::HttpCall& call);
    void refuse(const demo::HttpCall& call, int status, const QString& message,
                const QByteArray& moreHeaders = {}) const;
    [[nodiscard]] Json factsAt(const QByteArray& target) const;
    [[nodiscard]] QString tooLongMessage() const;

    std::deque<Reply> m_script;
    qint64 m_promptTokens = 0;
    int m_calls = 0;
};

} // namespace callsheet::test
