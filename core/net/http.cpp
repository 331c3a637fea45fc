#include "core/net/http.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/net/certificates.h"
#include "core/net/no_delay.h"
#include "core/net/proxy_choice.h"

#include <QHostAddress>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSslError>
#include <array>
#include <cstring>

namespace callsheet {

namespace {

QByteArrayList secretsIn(const HttpRequest& request) {
    QByteArrayList secrets = request.secrets;
    for (const auto& [name, value] : request.headers)
        if (name != "Accept" && name != "Content-Type" && !name.toLower().startsWith("mcp-"))
            secrets += value.split(' ').last();
    return secrets;
}

} // namespace

// The hook must be installed before any other thread delivers events.
Q_CONSTRUCTOR_FUNCTION(sendWithoutDelay)

/// A body that cannot be rewound. Given any other kind, Qt silently sends a POST again when the
/// server closes without answering.
class HttpExchange::Upload final : public QIODevice {
public:
    explicit Upload(QByteArray body) : m_body(std::move(body)) { QIODevice::open(ReadOnly | Unbuffered); }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_body.size() - m_taken; }
    bool reset() override { return false; }
    [[nodiscard]] bool untouched() const { return m_taken == 0; }

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 size = std::min(most, bytesAvailable());
        std::memcpy(data, m_body.constData() + m_taken, size);
        m_taken += size;
        return size == 0 && most > 0 ? -1 : size;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray m_body;
    qint64 m_taken = 0;
};

HttpExchange::HttpExchange(const HttpRequest& request, QNetworkAccessManager* pool)
    : m_upload(std::make_unique<Upload>(request.body)),
      m_traffic(request.method + ' ' + request.url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery), request.body,
                secretsIn(request)) {
    if (pool == nullptr) {
        m_ownConnection = std::make_unique<QNetworkAccessManager>();
        pool = m_ownConnection.get();
    }
    const auto proxy = request.direct ? Result<QNetworkProxy>(QNetworkProxy::NoProxy)
                                      : proxyFor(request.url, QProcessEnvironment::systemEnvironment());
    if (!proxy) {
        qCInfo(logNet) << "the proxy variable cannot be used";
        m_settingsProblem = proxy.error().message;
        return;
    }
    if (!proxy->hostName().isEmpty())
        m_proxy = proxy->hostName() + ':' + QString::number(proxy->port());
    pool->setProxy(*proxy);
    send(request, *pool);
    followReply();
}

void HttpExchange::send(const HttpRequest& request, QNetworkAccessManager& pool) {
    QNetworkRequest message(request.url);
    message.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    message.setHeader(QNetworkRequest::UserAgentHeader, "Callsheet/" CALLSHEET_VERSION);
    for (const auto& [name, value] : request.headers)
        message.setRawHeader(name, value);
    trustUsersAuthorities(message);
    // Without a tunnel, Qt would wait for the proxy to ask, and then need to send the body again.
    const QNetworkProxy proxy = pool.proxy();
    if (proxy.type() == QNetworkProxy::HttpProxy && !proxy.user().isEmpty() && request.url.scheme() == "http")
        message.setRawHeader("Proxy-Authorization",
                             "Basic " + (proxy.user() + ':' + proxy.password()).toUtf8().toBase64());

    if (request.body.isEmpty()) {
        m_reply.reset(pool.sendCustomRequest(message, request.method));
    } else {
        message.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        message.setHeader(QNetworkRequest::ContentLengthHeader, request.body.size());
        m_reply.reset(pool.sendCustomRequest(message, request.method, m_upload.get()));
    }
}

void HttpExchange::followReply() {
    QNetworkReply* reply = m_reply.get();
    // The buffer bounds a flood, yet holds the largest answer: if a server answers at once and closes, Qt can drop what
    // did not fit.
    constexpr qint64 bufferBytes = limits::messageBytes;
    // Qt starts the request from the event loop, and its network thread never hears of a limit set before that.
    QMetaObject::invokeMethod(reply, [reply] { reply->setReadBufferSize(bufferBytes); }, Qt::QueuedConnection);

    for (const auto signal : {&QNetworkReply::metaDataChanged, &QNetworkReply::finished})
        QObject::connect(reply, signal, [this] { m_changed.notify(); });
    QObject::connect(reply, &QIODevice::readyRead, [this] { m_changed.notify(); });
    QObject::connect(reply, &QNetworkReply::sslErrors, [this](const QList<QSslError>& errors) {
        qCInfo(logNet).noquote() << m_reply->url().host() << "has a bad certificate:" << errors.value(0).error();
        m_settingsProblem = certificateProblem(m_reply->url().host(), errors.value(0).errorString());
    });
}

HttpExchange::~HttpExchange() {
    if (!m_reply) {
        m_traffic.setStatus(m_settingsProblem);
        return;
    }
    m_traffic.setStatus(statusCode() != 0       ? QString::number(statusCode())
                        : m_reply->isFinished() ? m_reply->errorString()
                                                : QObject::tr("no answer"));
    qCDebug(logNet).noquote() << nameForLog(m_reply->url().toString()) << "status" << statusCode() << m_reply->error();
    m_reply->abort();
    m_reply.reset();
}

