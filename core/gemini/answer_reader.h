#pragma once

#include "core/model/provider.h"
#include "core/net/sse_parser.h"

namespace callsheet::gemini {

/// Builds one answer from the bytes of its stream. Does no I/O.
class AnswerReader {
public:
    explicit AnswerReader(EventSink events) : m_events(std::move(events)) {}

    /// Takes the next bytes of the stream. Returns false once reading on is pointless.
    bool feed(QByteArrayView bytes);
    /// Call at the end of the stream: only then is it known whether the answer is whole.
    ModelReply finish();

private:
    void take(const QByteArray& data);
    [[nodiscard]] std::optional<ModelFailure> whyUnusable() const;

    EventSink m_events;
    SseParser m_parser;
    qsizetype m_received = 0;
    ModelAnswer m_answer;
    QString m_blockReason;
    std::optional<ModelFailure> m_failure;
};

} // namespace callsheet::gemini
