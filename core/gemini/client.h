#pragma once

#include "core/gemini/gcloud_token.h"
#include "core/gemini/request_writer.h"
#include "core/gemini/vertex.h"
#include "core/model/service_http.h"

namespace callsheet::gemini {

struct Endpoint {
    QUrl baseUrl;
    QString key;
    /// Absent for the Gemini API.
    std::optional<Vertex> vertex;
    /// Replaces the key for a cloud project. The token is shared, so that it lasts from one turn to the next.
    std::shared_ptr<GcloudToken> token;
};

struct ListedModel {
    QString id;
    QString name;
    QString description;
    qint64 inputTokenLimit = 0;
};

/// The address in an environment variable that names another host than Google's; empty if it names none.
/// Plain HTTP is allowed only to this machine.
Result<QUrl> otherHost(const QString& variable, const QString& value);
QUrl geminiApiHost();

/// Gemini's REST API, on the Gemini API or on Vertex AI. The key or token goes in one header, and is cut from any
/// error that echoes it.
class Client final : public ModelService {
public:
    /// `connections` is shared between clients, to keep the TLS connection from one turn to the next.
    Client(Endpoint endpoint, QNetworkAccessManager& connections, Clock& clock);
    Q_DISABLE_COPY_MOVE(Client)
    ~Client() override = default;

    Task<ModelReply> generate(ModelRequest request, EventSink events, std::stop_token stop) override;
    [[nodiscard]] Json declare(const ToolDeclaration& tool) const override;
    [[nodiscard]] Json decodeArguments(const ToolDeclaration& tool, Json arguments) const override;
    /// Vertex has no list for an express key, so on Vertex this gives the models of resources/models.json.
    Task<ModelResult<std::vector<ModelInfo>>> models(std::stop_token stop) override;
    Task<ModelResult<>> checkAccess(QString apiId, std::stop_token stop) override;
    /// The Gemini API's models that can chat and call functions.
    Task<ModelResult<std::vector<ListedModel>>> listModels(std::stop_token stop);

private:
    [[nodiscard]] HttpRequest requestTo(const QString& encodedPath, const QByteArray& body, const QString& token) const;
    /// Posts to a method of a model. A refused token means that nothing was done, so the post is tried once more with a
    /// new token.
    Task<ModelResult<>> post(QString model, QString method, QByteArray body, std::function<bool(QByteArrayView)> feed,
                             std::stop_token stop);

    Endpoint m_endpoint;
    ServiceHttp m_http;
    /// The HTTP status of the latest request, if it was refused.
    int m_lastStatus = 0;
    /// Shared with jobs on the thread pool, which may outlive the client.
    std::shared_ptr<RequestWriter> m_writer;
};

} // namespace callsheet::gemini
