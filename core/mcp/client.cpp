#include "core/mcp/client.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/mcp/messages.h"

#include <QObject>

namespace callsheet::mcp {
namespace {

constexpr Duration farewellTime{300};

Json namedParams(QString name, Json arguments) {
    return {{"name", std::move(name)}, {"arguments", std::move(arguments)}};
}

} // namespace

Client::Client(std::unique_ptr<Transport> transport, Clock& clock, Opening opening, Hooks hooks)
    : m_transport(std::move(transport)), m_clock(clock), m_opening(opening),
      m_responder(*m_transport, std::move(hooks)) {}

bool Client::stateless() const {
    return m_revision == statelessRevision;
}

Task<Result<Json>> Client::listTools(std::stop_token stop) {
    // Some servers have tools without announcing them, so only those that announce something else are spared.
    if (!m_capabilities.contains("tools") &&
        (m_capabilities.contains("resources") || m_capabilities.contains("prompts")))
        co_return Result<Json>(Json::array());
    auto tools = co_await listAll("tools", stop);
    if (tools)
        m_transport->screenTools(*tools);
    co_return tools;
}

Task<Result<Json>> Client::listOffered(QString kind, std::stop_token stop) {
    Result<Json> listed(Json::array());
    if (m_capabilities.contains(kind.toStdString()))
        listed = co_await listAll(kind, stop);
    co_return listed;
}

Task<Result<Json>> Client::listAll(QString kind, std::stop_token stop) {
    const QString method = kind + "/list";
    const std::string key = kind.toStdString();
    Json items = Json::array();
    Json params = Json::object();
    for (qsizetype pages = 0; std::max<qsizetype>(pages, std::ssize(items)) <= limits::toolsPerServer; ++pages) {
        auto page = co_await request(method, params, stop);
        if (!page)
            co_return page;
        if (member(*page, key).is_array())
            for (Json& item : (*page)[key])
                items.push_back(std::move(item));
        const QString cursor = textAt(*page, "nextCursor");
        if (cursor.isEmpty() && std::ssize(items) <= limits::toolsPerServer)
            co_return Result<Json>(std::move(items));
        if (!cursor.isEmpty() && cursor == textAt(params, "cursor"))
            co_return fail(QObject::tr("The server's list of %1 never ends: it repeats a page.").arg(kind));
        params["cursor"] = cursor;
    }
    co_return fail(QObject::tr("The server lists more than %L1 %2. Switch some off in its settings.")
                       .arg(limits::toolsPerServer)
                       .arg(kind),
                   Fault::TooLarge);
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
    return request(stateless() ? "server/discover" : "ping", nullptr, std::move(stop));
}

Task<Result<Json>> Client::request(QString method, Json params, std::stop_token stop) {
    constexpr int mostRounds = 20;
    if (stateless())
        params["_meta"].update(statelessMeta());
    for (int round = 0; round < mostRounds; ++round) {
        auto response = co_await exchange(method, params, stop);
        if (!response) {
            // The server may have acted in an earlier round.
            if (round > 0 && response.error().fault == Fault::Unreachable)
                response.error().fault = Fault::Lost;
            co_return response;
        }
        if (const Json& error = member(*response, "error"); !error.is_null())
            co_return fail(
                QObject::tr("The server refused %1: %2").arg(method, shortened(textAt(error, "message"), 2000)));
        Json result = std::move((*response)["result"]);
        if (!stateless() || member(result, "resultType") != "input_required")
            co_return Result<Json>(std::move(result));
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

Task<Result<Json>> Client::exchange(QString method, Json params, std::stop_token stop) {
    if (stop.stop_requested())
        co_return cancelled();
    const qint64 id = ++m_lastId;
    Json message = rpcMessage(method, std::move(params));
    message["id"] = id;

    auto response = co_await m_transport->send(std::move(message), stop);
    if (!response && response.error().fault == Fault::Cancelled && method == "tools/call" &&
        !m_transport->cancelsByHangingUp())
        m_announcements.add(announceCancellation(id));
    co_return response;
}

Task<> Client::announceCancellation(qint64 id) {
    const Json message = rpcMessage("notifications/cancelled", {{"requestId", id}});
    const Deadline deadline(m_clock, std::chrono::seconds(5), m_announcements.token());
    ++m_announcing;
    co_await m_transport->send(message, deadline.token());
    --m_announcing;
    m_announced.notify();
}

Task<> Client::close() {
    const Deadline deadline(m_clock, farewellTime, {});
    while (m_announcing > 0 && !deadline.expired())
        co_await m_announced.wait(deadline.token());
    co_await m_announcements.stop();
    co_await m_listening.stop();
    co_await m_transport->close(deadline.token());
    co_await m_responder.stop();
}

} // namespace callsheet::mcp
