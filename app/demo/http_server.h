#pragma once

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>
#include <map>

namespace callsheet::demo {

struct HttpCall {
    QByteArray method;
    QByteArray target;
    /// The request's headers, by lower-case name.
    QHash<QByteArray, QByteArray> headers;
    QByteArray body;
    /// Null once the client has gone.
    QPointer<QTcpSocket> socket;

    /// `moreHeaders` must consist of whole header lines.
    void respond(int status, const QByteArray& contentType, const QByteArray& content,
                 const QByteArray& moreHeaders = {}) const;
    /// Starts a body that has no length. Go on with `write`, and end it with `hangUp`.
    void startStream(const QByteArray& contentType) const;
    void write(const QByteArray& bytes) const;
    void hangUp() const;
};

/// Just enough HTTP/1.1 to stand in for a service on 127.0.0.1.
class HttpServer {
public:
    HttpServer();
    virtual ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// With port zero, any free port is used.
    bool listen(quint16 port = 0);
    /// Stops listening and drops every connection.
    void close();
    /// The port that the server listens on, or last listened on.
    [[nodiscard]] quint16 port() const { return m_port; }

protected:
    virtual void handle(const HttpCall& call) = 0;
    [[nodiscard]] QUrl urlOf(const QString& path) const { return {QString("http://127.0.0.1:%1").arg(port()) + path}; }

private:
    void readFrom(QTcpSocket* socket, QByteArray& received);

    QTcpServer m_server;
    quint16 m_port = 0;
};

} // namespace callsheet::demo
