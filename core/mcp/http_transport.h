#pragma once

#include "core/mcp/http_failures.h"
#include "core/mcp/mirrored_headers.h"
#include "core/mcp/server_config.h"
#include "core/mcp/transport.h"

namespace callsheet::mcp {

/// MCP's Streamable HTTP. Every message gets a fresh connection, because the editor drops idle ones.
class HttpTransport final : public Transport {
public:
    /// Connects to a plain address, where an editor is expected. `typed` is the text that `serverUrl` made the address
    /// from, if known.
    explicit HttpTransport(QUrl url, Clock& clock = systemClock(), const QString& typed = {});
    /// Connects to a named server.
    HttpTransport(ConfigSource config, Clock& clock) : m_config(std::move(config)), m_clock(clock) {}

    Task<Result<>> open(std::stop_token stop) override;
    Task<Result<Json>> send(Json message, std::stop_token stop) override;
    void setProtocolVersion(const QString& version) override { m_endpoint.revision = version.toLatin1(); }
    Task<> listen(std::function<void()> opened, std::stop_token stop) override;
    void dropUncallableTools(Json& tools) override;
    [[nodiscard]] bool cancelsByHangingUp() const override { return stateless(); }
    Task<> close(std::stop_token stop) override;

private:
    [[nodiscard]] bool stateless() const;
    void setAddress(QUrl url, const QString& written);
    /// Sends the message, following redirects. The returned exchange has received its status.
    Task<Result<std::shared_ptr<HttpExchange>>> post(Json message, std::stop_token stop);
    Task<Result<Json>> readBody(HttpExchange& exchange, Json id, std::stop_token stop);
    Task<Result<Json>> readStream(HttpExchange& exchange, Json id, std::stop_token stop);

    ConfigSource m_config;
    Clock& m_clock;
    /// Where each session begins, before any redirect.
    QUrl m_givenUrl;
    HttpEndpoint m_endpoint;
    HttpFailures m_failures{m_endpoint, secrets(), m_clock};
    MirroredHeaders m_mirrored;
    QStringList m_toolProblems;
};

} // namespace callsheet::mcp