int HttpExchange::statusCode() const {
    return m_reply ? m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() : 0;
}

bool HttpExchange::broken() const {
    // Later codes only restate the HTTP status.
    return m_reply->error() != QNetworkReply::NoError && m_reply->error() < QNetworkReply::ContentAccessDenied;
}

Error HttpExchange::failure() const {
    if (misconfigured())
        return {m_settingsProblem, Fault::Unreachable};
    const auto error = m_reply->error();
    const bool ofProxy =
        error >= QNetworkReply::ProxyConnectionRefusedError && error <= QNetworkReply::UnknownProxyError;
    const QString cause = m_proxy.isEmpty()
                              ? m_reply->errorString()
                              : QObject::tr("%1, through the proxy %2").arg(m_reply->errorString(), m_proxy);
    const bool neverConnected = ofProxy || error == QNetworkReply::ConnectionRefusedError ||
                                error == QNetworkReply::HostNotFoundError ||
                                error == QNetworkReply::SslHandshakeFailedError;
    if (neverConnected && m_upload->untouched())
        return {cause, Fault::Unreachable};
    if (error == QNetworkReply::ContentReSendError || error == QNetworkReply::RemoteHostClosedError)
        return {QObject::tr("The connection closed before the answer was complete"), Fault::Lost};
    return {cause, Fault::Lost};
}

Task<Result<int>> HttpExchange::status(std::stop_token stop) {
    if (!m_reply)
        co_return fail(failure());
    while (statusCode() == 0 && !m_reply->isFinished() && !stop.stop_requested())
        co_await m_changed.wait(stop);
    if (statusCode() == 0)
        co_return stop.stop_requested() ? cancelled() : fail(failure());
    co_return statusCode();
}

QByteArray HttpExchange::header(const QByteArray& name) const {
    return m_reply ? m_reply->rawHeader(name) : QByteArray();
}

Task<Result<QByteArray>> HttpExchange::read(std::stop_token stop) {
    if (!m_reply)
        co_return fail(failure());
    while (m_reply->bytesAvailable() == 0 && !m_reply->isFinished() && !stop.stop_requested())
        co_await m_changed.wait(stop);
    if (stop.stop_requested())
        co_return cancelled();
    // A flood is taken in pieces, so that its reader can stop between them.
    constexpr qint64 pieceBytes = qint64{1024} * 1024;
    QByteArray bytes = m_reply->read(std::min(m_reply->bytesAvailable(), pieceBytes));
    m_traffic.received(bytes);
    if (bytes.isEmpty() && broken())
        co_return fail(failure());
    co_return bytes;
}

QByteArray HttpExchange::takeArrived() {
    QByteArray bytes = m_reply ? m_reply->readAll() : QByteArray();
    m_traffic.received(bytes);
    return bytes;
}

Task<Result<QByteArray>> HttpExchange::readAll(std::stop_token stop) {
    const qint64 announced = header("Content-Length").toLongLong();
    QByteArray body;
    while (std::max<qint64>(announced, body.size()) <= limits::messageBytes) {
        auto bytes = co_await read(stop);
        if (!bytes && bytes.error().fault == Fault::Cancelled) {
            body += takeArrived();
            if ((m_reply->isFinished() && !broken()) || (announced > 0 && body.size() == announced))
                co_return body;
        }
        if (!bytes)
            co_return bytes;
        if (bytes->isEmpty())
            co_return body;
        body += *bytes;
    }
    co_return fail(QObject::tr("it is larger than %1 MB").arg(limits::messageBytes >> 20), Fault::TooLarge);
}

bool isWebAddress(const QUrl& url) {
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "https" || url.scheme() == "http");
}

bool isLoopback(const QUrl& url) {
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

bool isOnLocalNetwork(const QUrl& url) {
    const QString host = url.host();
    const QHostAddress address(host);
    if (address.isNull()) {
        static const QRegularExpression privateName(R"(\A[^.]+\z|\.(localhost|local|lan|internal|home\.arpa)\z)");
        return host.contains(privateName);
    }
    // 100.64/10 is also where mesh VPNs put their machines, and 0.0.0.0 is what servers print as their own address.
    const auto containsAddress = [&](const char* subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(subnet));
    };
    constexpr std::array subnets{"10.0.0.0/8",    "172.16.0.0/12", "192.168.0.0/16",
                                 "100.64.0.0/10", "0.0.0.0/32",    "fc00::/7"};
    return address.isLoopback() || address.isLinkLocal() || std::ranges::any_of(subnets, containsAddress);
}

bool isSameOrigin(const QUrl& one, const QUrl& other) {
    const int defaultPort = one.scheme() == "https" ? 443 : 80;
    return one.scheme() == other.scheme() && one.host() == other.host() &&
           one.port(defaultPort) == other.port(defaultPort);
}

} // namespace callsheet
