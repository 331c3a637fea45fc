#include "core/mcp/http_transport.h"

#include "core/base/background.h"
#include "core/mcp/config_secrets.h"
#include "core/mcp/event_stream.h"
#include "core/mcp/messages.h"
#include "core/mcp/server_address.h"

namespace callsheet::mcp {
namespace {

bool isEventStream(const HttpExchange& exchange) {
    return exchange.header("Content-Type").toLower().startsWith("text/event-stream");
}

} // namespace

HttpTransport::HttpTransport(QUrl url, Clock& clock, const QString& typed) : m_clock(clock) {
    setSecrets(secretsOf({.url = url.toString(QUrl::FullyEncoded)}));
    setAddress(std::move(url), typed);
}

void HttpTransport::setAddress(QUrl url, const QString& written) {
    m_givenUrl = std::move(url);
    m_endpoint.url = m_givenUrl;
    m_endpoint.writtenAsLocalhost = namesLocalhost(written) && m_givenUrl.host() == "127.0.0.1";
    m_endpoint.secrets = secrets().spellings();
}

bool HttpTransport::stateless() const {
    return m_endpoint.revision == statelessRevision;
}

Task<Result<>> HttpTransport::open(std::stop_token stop) {
    m_endpoint.session.clear();
    m_endpoint.revision.clear();
    m_endpoint.url = m_givenUrl;
    if (!m_config)
        co_return Result<>();
    const auto config = co_await m_config(stop);
    const auto url = config.and_then([](const ServerConfig& server) { return configuredUrl(server.url); });
    if (!url)
        co_return fail(url.error());
    setSecrets(secretsOf(*config));
    setAddress(*url, config->url);
    m_endpoint.configured = true;
    m_endpoint.headers = config->headers;
    co_return Result<>();
}

Task<Result<std::shared_ptr<HttpExchange>>> HttpTransport::post(Json message, std::stop_token stop) {
    constexpr int mostTries = 6;
    const QByteArray body = toBytes(message);
    std::optional<Error> overIpv4;
    for (int tries = 0; tries < mostTries; ++tries) {
        if (stop.stop_requested())
            co_return cancelled();
        HttpRequest request = m_endpoint.request("POST", body);
        request.headers.merge(m_mirrored.of(message));
        auto exchange = std::make_shared<HttpExchange>(request);
        const auto status = co_await exchange->status(stop);
        // 307 and 308 say that the request was not acted on, and is to be sent again unchanged.
        if (status == 307 || status == 308) {
            if (const auto followed = m_endpoint.followRedirect(exchange->header("Location")); !followed)
                co_return fail(followed.error());
            continue;
        }
        if (status)
            co_return exchange;
        if (overIpv4 && status.error().fault != Fault::Cancelled) {
            m_endpoint.url = m_givenUrl;
            co_return fail(*overIpv4);
        }
        const Error error = exchange->misconfigured() ? status.error() : m_failures.explain(status.error());
        if (error.fault != Fault::Unreachable || !m_endpoint.writtenAsLocalhost || !m_endpoint.revision.isEmpty())
            co_return fail(error);
        overIpv4 = error;
        m_endpoint.url.setHost("::1");
    }
    co_return fail(
        QObject::tr("%1 redirects again and again. Check the server's address.").arg(m_endpoint.shownAddress()));
}

Task<Result<Json>> HttpTransport::send(Json message, std::stop_token stop) {
    const bool isHandshake = member(message, "method") == "initialize";
    const auto posted = co_await post(message, stop);
    if (!posted)
        co_return fail(posted.error());
    HttpExchange& exchange = **posted;
    if (exchange.statusCode() >= 300) {
        auto refusal = co_await m_failures.readRefusal(exchange, exchange.statusCode(), isHandshake, stop);
        co_return refusal;
    }
    if (isHandshake)
        m_endpoint.session = exchange.header("Mcp-Session-Id");
    if (!isRequest(message))
        co_return Result<Json>();

    Result<Json> response;
    if (isEventStream(exchange))
        response = co_await readStream(exchange, member(message, "id"), stop);
    else
        response = co_await readBody(exchange, member(message, "id"), stop);
    if (!response)
        co_return fail(m_failures.explain(response.error()));
    co_return response;
}

Task<Result<Json>> HttpTransport::readBody(HttpExchange& exchange, Json id, std::stop_token stop) {
    const auto body = co_await exchange.readAll(stop);
    if (!body)
        co_return fail(body.error());
    // An answer that has arrived is kept.
    const std::stop_token unstoppable;
    auto received = co_await parseJsonInBackground(*body, unstoppable);
    if (!received)
        co_return received;
    if (auto response = takeResponse(std::move(*received), id, inbox()))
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
        HttpExchange resumed(m_endpoint.streamRequest(stream.lastEventId()));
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
        HttpExchange exchange(m_endpoint.streamRequest(stream.lastEventId()));
        const auto status = co_await exchange.status(stop);
        opened();
        if (status != 200 || !isEventStream(exchange))
            break;
        co_await stream.read(exchange, stop);
        co_await sleepFor(m_clock, stream.retry(), stop);
    }
}

void HttpTransport::dropUncallableTools(Json& tools) {
    const QStringList problems = stateless() ? m_mirrored.learn(tools) : QStringList();
    if (std::exchange(m_toolProblems, problems) != problems)
        for (const QString& problem : problems)
            inbox().logLine(problem);
}

Task<> HttpTransport::close(std::stop_token stop) {
    if (m_endpoint.session.isEmpty())
        co_return;
    HttpExchange exchange(m_endpoint.request("DELETE"));
    m_endpoint.session.clear();
    co_await exchange.status(stop);
}

} // namespace callsheet::mcp
