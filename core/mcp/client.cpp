#include "core/mcp/client.h"

#include "core/base/text.h"
#include "core/mcp/messages.h"
#include "core/mcp/paged_list.h"

#include <QObject>

namespace callsheet::mcp {
namespace {

Json namedParams(QString name, Json arguments) {
    return {{"name", std::move(name)}, {"arguments", std::move(arguments)}};
}

} // namespace

Client::Client(std::unique_ptr<Transport> transport, Clock& clock, Handshake handshake, Hooks hooks)
    : m_clock(clock), m_channel(std::move(transport), clock), m_session(m_channel, clock, handshake),
      m_responder(m_channel.transport(), std::move(hooks)) {}

Task<Result<>> Client::initialize(std::stop_token stop) {
    co_await m_listening.stop();
    co_await m_responder.stop();
    auto opened = co_await m_session.open(stop);
    co_return opened;
}

Task<> Client::close() {
    co_await m_listening.stop();
    co_await m_channel.close();
    co_await m_responder.stop();
}

Task<> Client::listen(std::stop_token stop) {
    if (m_session.stateless()) {
        m_listening.add(subscribe(m_listening.token()));
        co_return;
    }
    // A question sent before the stream is open would be lost, but some servers hold back its headers.
    std::stop_source opened;
    const std::function<void()> endWait = [opened]() mutable { opened.request_stop(); };
    const std::stop_callback<std::function<void()>> followStop(stop, endWait);
    m_listening.add(m_channel.transport().listen(endWait, m_listening.token()));
    co_await sleepFor(m_clock, std::chrono::seconds(1), opened.get_token());
}

Task<> Client::subscribe(std::stop_token stop) {
    Json params;
    for (const std::string kind : {"tools", "resources", "prompts"})
        if (member(member(m_session.capabilities(), kind), "listChanged") == true)
            params["notifications"][kind + "ListChanged"] = true;
    while (!params.is_null() && !stop.stop_requested()) {
        const auto ended = co_await request("subscriptions/listen", params, stop);
        if (ended || ended.error().fault != Fault::Lost)
            break;
        co_await sleepFor(m_clock, std::chrono::seconds(3), stop);
    }
}

Task<Result<Json>> Client::listTools(std::stop_token stop) {
    // Some servers have tools without announcing them, so only a server that announces something else is not asked.
    const Json& offered = m_session.capabilities();
    if (!offered.contains("tools") && (offered.contains("resources") || offered.contains("prompts")))
        co_return Result<Json>(Json::array());
    auto tools = co_await listAll("tools", stop);
    if (!tools)
        co_return fail(tools.error());
    m_toolListProblem = tools->problem;
    m_channel.transport().dropUncallableTools(tools->items);
    co_return Result<Json>(std::move(tools->items));
}

Task<Result<Json>> Client::listOffered(QString kind, std::stop_token stop) {
    if (!m_session.capabilities().contains(kind.toStdString()))
        co_return Result<Json>(Json::array());
    auto listed = co_await listAll(kind, stop);
    co_return listed.map([](WholeList& list) { return std::move(list.items); });
}

Task<Result<WholeList>> Client::listAll(const QString& kind, const std::stop_token& stop) {
    return readAllPages(kind, [this, kind, stop](const Json& params) { return request(kind + "/list", params, stop); });
}

Task<Result<Json>> Client::callTool(QString name, Json arguments, std::stop_token stop) {
    return request("tools/call", namedParams(std::move(name), std::move(arguments)), std::move(stop));
}

Task<Result<Json>> Client::callToolWithProgress(QString name, Json arguments, std::stop_token stop) {
    Json params = namedParams(name, std::move(arguments));
    params["_meta"]["progressToken"] = m_responder.beginCall();
    auto result = co_await request("tools/call", params, stop);
    m_responder.endCall();
    co_return result;
}

Task<Result<Json>> Client::readResource(QString uri, std::stop_token stop) {
    return request("resources/read", {{"uri", std::move(uri)}}, std::move(stop));
}

Task<Result<Json>> Client::getPrompt(QString name, Json arguments, std::stop_token stop) {
    return request("prompts/get", namedParams(std::move(name), std::move(arguments)), std::move(stop));
}

Task<Result<Json>> Client::ping(std::stop_token stop) {
    return request(m_session.stateless() ? "server/discover" : "ping", nullptr, std::move(stop));
}

Task<Result<Json>> Client::request(QString method, Json params, std::stop_token stop) {
    constexpr int mostRounds = 20;
    if (m_session.stateless())
        params["_meta"].update(Session::statelessMeta());
    for (int round = 0; round < mostRounds; ++round) {
        auto response = co_await m_channel.exchange(method, params, stop);
        if (!response) {
            // The server may have acted in an earlier round.
            if (round > 0 && response.error().fault == Fault::Unreachable)
                response.error().fault = Fault::Lost;
            co_return response;
        }
        if (const Json& error = member(*response, "error"); !error.is_null())
            co_return fail(QObject::tr("The server refused %1: %2").arg(method, errorText(error)));
        if (!response->contains("result"))
            co_return fail(QObject::tr("The server's answer holds neither a result nor an error."), Fault::Lost);
        Json result = std::move((*response)["result"]);
        const Json type = m_session.stateless() ? member(result, "resultType") : Json();
        if (type.is_null() || type == "complete")
            co_return Result<Json>(std::move(result));
        if (type != "input_required")
            co_return fail(QObject::tr("The server's answer has the resultType %1, which Callsheet does not know.")
                               .arg(shortened(toText(type), 80)),
                           Fault::Lost);
        auto answered = co_await withInput(params, result, stop);
        if (!answered)
            co_return answered;
        params = std::move(*answered);
    }
    co_return fail(QObject::tr("The server still asks for input after %1 rounds, so %2 was given up.")
                       .arg(QString::number(mostRounds), method));
}

Task<Result<Json>> Client::withInput(Json params, Json required, std::stop_token stop) {
    params.erase("inputResponses");
    params.erase("requestState");
    if (required.contains("requestState"))
        params["requestState"] = required["requestState"];
    for (const auto& wanted : fieldsOf(member(required, "inputRequests"))) {
        Json body = co_await m_responder.answer(wanted.second, stop);
        if (stop.stop_requested())
            co_return cancelled();
        if (body.contains("error"))
            co_return fail(QObject::tr("The server needs %1 to go on. %2")
                               .arg(shortened(textAt(wanted.second, "method"), 80), textAt(body["error"], "message")));
        params["inputResponses"][wanted.first] = std::move(body["result"]);
    }
    co_return Result<Json>(std::move(params));
}

} // namespace callsheet::mcp
