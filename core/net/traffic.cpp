#include "core/net/traffic.h"

#include "core/base/limits.h"
#include "core/base/secrets.h"

namespace callsheet {
namespace {

constexpr qsizetype keptForLog = qsizetype{16} * 1024;
/// This many bytes past a cut are masked too, so that no secret is left half shown.
constexpr qsizetype longestSecret = 4096;

QByteArray keptStart(const QByteArray& body, qsizetype keptBytes, const QByteArrayList& secrets) {
    return maskSecrets(body.left(keptBytes + longestSecret), secrets, SecretMask::Asterisks).left(keptBytes);
}

} // namespace

TrafficTap& TrafficTap::instance() {
    static TrafficTap tap;
    return tap;
}

TrafficRecord::TrafficRecord(QString target, QByteArray request, QByteArrayList secrets)
    : m_exchange{.time = QDateTime::currentDateTimeUtc(),
                 .target = std::move(target),
                 .bytesSent = request.size(),
                 .request = std::move(request)},
      m_secrets(std::move(secrets)),
      m_keptBytes(TrafficTap::instance().keepsWhole ? limits::messageBytes : keptForLog) {
    m_secrets += Secrets().spellings();
    m_timer.start();
}

void TrafficRecord::received(const QByteArray& bytes) {
    m_exchange.bytesReceived += bytes.size();
    // Appending a view copies it. The log would otherwise share, and keep, a socket's whole buffer for each exchange.
    const qsizetype room = m_keptBytes + longestSecret - m_exchange.response.size();
    m_exchange.response.append(QByteArrayView(bytes).first(std::min(room, bytes.size())));
}

TrafficRecord::~TrafficRecord() {
    constexpr qsizetype keptEnd = 512;
    const QByteArray whole = m_exchange.request;
    m_exchange.request = keptStart(whole, m_keptBytes, m_secrets);
    if (const qsizetype rest = whole.size() - m_keptBytes; rest > 0)
        m_exchange.request += (rest > keptEnd ? " [...] " : "") +
                              maskSecrets(whole.right(keptEnd + longestSecret), m_secrets, SecretMask::Asterisks)
                                  .right(std::min(rest, keptEnd));
    m_exchange.response = keptStart(m_exchange.response, m_keptBytes, m_secrets) +
                          (m_exchange.bytesReceived > m_keptBytes ? " [...]" : "");
    for (QString* text : {&m_exchange.target, &m_exchange.status})
        *text = QString::fromUtf8(maskSecrets(text->toUtf8(), m_secrets, SecretMask::Asterisks));
    m_exchange.milliseconds = m_timer.elapsed();
    Q_EMIT TrafficTap::instance().exchanged(m_exchange);
}

} // namespace callsheet
