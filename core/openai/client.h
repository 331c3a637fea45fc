#pragma once

#include "core/model/service_http.h"
#include "core/openai/failure.h"

namespace callsheet::openai {

struct Endpoint {
    /// What the user calls the provider.
    QString name;
    /// The address as `openai::baseUrl` completes it.
    QUrl baseUrl;
    /// Empty for a server that needs none.
    QString key;
};

/// One server's Chat Completions API. The key goes in one header, to that server alone: no redirect is followed.
class Client final : public ModelService {
public:
    /// `connections` is shared between clients, to keep a TLS connection from one turn to the next.
    Client(Endpoint endpoint, QNetworkAccessManager& connections, Clock& clock);

    Task<ModelReply> generate(ModelRequest request, EventSink events, std::stop_token stop) override;
    [[nodiscard]] Json declare(const ToolDeclaration& tool) const override;
    [[nodiscard]] Json decodeArguments(const ToolDeclaration& tool, Json arguments) const override;
    Task<ModelResult<std::vector<ModelInfo>>> models(std::stop_token stop) override;
    Task<ModelInfo> inspect(ModelInfo model, std::stop_token stop) override;

private:
    [[nodiscard]] HttpRequest requestTo(const QString& path, const QByteArray& body = {}) const;
    /// Asks a route that only one kind of server has, beside `/v1`. Null if the server has no such route.
    Task<Json> askOwnRoute(QString route, QByteArray body, std::stop_token stop) const;
    /// The `ModelAnswer::provider` of the answers that came from this server.
    [[nodiscard]] QString source() const;

    Endpoint m_endpoint;
    Failures m_failures;
    ServiceHttp m_http;
};

} // namespace callsheet::openai
