#include "core/openai/request_writer.h"

#include "core/conversation/documents.h"
#include "core/openai/declaration.h"
#include "core/openai/request_parts.h"

namespace callsheet::openai {
namespace {

Json contentPart(const QString& text) {
    return {{"type", "text"}, {"text", text}};
}

Json contentPart(const Picture& picture) {
    const std::string data = dataUrlOf(picture);
    if (isPdf(picture))
        return {{"type", "file"}, {"file", {{"filename", "document.pdf"}, {"file_data", data}}}};
    return {{"type", "image_url"}, {"image_url", {{"url", data}}}};
}

/// Text alone goes as one string, which is all that some chat templates read.
Json userMessage(const UserInput& input) {
    QStringList texts;
    Json parts;
    for (const UserInput::Part& part : input.parts) {
        parts.push_back(std::visit([](const auto& value) { return contentPart(value); }, part));
        if (const auto* text = std::get_if<QString>(&part))
            texts += *text;
    }
    return {{"role", "user"}, {"content", texts.size() == std::ssize(input.parts) ? Json(texts.join("\n\n")) : parts}};
}

class MessageWriter {
public:
    MessageWriter(const ModelRequest& request, const QString& source, bool withAllReasoning)
        : m_request(request), m_source(source), m_withAllReasoning(withAllReasoning) {}

    void add(const UserInput& input) {
        m_messages.push_back(userMessage(input));
        m_answersWithCalls.clear();
    }

    void add(const EarlierAnswer& earlier) {
        const ModelAnswer& answer = *earlier.answer;
        m_ownAnswer = answer.provider == m_source;
        // A gateway's models have different makers, which do not take each other's signatures.
        const bool sameModel = m_ownAnswer && answer.model == m_request.model && !listOf(answer.parts).empty();
        static const Json none;
        const Json& original = sameModel ? answer.parts.front() : none;
        const auto& originalCalls = listOf(member(original, "tool_calls"));

        Json message = {{"role", "assistant"}, {"content", visibleText(answer)}};
        for (size_t index = 0; const CallRequest& call : callsIn(answer)) {
            Json written = {{"id", idOf(call, m_ownAnswer)}, {"type", "function"}, {"function", functionOf(call)}};
            if (index < originalCalls.size() && originalCalls[index].contains("extra_content"))
                written["extra_content"] = originalCalls[index]["extra_content"];
            message["tool_calls"].push_back(std::move(written));
            ++index;
        }
        if (m_withAllReasoning) {
            // An answer of another provider's, or one that Callsheet wrote, must have some reasoning too.
            const Json& own = m_ownAnswer && !listOf(answer.parts).empty() ? answer.parts.front() : none;
            message["reasoning_content"] =
                own.contains("reasoning_content") ? own["reasoning_content"] : Json("(none)");
        }
        if (!originalCalls.empty())
            m_answersWithCalls.emplace_back(m_messages.size(), &original);
        m_messages.push_back(std::move(message));
    }

    void add(const ResultsForModel& results) {
        for (const ResultForModel& result : results)
            m_messages.push_back(
                {{"role", "tool"}, {"tool_call_id", idOf(result.call, m_ownAnswer)}, {"content", outputOf(result)}});
        if (const UserInput pictures = picturesOf(results); !pictures.parts.empty())
            m_messages.push_back(userMessage(pictures));
    }

    Json finish() {
        restoreReasoning();
        return std::move(m_messages);
    }

private:
    /// Models need their reasoning back between the calls of one job. The newest goes first, while there is room.
    void restoreReasoning() {
        qsizetype room = m_request.reasoningBytes;
        for (auto answer = m_answersWithCalls.rbegin(); answer != m_answersWithCalls.rend(); ++answer)
            for (const char* field : {"reasoning_details", "reasoning_content", "reasoning"}) {
                const Json& reasoning = member(*answer->second, field);
                if (reasoning.is_null())
                    continue;
                room -= toBytes(reasoning).size();
                // Signed details are required, whatever their size.
                if (room >= 0 || reasoning.is_array())
                    m_messages[answer->first][field] = reasoning;
                break;
            }
    }

    const ModelRequest& m_request;
    const QString& m_source;
    bool m_withAllReasoning;
    Json m_messages = Json::array({{{"role", "system"}, {"content", m_request.instruction}}});
    /// Whether the latest answer came from this provider.
    bool m_ownAnswer = false;
    /// The answers with calls since the user last spoke: each one's index, and the message that the server sent for it.
    std::vector<std::pair<size_t, const Json*>> m_answersWithCalls;
};

} // namespace

Json writeRequest(const ModelRequest& request, const QString& source, bool withAllReasoning) {
    MessageWriter messages(request, source, withAllReasoning);
    for (const ModelMessage& message : request.messages)
        std::visit([&](const auto& value) { messages.add(value); }, message);
    Json body = {{"model", request.model}, {"stream", true}, {"stream_options", {{"include_usage", true}}}};
    body["messages"] = messages.finish();
    for (const DeclarationPtr& tool : request.tools)
        body["tools"].push_back(declare(*tool));
    return body;
}

} // namespace callsheet::openai
