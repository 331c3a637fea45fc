#pragma once

#include "core/model/service_http.h"
#include "core/openai/failure.h"
#include "core/openai/server_habits.h"

namespace callsheet::openai {

struct Endpoint {
    /// What the user calls the provider.
    QString name;
    /// The address as `openai::baseUrl` completes it.
    QUrl baseUrl;
    /// Empty for a server that needs none.
    QString key;
    std::shared_ptr<ServerHabits> habits;
};

/// One server's Chat Completions API, or its Responses API for a model that needs it. The key goes in one header, to
/// that server alone: no redirect is followed.
class Client final : public ModelService {
public:
    /// `connections` is shared between clients, to keep a TLS connection from one turn to the next.
    Client(Endpoint endpoint, QNetworkAccessManager& connections, Clock& clock);

    Task<ModelReply> generate(ModelRequest request, EventSink events, std::stop_token stop) override;
    [[nodiscard]] Json declare(const ToolDeclaration& tool) const override;
    [[nodiscard]] Json decodeArguments(const ToolDeclaration& tool, Json arguments) const override;
    Task<ModelResult<std::vector<ModelInfo>>> models(std::stop_token stop) override;
    Task<ModelInfo> inspect(ModelInfo model, Loading loading, std::stop_token stop) override;
    Task<ModelResult<>> checkAccess(QString apiId, std::stop_token stop) override;

private:
    /// With `mostTokens` zero, the answer's length is left to the server.
    Task<ModelReply> send(std::shared_ptr<const ModelRequest> request, qint64 mostTokens, EventSink events,
                          std::stop_token stop);
    [[nodiscard]] ModelHabits& habitsOf(const QString& model) const;
    [[nodiscard]] HttpRequest requestTo(const QString& path, const QByteArray& body = {}) const;
    /// Asks a route that only one kind of server has, beside `/v1`. Null if the server has no such route.
    Task<Json> askOwnRoute(QString route, QByteArray body, Duration limit, std::stop_token stop) const;
    Task<ModelInfo> inspectOllama(ModelInfo model, Loading loading, std::stop_token stop);

    Endpoint m_endpoint;
    Failures m_failures;
    ServiceHttp m_http;
    /// What the latest refusal asked for.
    Remedy m_remedy;
    /// The latest request that was too long, with its failure. Sending it again would fail again.
    QByteArray m_overlongBody;
    ModelFailure m_overlongFailure;
    /// The context to which the latest cut request seemed to have been cut.
    qint64 m_guessedContext = 0;
};

} // namespace callsheet::openai
