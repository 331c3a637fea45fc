#include "core/net/no_delay.h"

#include <QEvent>
#include <QTcpSocket>

namespace callsheet {
namespace {

/// A socket gains a child, its engine, when it starts to connect.
bool noticeConnecting(void** receiverAndEvent) {
    if (static_cast<QEvent*>(receiverAndEvent[1])->type() != QEvent::ChildAdded)
        return false;
    if (auto* socket = qobject_cast<QTcpSocket*>(static_cast<QObject*>(receiverAndEvent[0])))
        QObject::connect(
            socket, &QTcpSocket::connected, socket,
            [socket] { socket->setSocketOption(QAbstractSocket::LowDelayOption, 1); }, Qt::SingleShotConnection);
    return false;
}

} // namespace

void sendWithoutDelay() {
    // QNetworkAccessManager hides its sockets on a thread of its own, which no event filter reaches.
    // The hook is undocumented; should it change, requests are only slower.
    QInternal::registerCallback(QInternal::EventNotifyCallback, noticeConnecting);
}

} // namespace callsheet
