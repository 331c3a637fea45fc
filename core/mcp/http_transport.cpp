#include "core/mcp/http_transport.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/net/sse_parser.h"

namespace callsheet::mcp {
namespace {

bool respondsTo(const Json& message, const Json& id) {
    return member(message, "id") == id && (message.contains("result") || message.contains("error"));
}

// Ends on the frame with our id: Unreal 5.8.0 leaves the stream open after it.
Task<Result<Json>> readEventStream(HttpExchange& exchange, Json id, std::stop_token stop) {
    SseParser parser;
    for (bool ended = false; !ended;) {
        const auto bytes = co_await exchange.read(stop);
        if (!bytes)
            co_return fail(bytes.error());
        ended = bytes->isEmpty();
        const Result<QByteArrayList> events = ended ? parser.finish() : parser.feed(*bytes);
        if (!events)
            co_return fail(events.error());
        for (const QByteArray& event : *events) {
            auto message = co_await parseJsonSmoothly(event, stop);
            if (message ? respondsTo(*message, id) : !ended)
                co_return message;
        }
    }
    co_return fail(QObject::tr("the stream ended before the answer"));
}

Task<Result<Json>> readJsonBody(HttpExchange& exchange, Json id, std::stop_token stop) {
    const auto body = co_await exchange.readAll(stop);
    if (!body)
        co_return fail(body.error());
    auto message = co_await parseJsonSmoothly(*body, stop);
    if (message && !respondsTo(*message, id))
        co_return fail(QObject::tr("it is not the MCP answer to this request"));
    co_return message;
}

} // namespace

HttpRequest HttpTransport::requestFor(const QByteArray& method, const QByteArray& body) const {
    HttpRequest request{method, m_url, {{"Accept", "application/json, text/event-stream"}}, body};
    if (!body.isEmpty())
        request.headers["Content-Type"] = "application/json";
    if (!m_session.isEmpty())
        request.headers["Mcp-Session-Id"] = m_session;
    if (!m_version.isEmpty())
        request.headers["MCP-Protocol-Version"] = m_version;
    return request;
}

Task<Result<Json>> HttpTransport::send(Json message, std::stop_token stop) {
    const bool opensSession = member(message, "method") == "initialize";
    if (opensSession) {
        m_session.clear();
        m_version.clear();
    }
    HttpExchange exchange(requestFor("POST", toBytes(message)));
    const auto status = co_await exchange.status(stop);
    if (!status)
        co_return fail(explain(status.error()));
    if (*status >= 300) {
        auto refusal = co_await readRefusal(exchange, *status, stop);
        co_return refusal;
    }
    if (opensSession)
        m_session = exchange.header("Mcp-Session-Id");
    if (!message.contains("id"))
        co_return Result<Json>();

    const bool streamed = exchange.header("Content-Type").toLower().startsWith("text/event-stream");
    const auto read = streamed ? readEventStream : readJsonBody;
    auto response = co_await read(exchange, member(message, "id"), stop);
    if (!response)
        co_return fail(explain(response.error()));
    co_return response;
}

Task<Result<Json>> HttpTransport::readRefusal(HttpExchange& exchange, int status, std::stop_token stop) {
    const auto read = co_await exchange.readAll(stop);
    const QByteArray body = read.value_or(QByteArray());
    const QString address = m_url.toDisplayString();
    if (status == 404 && (m_session.isEmpty() || body.contains("route_handler_not_found")))
        co_return fail(QObject::tr("Something listens at %1, but no MCP server. Check the path, or run "
                                   "ModelContextProtocol.StartServer in the editor's console.")
                           .arg(address),
                       Fault::Unreachable);
    if (status == 404)
        co_return fail(QObject::tr("The server at %1 has restarted.").arg(address), Fault::SessionGone);

    auto message = parseJson(body);
    if (message && member(*message, "error").is_object() && status < 500)
        co_return message;
    // A gateway's 5xx says nothing about whether the server behind it acted.
    co_return fail(
        QObject::tr("%1 answered HTTP %2, not MCP. Check the server's address. %3")
            .arg(address, QString::number(status), shortened(QString::fromUtf8(body.left(800)).simplified(), 200))
            .trimmed(),
        status >= 500 ? Fault::Lost : Fault::Failed);
}

Error HttpTransport::explain(Error error) const {
    const QString address = m_url.toDisplayString();
    if (error.fault == Fault::Cancelled)
        return error;
    if (error.fault == Fault::Unreachable)
        return {QObject::tr("Nothing answers at %1 (%2). Open the project in Unreal and start its MCP server.")
                    .arg(address, error.message),
                Fault::Unreachable};
    if (error.fault == Fault::Lost)
        return {QObject::tr("%1 (%2).").arg(error.message, address), Fault::Lost};
    return {QObject::tr("The answer from %1 cannot be used: %2.").arg(address, error.message),
            error.fault == Fault::TooLarge ? Fault::TooLarge : Fault::Lost};
}

Task<> HttpTransport::close(std::stop_token stop) {
    if (m_session.isEmpty())
        co_return;
    HttpExchange exchange(requestFor("DELETE", {}));
    m_session.clear();
    co_await exchange.status(stop);
}

Result<QUrl> serverUrl(const QString& typed) {
    const QString text = typed.trimmed();
    QUrl url(text.contains("://") ? text : "http://" + text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        return fail(QObject::tr("\"%1\" is not a server address. Write it like http://127.0.0.1:8000/mcp.").arg(text));
    // The editor listens on IPv4 only, and trying IPv6 first would delay every call.
    if (url.host() == "localhost" && url.scheme() == "http")
        url.setHost("127.0.0.1");
    if (url.path().isEmpty())
        url.setPath("/mcp");
    return url;
}

} // namespace callsheet::mcp
