#pragma once

#include <QSslCertificate>
#include <QSslKey>
#include <QTcpServer>

class QSslSocket;

namespace callsheet::test {

/// Passes each connection on to a stand-in on 127.0.0.1, as an HTTP proxy, through TLS, or both.
class Relay final : public QTcpServer {
public:
    explicit Relay(quint16 target) : m_target(target) {}

    /// Speaks TLS from now on, with a new self-signed certificate for this address. Gives the path of the certificate,
    /// which is written to `folder`.
    QString certify(const QString& address, const QString& folder);

    /// Whether each connection must open with CONNECT. Every CONNECT leads to the stand-in, whatever host it names.
    bool isProxy = false;
    /// `user:password`, if the proxy asks for one.
    QByteArray login;
    /// The head of each CONNECT.
    QByteArrayList tunnels;

private:
    void incomingConnection(qintptr descriptor) override;
    void passOn(QSslSocket* client) const;

    quint16 m_target;
    QSslCertificate m_certificate;
    QSslKey m_key;
};

} // namespace callsheet::test
