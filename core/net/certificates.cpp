#include "core/net/certificates.h"

#include "core/base/files.h"

#include <QSslConfiguration>

namespace callsheet {
namespace {

/// The file is read once for each value of SSL_CERT_FILE.
const QList<QSslCertificate>& usersAuthorities() {
    static QString readFrom;
    static QList<QSslCertificate> authorities;
    const QString path = qEnvironmentVariable("SSL_CERT_FILE");
    if (path == readFrom)
        return authorities;
    readFrom = path;
    const QByteArray bytes = path.isEmpty() ? QByteArray() : readFile(path).value_or(QByteArray());
    // Windows exports a certificate as DER unless told otherwise.
    authorities = QSslCertificate::fromData(bytes, bytes.contains("-----BEGIN") ? QSsl::Pem : QSsl::Der);
    return authorities;
}

} // namespace

void trustUsersAuthorities(QNetworkRequest& request) {
    if (request.url().scheme() != "https" || usersAuthorities().isEmpty())
        return;
    // Given any list, Qt no longer looks up the system's authorities by itself.
    static const QList<QSslCertificate> systems = QSslConfiguration::systemCaCertificates();
    QSslConfiguration configuration = request.sslConfiguration();
    configuration.addCaCertificates(systems + usersAuthorities());
    request.setSslConfiguration(configuration);
}

QString certificateProblem(const QString& host, const QString& reason) {
    const QString path = qEnvironmentVariable("SSL_CERT_FILE");
    const QString advice =
        !path.isEmpty() && usersAuthorities().isEmpty()
            ? QObject::tr("SSL_CERT_FILE names %1, from which no certificate can be read. Correct it.").arg(path)
            : QObject::tr("If your network inspects HTTPS, set SSL_CERT_FILE to the file of its root certificate. "
                          "Otherwise check this computer's date.");
    return QObject::tr("The certificate of %1 is not trusted (%2), so nothing was sent. %3").arg(host, reason, advice);
}

} // namespace callsheet
