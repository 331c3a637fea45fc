#include "core/gemini/answer_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/conversation/calls.h"
#include "core/gemini/failure.h"
#include "core/gemini/parts.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet::gemini {
namespace {

ModelFailure unusableAnswer(const Error& error) {
    return {error.fault == Fault::TooLarge ? FailureKind::Refused : FailureKind::Unavailable,
            QObject::tr("Gemini's answer cannot be used: %1. Try again, or ask for less at once.").arg(error.message)};
}

Usage usageFrom(const Json& metadata) {
    const auto count = [&](const char* key) { return integerOf(member(metadata, key)); };
    return {count("promptTokenCount"), count("cachedContentTokenCount"),
            count("candidatesTokenCount") + count("thoughtsTokenCount")};
}

/// Whether the text is a call in the notation that the models were trained on. A call mentioned in a sentence does not
/// count.
bool writesCallAsText(const QString& text) {
    static const QRegularExpression notation(
        R"(^[ \t]*+(?:```[ \t]*+|<)?tool_code(?:>|[ \t\r]*+$|[ \t]++print\())"
        R"(|(?:^[ \t]*+(?:\w++[ \t]*+=[ \t]*+)?|(?<!`)print\(\s*+|(?<!`)call:)default_api[.:][\w.-]++[ \t]*+[({])",
        QRegularExpression::MultilineOption);
    return text.contains(notation);
}

} // namespace

bool AnswerReader::feed(QByteArrayView bytes) {
    m_received += bytes.size();
    Result<QByteArrayList> events =
        m_received <= limits::messageBytes
            ? m_parser.feed(bytes)
            : fail(QObject::tr("it is larger than %1 MB").arg(limits::messageBytes >> 20), Fault::TooLarge);
    if (!events)
        m_failure = unusableAnswer(events.error());
    else
        for (const QByteArray& data : *events)
            take(data);
    return !m_failure;
}

void AnswerReader::take(const QByteArray& data) {
    if (m_failure)
        return;
    const auto chunk = parseJson(data);
    if (!chunk || chunk->contains("error")) {
        m_failure = chunk ? failureFrom(200, data) : unusableAnswer(chunk.error());
        return;
    }
    if (chunk->contains("usageMetadata"))
        m_answer.usage = usageFrom((*chunk)["usageMetadata"]);
    if (chunk->contains("modelVersion"))
        m_answer.modelVersion = textAt(*chunk, "modelVersion");
    for (const char* key : {"blockReasonMessage", "blockReason"})
        if (const QString reason = textAt(member(*chunk, "promptFeedback"), key); !reason.isEmpty())
            m_blockReason = reason;

    const auto& candidates = listOf(member(*chunk, "candidates"));
    if (candidates.empty())
        return;
    if (const QString reason = textAt(candidates.front(), "finishReason"); !reason.isEmpty())
        m_answer.finishReason = reason;
    for (const Json& part : listOf(member(member(candidates.front(), "content"), "parts"))) {
        // An empty part is the one thing that Gemini sends but will not take back.
        if (fieldsOf(part).empty())
            continue;
        addPart(m_answer, part);
        if (const QString text = textAt(part, "text"); !text.isEmpty())
            m_events(TextStreamed{text, member(part, "thought") == true});
    }
}

ModelReply AnswerReader::finish() {
    for (const QByteArray& data : m_parser.finish())
        take(data);
    m_answer.provider = providerName;
    const std::optional<ModelFailure> failure = m_failure ? m_failure : whyUnusable();
    return {m_answer, failure, failure ? QString() : explainFinish(m_answer.finishReason)};
}

std::optional<ModelFailure> AnswerReader::whyUnusable() const {
    if (const auto stray = parseJson(m_parser.strayText()); stray && stray->contains("error"))
        return failureFrom(200, m_parser.strayText());
    if (!m_blockReason.isEmpty())
        return ModelFailure{FailureKind::Blocked,
                            QObject::tr("Gemini blocked the request (%1). Reword it in a new conversation.")
                                .arg(shortened(m_blockReason, 200))};
    const QString& reason = m_answer.finishReason;
    if (reason.isEmpty())
        return ModelFailure{FailureKind::Unavailable,
                            QObject::tr("Gemini's answer broke off. Check the network and try again.")};
    if (reason == "MISSING_THOUGHT_SIGNATURE")
        return ModelFailure{FailureKind::SignaturesRejected, explainFinish(reason)};
    if (reason == "MALFORMED_RESPONSE")
        return ModelFailure{
            FailureKind::BadAnswer,
            QObject::tr("The model wrote an answer that cannot be read. Try again, or choose another model.")};
    if (reason == "STOP" && callsIn(m_answer).empty() && writesCallAsText(visibleText(m_answer)))
        return ModelFailure{FailureKind::BadAnswer,
                            QObject::tr("The model wrote a tool call as text, which is never run. Try again, "
                                        "or choose another model.")};
    if (reason == "MALFORMED_FUNCTION_CALL" || reason == "UNEXPECTED_TOOL_CALL")
        return ModelFailure{
            FailureKind::BadAnswer,
            QObject::tr("The model wrote a tool call that cannot be read. Try again, or choose another model.")};
    if (!visibleText(m_answer).trimmed().isEmpty() || !callsIn(m_answer).empty())
        return std::nullopt;
    if (reason == "STOP")
        return ModelFailure{FailureKind::EmptyAnswer,
                            QObject::tr("The model gave an empty answer. Try again, or choose another model.")};
    return ModelFailure{FailureKind::Blocked, explainFinish(reason)};
}

} // namespace callsheet::gemini
