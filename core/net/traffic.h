#pragma once

#include <QDateTime>
#include <QElapsedTimer>
#include <QObject>

namespace callsheet {

/// One request and its answer, with secrets removed and long bodies cut in the middle.
struct Exchange {
    QDateTime time;
    QString target;
    QString status;
    qint64 milliseconds = 0;
    qint64 bytesSent = 0;
    qint64 bytesReceived = 0;
    QByteArray request;
    QByteArray response;
};

/// Announces every request that Callsheet has made, for the Log panel. Main thread only.
class TrafficTap : public QObject {
    Q_OBJECT
public:
    static TrafficTap& instance();

    /// While this is set, no body is cut.
    bool keepsWhole = false;

Q_SIGNALS:
    void exchanged(const callsheet::Exchange& exchange);
};

/// Follows one exchange, and gives it to the tap when destroyed.
class TrafficRecord {
public:
    TrafficRecord(QString target, QByteArray request, QByteArrayList secrets = {});
    ~TrafficRecord();
    Q_DISABLE_COPY_MOVE(TrafficRecord)

    void received(const QByteArray& bytes);
    void setStatus(const QString& status) { m_exchange.status = status; }

private:
    Exchange m_exchange;
    QByteArrayList m_secrets;
    QElapsedTimer m_timer;
    qsizetype m_keptBytes;
};

} // namespace callsheet
