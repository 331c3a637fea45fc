#pragma once

#include "core/model/model_service.h"
#include "core/net/http.h"

namespace callsheet {

/// HTTP to one model service, with its time limits, and with every failure as a `ModelFailure`.
struct ServiceHttp {
    /// The service's name, for messages and the log.
    QString name;
    /// Keeps a TLS connection from one request to the next. With null, each has a connection of its own.
    QNetworkAccessManager* connections = nullptr;
    Clock& clock;
    /// Explains a status other than 200, given the body with the request's credentials cut from it.
    std::function<ModelFailure(const HttpExchange&, const QByteArray& body)> explainStatus;
    /// The error to give, without retrying, if nothing listens at the address. If this is empty, the request is
    /// retried.
    QString whenUnreachable;

    /// Gives the body to `feed` as it arrives, until it ends or `feed` returns false.
    Task<ModelResult<>> stream(HttpRequest request, std::function<bool(QByteArrayView)> feed,
                               std::stop_token stop) const;
    Task<ModelResult<Json>> fetchJson(HttpRequest request, Duration limit, std::stop_token stop) const;

private:
    Task<ModelResult<>> awaitAcceptance(HttpExchange& exchange, const HttpRequest& request,
                                        const Deadline& deadline) const;
    [[nodiscard]] ModelFailure networkFailure(const Error& error, const QUrl& url, const Deadline& deadline) const;
};

/// Trims a pasted key, and refuses one that could not stand in a header.
Result<QString> cleanKey(const QString& typed);

} // namespace callsheet
