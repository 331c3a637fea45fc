#pragma once

#include "core/model/provider.h"
#include "core/net/sse_parser.h"
#include "core/openai/call_assembler.h"
#include "core/openai/failure.h"
#include "core/openai/response_events.h"
#include "core/openai/think_tags.h"

namespace callsheet::openai {

enum class Api : std::uint8_t { ChatCompletions, Responses };

/// Builds one answer from the bytes of its stream. Does no I/O. The answer's `parts` hold one assistant message, or a
/// response's items.
class AnswerReader {
public:
    /// `tools` are the names that the request declared.
    AnswerReader(Failures failures, EventSink events, QStringList tools = {}, Api api = Api::ChatCompletions);

    /// Takes the next bytes of the stream. Returns false once reading on is pointless.
    bool feed(QByteArrayView bytes);
    /// Call at the end of the stream: only then is it known whether the answer is whole.
    ModelReply finish();

private:
    void takeEvent(const QByteArray& data);
    void takeDelta(const Json& delta);
    void addText(const TextStreamed& piece);
    void addReasoningDetail(const Json& detail);
    [[nodiscard]] ModelFailure unreadable(const Error& error) const;
    [[nodiscard]] std::optional<ModelFailure> whyUnusable() const;

    Failures m_failures;
    EventSink m_events;
    QStringList m_tools;
    std::optional<ResponseEvents> m_response;
    SseParser m_parser;
    ThinkTags m_thinkTags;
    CallAssembler m_calls;
    qsizetype m_received = 0;
    bool m_done = false;
    ModelAnswer m_answer;
    /// The reasoning by the field that the server gave it in, since it must be sent back in that field.
    Json m_reasoning = Json::object();
    std::optional<ModelFailure> m_failure;
};

} // namespace callsheet::openai
