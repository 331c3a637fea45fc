#pragma once

#include "core/mcp/transport.h"
#include "core/net/http.h"

namespace callsheet::mcp {

/// Streamable HTTP. Every message gets a fresh connection, because the editor drops idle ones.
class HttpTransport final : public Transport {
public:
    explicit HttpTransport(QUrl url) : m_url(std::move(url)) {}

    Task<Result<Json>> send(Json message, std::stop_token stop) override;
    void setProtocolVersion(const QString& version) override { m_version = version.toLatin1(); }
    Task<> close(std::stop_token stop) override;

private:
    [[nodiscard]] HttpRequest requestFor(const QByteArray& method, const QByteArray& body) const;
    Task<Result<Json>> readRefusal(HttpExchange& exchange, int status, std::stop_token stop);
    [[nodiscard]] Error explain(Error error) const;

    QUrl m_url;
    QByteArray m_session;
    QByteArray m_version;
};

/// Reads an address as people type it: `localhost:8000` means `http://127.0.0.1:8000/mcp`.
Result<QUrl> serverUrl(const QString& typed);

} // namespace callsheet::mcp
