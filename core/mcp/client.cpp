#include "core/mcp/client.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QObject>

namespace callsheet::mcp {
namespace {

constexpr Duration farewellTime{300};

Json rpcMessage(const QString& method, Json params) {
    Json message = {{"jsonrpc", "2.0"}, {"method", method}};
    if (!params.is_null())
        message["params"] = std::move(params);
    return message;
}

} // namespace

Task<Result<>> Client::initialize(std::stop_token stop) {
    static const QStringList versions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
    const Json params = {{"protocolVersion", versions.first()},
                         {"capabilities", Json::object()},
                         {"clientInfo", {{"name", "Callsheet"}, {"version", CALLSHEET_VERSION}}}};
    const auto result = co_await request("initialize", params, stop);
    if (!result)
        co_return fail(result.error());
    const QString version = textAt(*result, "protocolVersion");
    if (!versions.contains(version))
        co_return fail(QObject::tr("The server speaks MCP revision \"%1\". Callsheet speaks %2.")
                           .arg(shortened(version, 40), versions.join(", ")));
    m_transport->setProtocolVersion(version);

    const Json ready = rpcMessage("notifications/initialized", nullptr);
    const auto accepted = co_await m_transport->send(ready, stop);
    if (!accepted)
        co_return fail(accepted.error());
    co_return Result<>();
}

Task<Result<Json>> Client::listTools(std::stop_token stop) {
    Json tools = Json::array();
    Json params = Json::object();
    for (qsizetype pages = 0; std::max<qsizetype>(pages, std::ssize(tools)) <= limits::toolsPerServer; ++pages) {
        auto page = co_await request("tools/list", params, stop);
        if (!page)
            co_return page;
        if (member(*page, "tools").is_array())
            for (Json& tool : (*page)["tools"])
                tools.push_back(std::move(tool));
        const QString cursor = textAt(*page, "nextCursor");
        if (cursor.isEmpty() && std::ssize(tools) <= limits::toolsPerServer)
            co_return Result<Json>(std::move(tools));
        if (!cursor.isEmpty() && cursor == textAt(params, "cursor"))
            co_return fail(QObject::tr("The server's list of tools never ends: it repeats a page."));
        params["cursor"] = cursor;
    }
    co_return fail(QObject::tr("The server lists more than %L1 tools. Switch some off in its settings.")
                       .arg(limits::toolsPerServer),
                   Fault::TooLarge);
}

Task<Result<Json>> Client::callTool(QString name, Json arguments, std::stop_token stop) {
    return request("tools/call", {{"name", std::move(name)}, {"arguments", std::move(arguments)}}, std::move(stop));
}

Task<Result<Json>> Client::ping(std::stop_token stop) {
    return request("ping", nullptr, std::move(stop));
}

Task<Result<Json>> Client::request(QString method, Json params, std::stop_token stop) {
    if (stop.stop_requested())
        co_return cancelled();
    const qint64 id = ++m_lastId;
    Json message = rpcMessage(method, std::move(params));
    message["id"] = id;

    auto response = co_await m_transport->send(std::move(message), stop);
    if (!response) {
        if (response.error().fault == Fault::Cancelled && method == "tools/call")
            m_announcements.add(announceCancellation(id));
        co_return response;
    }
    if (const Json& error = member(*response, "error"); !error.is_null())
        co_return fail(QObject::tr("The server refused %1: %2").arg(method, shortened(textAt(error, "message"), 2000)));
    co_return Result<Json>(std::move((*response)["result"]));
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
    co_await m_transport->close(deadline.token());
}

} // namespace callsheet::mcp
