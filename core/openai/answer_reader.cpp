#include "core/openai/answer_reader.h"

#include "core/base/limits.h"
#include "core/conversation/calls.h"
#include "core/openai/call_markup.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet::openai {
namespace {

Usage usageFrom(const Json& usage) {
    const auto count = [](const Json& value) { return std::clamp<qint64>(integerOf(value), 0, 1'000'000'000); };
    Usage read{.input = count(member(usage, "prompt_tokens")),
               .cached = count(member(member(usage, "prompt_tokens_details"), "cached_tokens")),
               .output = count(member(usage, "completion_tokens"))};
    if (const Json& cost = member(usage, "cost"); cost.is_number() && cost >= 0)
        read.dollars = cost.get<double>();
    return read;
}

/// Mistral's models give a list of parts.
QString contentText(const Json& content) {
    QString text = textOf(content);
    for (const Json& part : listOf(content))
        text += textAt(part, "text");
    return text;
}

void appendTo(Json& text, const Json& more) {
    if (!text.is_string())
        text = "";
    if (more.is_string())
        text.get_ref<std::string&>() += more.get_ref<const std::string&>();
}

/// Some templates open `<think>` in the prompt, so that only its end is in the answer.
void separateUnopenedThought(std::vector<AnswerBlock>& blocks) {
    static const QRegularExpression closing(R"(^</think>[ \t]*$\s*)", QRegularExpression::MultilineOption);
    if (blocks.size() != 1 || blocks[0].kind != BlockKind::Text || blocks[0].text.contains("<think>"))
        return;
    const QString text = blocks[0].text;
    if (const auto end = closing.match(text); end.hasMatch())
        blocks = {{.kind = BlockKind::Thought, .text = text.left(end.capturedStart())},
                  {.kind = BlockKind::Text, .text = text.mid(end.capturedEnd())}};
}

QString whyStoppedEarly(const QString& reason) {
    if (reason == "length")
        return QObject::tr("The answer reached the model's length limit, or filled its context. Ask it to continue, "
                           "or for less at once.");
    if (reason == "content_filter")
        return QObject::tr("The provider's content filter stopped the answer. Ask in other words.");
    return {};
}

} // namespace

AnswerReader::AnswerReader(Failures failures, EventSink events, QStringList tools, Api api)
    : m_failures(std::move(failures)), m_events(std::move(events)), m_tools(std::move(tools)) {
    if (api == Api::Responses)
        m_response.emplace();
}

ModelFailure AnswerReader::unreadable(const Error& error) const {
    return {error.fault == Fault::TooLarge ? FailureKind::Refused : FailureKind::Unavailable,
            QObject::tr("The answer from %1 cannot be used: %2. Try again, or ask for less at once.")
                .arg(m_failures.provider, error.message)};
}

bool AnswerReader::feed(QByteArrayView bytes) {
    m_received += bytes.size();
    const Result<QByteArrayList> events =
        m_received <= limits::messageBytes
            ? m_parser.feed(bytes)
            : fail(QObject::tr("it is larger than %1 MB").arg(limits::messageBytes >> 20), Fault::TooLarge);
    if (!events)
        m_failure = unreadable(events.error());
    for (const QByteArray& data : events.value_or(QByteArrayList()))
        takeEvent(data);
    return !m_failure && !m_done;
}

void AnswerReader::takeEvent(const QByteArray& data) {
    m_done = m_done || data.trimmed() == "[DONE]";
    if (m_failure || m_done)
        return;
    auto chunk = parseJson(data);
    if (chunk && m_response) {
        chunk = m_response->asChunk(*chunk);
        m_done = m_response->ended();
    }
    if (!chunk || holdsError(*chunk)) {
        m_failure = chunk ? m_failures.explain(200, toBytes(*chunk)) : unreadable(chunk.error());
        return;
    }
    if (const Json& usage = member(*chunk, "usage"); usage.is_object())
        m_answer.usage = usageFrom(usage);
    const auto& choices = listOf(member(*chunk, "choices"));
    if (choices.empty())
        return;
    const Json& choice = choices.front();
    if (holdsError(choice))
        m_failure = m_failures.explain(200, toBytes(choice));
    if (const QString reason = textAt(choice, "finish_reason"); !reason.isEmpty())
        m_answer.finishReason = reason;
    // A server that does not stream gives the whole message.
    takeDelta(member(choice, choice.contains("delta") ? "delta" : "message"));
}

void AnswerReader::takeDelta(const Json& delta) {
    // A server that is changing from one name to the other sends the same text under both.
    for (const char* field : {"reasoning_content", "reasoning"})
        if (const QString thought = textAt(delta, field); !thought.isEmpty()) {
            appendTo(m_reasoning[field], delta[field]);
            addText({.text = thought, .thought = true});
            break;
        }
    for (const Json& detail : listOf(member(delta, "reasoning_details")))
        addReasoningDetail(detail);
    for (const TextStreamed& piece : m_thinkTags.feed(contentText(member(delta, "content")) + textAt(delta, "refusal")))
        addText(piece);
    for (const Json& piece : listOf(member(delta, "tool_calls")))
        if (!m_calls.add(piece))
            m_failure = unreadable({QObject::tr("it holds too many calls"), Fault::TooLarge});
}

void AnswerReader::addText(const TextStreamed& piece) {
    if (piece.text.isEmpty())
        return;
    const BlockKind kind = piece.thought ? BlockKind::Thought : BlockKind::Text;
    if (m_answer.blocks.empty() || m_answer.blocks.back().kind != kind)
        m_answer.blocks.push_back({.kind = kind});
    m_answer.blocks.back().text += piece.text;
    m_events(piece);
}

/// OpenRouter streams each signed piece of reasoning in parts, and wants it back whole.
void AnswerReader::addReasoningDetail(const Json& detail) {
    if (!detail.is_object())
        return;
    Json& details = m_reasoning["reasoning_details"];
    const bool continues = !details.empty() && !detail.contains("data") &&
                           member(details.back(), "type") == member(detail, "type") &&
                           member(details.back(), "index") == member(detail, "index");
    if (!continues) {
        details.push_back(detail);
        return;
    }
    for (const auto& [field, value] : fieldsOf(detail)) {
        if (field == "text" || field == "summary")
            appendTo(details.back()[field], value);
        else if (!isBlank(value))
            details.back()[field] = value;
    }
}

ModelReply AnswerReader::finish() {
    for (const QByteArray& data : m_parser.finish())
        takeEvent(data);
    // Text outside any event is a whole completion, a late error, or llama.cpp's `error:` line.
    if (const QByteArray stray = m_parser.strayText().trimmed(); stray.startsWith('{') || stray.startsWith("error:")) {
        m_done = false;
        takeEvent(stray.startsWith('{') ? stray : "{\"error\":" + stray.sliced(6) + '}');
        m_done = true;
    }
    addText(m_thinkTags.finish());
    separateUnopenedThought(m_answer.blocks);
    Json message = std::move(m_reasoning);
    message["role"] = "assistant";
    message["content"] = visibleText(m_answer);
    if (Json calls = m_calls.finish(m_answer); !calls.empty())
        message["tool_calls"] = std::move(calls);
    m_answer.parts = m_response ? m_response->items() : Json::array({std::move(message)});
    const std::optional<ModelFailure> failure = m_failure ? m_failure : whyUnusable();
    return {.answer = m_answer,
            .failure = failure,
            .cutShort = failure ? QString() : whyStoppedEarly(m_answer.finishReason)};
}

std::optional<ModelFailure> AnswerReader::whyUnusable() const {
    const QString& reason = m_answer.finishReason;
    if ((reason.isEmpty() && !m_done) || reason == "error" || reason == "abort")
        return ModelFailure{
            FailureKind::Unavailable,
            QObject::tr("The answer from %1 broke off. Check the server and the network, and try again.")
                .arg(m_failures.provider)};
    const std::vector<CallRequest> calls = callsIn(m_answer);
    const QString stoppedEarly = whyStoppedEarly(reason);
    if (std::ranges::any_of(calls, &QString::isEmpty, &CallRequest::name))
        return ModelFailure{
            FailureKind::BadAnswer,
            QObject::tr("The model wrote a tool call that cannot be read. Try again, or choose another model.")};
    // A call that is left inside the thought brings no other text. A thought may also recall a call, so only markup
    // counts.
    const QString text = visibleText(m_answer).trimmed();
    if (calls.empty() && stoppedEarly.isEmpty() &&
        (text.isEmpty() ? holdsCallAsText(thoughtText(m_answer), {}) : holdsCallAsText(text, m_tools)))
        return ModelFailure{FailureKind::BadAnswer,
                            QObject::tr("The model wrote a tool call as text, which is never run. Choose a model that "
                                        "is made for tools, and check that its server parses tool calls.")};
    if (!calls.empty() || !text.isEmpty())
        return std::nullopt;
    if (!stoppedEarly.isEmpty())
        return ModelFailure{FailureKind::Blocked, stoppedEarly};
    return ModelFailure{FailureKind::EmptyAnswer,
                        QObject::tr("The model gave an empty answer. Try again, or choose another model.")};
}

} // namespace callsheet::openai
