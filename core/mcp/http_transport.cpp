#include "core/mcp/http_transport.h"

#include "core/base/background.h"
#include "core/mcp/messages.h"

namespace callsheet::mcp {
namespace {

bool isEventStream(const HttpExchange& exchange) {
    return exchange.header("Content-Type").toLower().startsWith("text/event-stream");
}

} // namespace

bool HttpTransport::stateless() const {
    return m_version == statelessRevision;
}

Task<Result<>> HttpTransport::open(std::stop_token stop) {
    m_session.clear();
    m_version.clear();
    if (!m_config)
        co_return Result<>();
    const auto config = co_await m_config(stop);
    const auto url = config.and_then([](const ServerConfig& server) { return configuredUrl(server.url); });
    if (!url)
        co_return fail(url.error());
    m_url = *url;
    m_headers = config->headers;
    co_return Result<>();
}

HttpRequest HttpTransport::requestFor(const QByteArray& method, const QByteArray& body) const {
    HttpRequest request{method, m_url, {{"Accept", "application/json, text/event-stream"}}, body};
    if (!body.isEmpty())
        request.headers["Content-Type"] = "application/json";
    if (!m_session.isEmpty())
        request.headers["Mcp-Session-Id"] = m_session;
    if (!m_version.isEmpty())
        request.headers["MCP-Protocol-Version"] = m_version;
    static const QStringList ours{"accept",       "connection",     "content-length",
                                  "content-type", "mcp-session-id", "mcp-protocol-version"};
    for (const auto& [name, value] : m_headers.asKeyValueRange())
        if (!ours.contains(name, Qt::CaseInsensitive))
            request.headers[name.toLatin1()] = value.toUtf8();
    return request;
}

HttpRequest HttpTransport::streamRequest(const QByteArray& lastEventId) const {
    HttpRequest request = requestFor("GET", {});
    request.headers["Accept"] = "text/event-stream";
    if (!lastEventId.isEmpty())
        request.headers["Last-Event-ID"] = lastEventId;
    return request;
}

Task<Result<Json>> HttpTransport::send(Json message, std::stop_token stop) {
    const bool opensSession = member(message, "method") == "initialize";
    HttpRequest request = requestFor("POST", toBytes(message));
    request.headers.merge(m_mirrored.of(message));
    HttpExchange exchange(request);
    const auto status = co_await exchange.status(stop);
    if (!status)
        co_return fail(explain(status.error()));
    if (*status >= 300) {
        auto refusal = co_await readRefusal(exchange, *status, opensSession, stop);
        co_return refusal;
    }
    if (opensSession)
        m_session = exchange.header("Mcp-Session-Id");
    if (!isRequest(message))
        co_return Result<Json>();

    Result<Json> response;
    if (isEventStream(exchange))
        response = co_await readStream(exchange, member(message, "id"), stop);
    else
        response = co_await readBody(exchange, member(message, "id"), stop);
    if (!response)
        co_return fail(explain(response.error()));
    co_return response;
}

Task<Result<Json>> HttpTransport::readBody(HttpExchange& exchange, Json id, std::stop_token stop) {
    const auto body = co_await exchange.readAll(stop);
    if (!body)
        co_return fail(body.error());
    auto received = co_await parseJsonSmoothly(*body, stop);
    if (!received)
        co_return received;
    if (auto response = sortReceived(std::move(*received), id, inbox()))
        co_return Result<Json>(std::move(*response));
    co_return fail(QObject::tr("it is not the MCP answer to this request"));
}

Task<Result<Json>> HttpTransport::readStream(HttpExchange& exchange, Json id, std::stop_token stop) {
    EventStream stream(inbox(), id);
    auto response = co_await stream.read(exchange, stop);
    // Resuming only asks for the rest of the answer. If that fails the first failure stands: the call may have run.
    while (!response && stream.resumable() && !stateless()) {
        co_await sleepFor(m_clock, stream.retry(), stop);
        if (stop.stop_requested())
            break;
        HttpExchange resumed(streamRequest(stream.lastEventId()));
        const auto status = co_await resumed.status(stop);
        if (status != 200 || !isEventStream(resumed))
            break;
        response = co_await stream.read(resumed, stop);
    }
    if (!response && stop.stop_requested())
        co_return cancelled();
    co_return response;
}

Task<> HttpTransport::listen(std::function<void()> opened, std::stop_token stop) {
    EventStream stream(inbox(), nullptr);
    while (!stop.stop_requested()) {
        HttpExchange exchange(streamRequest(stream.lastEventId()));
        const auto status = co_await exchange.status(stop);
        opened();
        if (status != 200 || !isEventStream(exchange))
            break;
        co_await stream.read(exchange, stop);
        co_await sleepFor(m_clock, stream.retry(), stop);
    }
}

void HttpTransport::screenTools(Json& tools) {
    const QStringList problems = stateless() ? m_mirrored.learn(tools) : QStringList();
    if (std::exchange(m_toolProblems, problems) != problems)
        for (const QString& problem : problems)
            inbox().logLine(problem);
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
    if (!isWebAddress(url))
        return fail(QObject::tr("\"%1\" is not a server address. Write it like http://127.0.0.1:8000/mcp.").arg(text));
    // The editor listens on IPv4 only, and trying IPv6 first would delay every call.
    if (url.host() == "localhost" && url.scheme() == "http")
        url.setHost("127.0.0.1");
    if (url.path().isEmpty())
        url.setPath("/mcp");
    return url;
}

Result<QUrl> configuredUrl(const QString& written) {
    auto url = serverUrl(written);
    if (url && written.contains("://") && QUrl(written.trimmed()).path().isEmpty())
        url->setPath("/");
    return url;
}

} // namespace callsheet::mcp
