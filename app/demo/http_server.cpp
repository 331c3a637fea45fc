#include "app/demo/http_server.h"

namespace callsheet::demo {

void HttpCall::respond(int status, const QByteArray& contentType, const QByteArray& content,
                       const QByteArray& moreHeaders) const {
    write("HTTP/1.1 " + QByteArray::number(status) + "\r\ncontent-type: " + contentType +
          "\r\ncontent-length: " + QByteArray::number(content.size()) + "\r\n" + moreHeaders + "\r\n" + content);
}

void HttpCall::startStream(const QByteArray& contentType) const {
    write("HTTP/1.1 200\r\ncontent-type: " + contentType + "\r\n\r\n");
}

void HttpCall::write(const QByteArray& bytes) const {
    if (socket && socket->state() == QAbstractSocket::ConnectedState)
        socket->write(bytes);
}

void HttpCall::hangUp() const {
    if (socket)
        socket->disconnectFromHost();
}

HttpServer::HttpServer() {
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            QObject::connect(socket, &QTcpSocket::readyRead,
                             [this, socket, received = QByteArray()]() mutable { readFrom(socket, received); });
        }
    });
}

HttpServer::~HttpServer() {
    close();
}

bool HttpServer::listen(quint16 port) {
    const bool listening = m_server.listen(QHostAddress::LocalHost, port);
    m_port = m_server.serverPort();
    return listening;
}

void HttpServer::close() {
    m_server.close();
    for (QTcpSocket* socket : m_server.findChildren<QTcpSocket*>())
        socket->abort();
}

void HttpServer::readFrom(QTcpSocket* socket, QByteArray& received) {
    received += socket->readAll();
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return;
    QByteArrayList lines = received.left(headEnd).split('\n');
    const QByteArrayList requestLine = lines.takeFirst().split(' ');
    HttpCall call{.method = requestLine.value(0), .target = requestLine.value(1), .socket = socket};
    for (const QByteArray& line : lines)
        call.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    const qsizetype length = call.headers.value("content-length").toUInt();
    if (received.size() < headEnd + 4 + length)
        return;
    call.body = received.mid(headEnd + 4, length);
    received.remove(0, headEnd + 4 + length);
    handle(call);
}

} // namespace callsheet::demo
