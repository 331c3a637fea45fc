#pragma once

#include "core/gemini/model.h"
#include "core/net/http.h"

namespace callsheet::gemini {

struct Endpoint {
    QUrl baseUrl;
    QString key;
};

struct ListedModel {
    QString id;
    QString name;
    QString description;
    qint64 inputTokenLimit = 0;
};

/// Google's host, unless `override` names another. Plain HTTP is allowed only to this machine.
Result<QUrl> baseUrl(const QString& override);

/// Trims a pasted key, and refuses one that could not stand in a header.
Result<QString> cleanKey(const QString& typed);

/// The Gemini REST API. The key goes in one header, and is cut from any error that echoes it.
class Client final : public Model {
public:
    /// `connections` is shared between clients, to keep the TLS connection from one turn to the next.
    Client(Endpoint endpoint, QNetworkAccessManager& connections, Clock& clock)
        : m_endpoint(std::move(endpoint)), m_connections(connections), m_clock(clock) {}

    Task<Reply> generate(QString model, QByteArray body, EventSink events, std::stop_token stop) override;
    /// The models that can chat and call functions.
    Task<tl::expected<std::vector<ListedModel>, Failure>> listModels(std::stop_token stop);

private:
    [[nodiscard]] HttpRequest requestTo(const QString& encodedPath, const QByteArray& body) const;
    Task<std::optional<Failure>> refusal(HttpExchange& exchange, const Deadline& deadline);
    [[nodiscard]] Failure networkFailure(const Error& error, const Deadline& deadline) const;

    Endpoint m_endpoint;
    QNetworkAccessManager& m_connections;
    Clock& m_clock;
};

} // namespace callsheet::gemini
