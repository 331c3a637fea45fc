#pragma once

#include "core/base/result.h"
#include "core/base/wait.h"
#include "core/net/traffic.h"

#include <QNetworkAccessManager>
#include <QUrl>
#include <map>

namespace callsheet {

struct HttpRequest {
    QByteArray method = "POST";
    QUrl url;
    std::map<QByteArray, QByteArray> headers;
    QByteArray body;
    /// Values to mask in the traffic log, beside the values of the headers.
    QByteArrayList secrets;
    /// Whether to go round any proxy.
    bool direct = false;
};

/// One request, sent at most once and never redirected. Destroying it closes the stream.
/// Fails with `Unreachable` only when the server cannot have acted on it.
class HttpExchange {
public:
    /// Without a `pool` the request gets a connection of its own, so it cannot meet a stale one.
    explicit HttpExchange(const HttpRequest& request, QNetworkAccessManager* pool = nullptr);
    ~HttpExchange();
    Q_DISABLE_COPY_MOVE(HttpExchange)

    /// Waits for the headers, unless they have arrived.
    Task<Result<int>> status(std::stop_token stop);
    /// Zero until the headers have arrived.
    [[nodiscard]] int statusCode() const;
    [[nodiscard]] QByteArray header(const QByteArray& name) const;
    /// Whether the request failed on a certificate or on the proxy's settings. Trying again will not help then, and the
    /// error says all that the user needs.
    [[nodiscard]] bool misconfigured() const { return !m_settingsProblem.isEmpty(); }
    /// The next bytes of the body; empty at its end.
    Task<Result<QByteArray>> read(std::stop_token stop);
    /// All the bytes that have arrived and are not yet read, also after a stop.
    QByteArray takeArrived();
    /// The rest of the body, within the message limit. A stop does not lose a body that has arrived whole.
    Task<Result<QByteArray>> readAll(std::stop_token stop);

private:
    class Upload;
    void send(const HttpRequest& request, QNetworkAccessManager& pool);
    void followReply();
    [[nodiscard]] bool broken() const;
    [[nodiscard]] Error failure() const;

    std::unique_ptr<Upload> m_upload;
    std::unique_ptr<QNetworkAccessManager> m_ownConnection;
    /// Null if the request could not be made.
    std::unique_ptr<QNetworkReply> m_reply;
    /// The proxy's host and port, if the environment names a proxy.
    QString m_proxy;
    QString m_settingsProblem;
    Condition m_changed;
    TrafficRecord m_traffic;
};

/// Whether the address is a well-formed http or https address with a host.
bool isWebAddress(const QUrl& url);
bool isLoopback(const QUrl& url);
/// Whether the host is this machine, or has an address or a name that only a private network can have.
bool isOnLocalNetwork(const QUrl& url);
/// Whether two addresses have the same scheme, host and port.
bool isSameOrigin(const QUrl& one, const QUrl& other);

} // namespace callsheet
