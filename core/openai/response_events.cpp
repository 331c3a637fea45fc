#include "core/openai/response_events.h"

namespace callsheet::openai {
namespace {

Json chunkOf(const Json& delta, const Json& finishReason = {}) {
    return {{"choices", Json::array({{{"delta", delta}, {"finish_reason", finishReason}}})}};
}

} // namespace

Json ResponseEvents::asChunk(const Json& event) {
    const QString type = textAt(event, "type");
    if (type == "response.output_text.delta" || type == "response.refusal.delta") {
        m_hasText = true;
        return chunkOf({{"content", member(event, "delta")}});
    }
    if (type == "response.reasoning_summary_text.delta" || type == "response.reasoning_text.delta")
        return chunkOf({{"reasoning", member(event, "delta")}});
    if (type == "response.output_item.added" && member(member(event, "item"), "type") == "message" && m_hasText)
        return chunkOf({{"content", "\n\n"}});
    if (type == "response.output_item.done")
        return finishItem(member(event, "item"));
    if (type == "response.completed" || type == "response.incomplete" || type == "response.failed")
        return finishResponse(member(event, "response"));
    if (type == "error" || event.contains("error"))
        return {{"error", event.contains("error") ? event["error"] : event}};
    return Json::object();
}

Json ResponseEvents::finishItem(const Json& item) {
    m_items.push_back(item);
    if (member(item, "type") != "function_call")
        return Json::object();
    const Json function = {{"name", member(item, "name")}, {"arguments", member(item, "arguments")}};
    const Json call = {{"index", m_items.size()}, {"id", member(item, "call_id")}, {"function", function}};
    return chunkOf({{"tool_calls", Json::array({call})}});
}

Json ResponseEvents::finishResponse(const Json& response) {
    m_ended = true;
    const char* reason = member(response, "status") == "failed" ? "error" : "stop";
    if (member(response, "status") == "incomplete")
        reason =
            member(member(response, "incomplete_details"), "reason") == "content_filter" ? "content_filter" : "length";
    const Json& usage = member(response, "usage");
    Json chunk = chunkOf(Json::object(), reason);
    chunk["error"] = member(response, "error");
    chunk["usage"] = {{"prompt_tokens", member(usage, "input_tokens")},
                      {"prompt_tokens_details", member(usage, "input_tokens_details")},
                      {"completion_tokens", member(usage, "output_tokens")},
                      {"cost", member(usage, "cost")}};
    return chunk;
}

} // namespace callsheet::openai
