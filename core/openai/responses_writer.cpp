#include "core/openai/responses_writer.h"

#include "core/conversation/documents.h"
#include "core/openai/declaration.h"
#include "core/openai/request_parts.h"

namespace callsheet::openai {
namespace {

Json inputPart(const QString& text) {
    return {{"type", "input_text"}, {"text", text}};
}

Json inputPart(const Picture& picture) {
    if (isPdf(picture))
        return {{"type", "input_file"}, {"filename", "document.pdf"}, {"file_data", dataUrlOf(picture)}};
    return {{"type", "input_image"}, {"image_url", dataUrlOf(picture)}, {"detail", "auto"}};
}

/// Since nothing is stored, reasoning is of use only with its encrypted content, and only before the item that it led
/// to. Each call needs its own id, to be matched with its result.
bool canGoBackWhole(const ModelAnswer& answer) {
    const Json::array_t& items = listOf(answer.parts);
    const auto lacksContent = [](const Json& item) {
        return member(item, "type") == "reasoning" && isBlank(member(item, "encrypted_content"));
    };
    const std::vector<CallRequest> calls = callsIn(answer);
    const auto isCall = [](const Json& item) { return member(item, "type") == "function_call"; };
    return !items.empty() && member(items.back(), "type") != "reasoning" && std::ranges::none_of(items, lacksContent) &&
           std::ranges::count_if(items, isCall) == std::ssize(calls) &&
           std::ranges::none_of(calls, [](const CallRequest& call) { return call.id.is_null(); });
}

class InputWriter {
public:
    InputWriter(const QString& model, const QString& source) : m_model(model), m_source(source) {}

    void add(const UserInput& input) {
        Json content;
        for (const UserInput::Part& part : input.parts)
            content.push_back(std::visit([](const auto& value) { return inputPart(value); }, part));
        items.push_back({{"role", "user"}, {"content", std::move(content)}});
    }

    void add(const EarlierAnswer& earlier) {
        const ModelAnswer& answer = *earlier.answer;
        m_ownAnswer = answer.provider == m_source;
        if (m_ownAnswer && answer.model == m_model && earlier.signaturesAreValid && canGoBackWhole(answer)) {
            items.insert(items.end(), answer.parts.begin(), answer.parts.end());
            return;
        }
        if (const QString text = visibleText(answer); !text.isEmpty())
            items.push_back({{"role", "assistant"}, {"content", text}});
        for (const CallRequest& call : callsIn(answer)) {
            items.push_back(functionOf(call));
            items.back().update({{"type", "function_call"}, {"call_id", idOf(call, m_ownAnswer)}});
        }
    }

    void add(const ResultsForModel& results) {
        for (const ResultForModel& result : results)
            items.push_back({{"type", "function_call_output"},
                             {"call_id", idOf(result.call, m_ownAnswer)},
                             {"output", outputOf(result)}});
        if (const UserInput pictures = picturesOf(results); !pictures.parts.empty())
            add(pictures);
    }

    Json items = Json::array();

private:
    const QString& m_model;
    const QString& m_source;
    /// Whether the latest answer came from this provider.
    bool m_ownAnswer = false;
};

} // namespace

Json writeResponsesRequest(const ModelRequest& request, const QString& source) {
    InputWriter input(request.model, source);
    for (const ModelMessage& message : request.messages)
        std::visit([&](const auto& value) { input.add(value); }, message);
    Json body = {{"model", request.model},
                 {"instructions", request.instruction},
                 {"stream", true},
                 {"store", false},
                 {"include", Json::array({"reasoning.encrypted_content"})}};
    body["input"] = std::move(input.items);
    for (const DeclarationPtr& tool : request.tools) {
        Json function = declare(*tool)["function"];
        // A strict tool gets zeros for the arguments that the model meant to leave out, such as a location.
        function.update({{"type", "function"}, {"strict", false}});
        body["tools"].push_back(std::move(function));
    }
    return body;
}

} // namespace callsheet::openai
