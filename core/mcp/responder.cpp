#include "core/mcp/responder.h"

#include "core/base/text.h"
#include "core/mcp/messages.h"

namespace callsheet::mcp {
namespace {

Json elicitationBody(const ElicitationAnswer& answer, const Json& schema) {
    using enum ElicitationAnswer::Action;
    if (answer.action != Accept)
        return {{"result", {{"action", answer.action == Decline ? "decline" : "cancel"}}}};
    Json content = fieldsOf(answer.content);
    for (const auto& [name, property] : fieldsOf(member(schema, "properties")))
        if (!content.contains(name) && !member(property, "default").is_null())
            content[name] = property["default"];
    return {{"result", {{"action", "accept"}, {"content", std::move(content)}}}};
}

double amountAt(const Json& params, const char* key) {
    return member(params, key).is_number() ? params[key].get<double>() : 0;
}

} // namespace

Responder::Responder(Transport& transport, Hooks hooks) : m_transport(transport), m_hooks(std::move(hooks)) {
    transport.deliverTo({std::bind_front(&Responder::receive, this), m_hooks.logLine, m_hooks.serverGone});
}

Json Responder::beginCall() {
    m_progressToken = "call-" + std::to_string(++m_calls);
    return m_progressToken;
}

void Responder::endCall() {
    m_progressToken = nullptr;
    for (auto& [id, withdrawal] : m_unanswered)
        withdrawal.request_stop();
}

void Responder::receive(const Json& message) {
    constexpr size_t mostAtOnce = 32;
    const QString method = textAt(message, "method");
    const Json& params = member(message, "params");
    if (isRequest(message)) {
        if (m_unanswered.size() < mostAtOnce && !m_unanswered.contains(message["id"]))
            m_replies.add(reply(message));
    } else if (method == "notifications/progress") {
        if (!m_progressToken.is_null() && member(params, "progressToken") == m_progressToken)
            m_hooks.progressed({amountAt(params, "progress"), amountAt(params, "total"),
                                shortened(m_transport.secrets().masked(textAt(params, "message")), 300)});
    } else if (method == "notifications/cancelled") {
        if (const auto open = m_unanswered.find(member(params, "requestId")); open != m_unanswered.end())
            m_unanswered.extract(open).mapped().request_stop();
    } else if (method == "notifications/message") {
        const Json& data = member(params, "data");
        const QString line = textAt(params, "level") + ": " + (data.is_string() ? textOf(data) : toText(data));
        m_hooks.logLine(m_transport.secrets().masked(line));
    } else if (method.endsWith("/list_changed")) {
        m_hooks.listChanged(method.section('/', 1, 1));
    }
}

Task<> Responder::reply(Json request) {
    const Json id = request["id"];
    const TaskGroup::Member asking(m_replies, m_unanswered[id].get_token());
    Json body = co_await answer(request, asking.token());
    const Json response = rpcResponse(id, std::move(body));
    // Unless the server has cancelled its request, it waits for a response, even to a question that we withdrew.
    if (m_unanswered.contains(id) && !m_replies.token().stop_requested())
        co_await m_transport.send(response, m_replies.token());
    m_unanswered.erase(id);
}

Task<Json> Responder::answer(Json request, std::stop_token stop) {
    const QString method = textAt(request, "method");
    const Json& params = member(request, "params");
    if (method == "ping")
        co_return Json::object({{"result", Json::object()}});
    if (method != "elicitation/create")
        co_return refusalBody(unknownMethodCode, "Callsheet does not offer this method.");
    if (params.contains("mode") && params["mode"] != "form")
        co_return refusalBody(invalidParamsCode, "Callsheet offers only the form mode of elicitation.");

    const QString words = m_transport.secrets().masked(textAt(params, "message"));
    const Elicitation question{{}, shortened(words, 4000), member(params, "requestedSchema")};
    ElicitationAnswer given;
    if (m_hooks.elicit)
        given = co_await m_hooks.elicit(question, stop);
    if (stop.stop_requested())
        given.action = ElicitationAnswer::Action::Cancel;
    co_return elicitationBody(given, question.schema);
}

} // namespace callsheet::mcp
