#include "ui/theme/words.h"

#include <QLocale>
#include <QObject>

namespace callsheet::ui {

QString accessName(Access access) {
    return QStringList{QObject::tr("read"), QObject::tr("write"), QObject::tr("risky")}[static_cast<int>(access)];
}

QStringList allowModeNames() {
    return {QObject::tr("Ask before any change"), QObject::tr("Ask before what can't be reverted"),
            QObject::tr("Never ask")};
}

QString pdfLabel(const Picture& pdf) {
    return "PDF, " + QLocale().formattedDataSize(pdf.bytes.size(), 1, QLocale::DataSizeTraditionalFormat);
}

QString durationText(Duration duration) {
    if (duration < Duration(100))
        return QString("%1 ms").arg(duration.count());
    return QLocale().toString(static_cast<double>(duration.count()) / 1000, 'f',
                              duration < std::chrono::seconds(10) ? 1 : 0) +
           " s";
}

QString linkStateText(const LinkStatus& status, qsizetype tools) {
    if (status.state == LinkState::Connecting)
        return status.toDescribe > 0 ? QObject::tr("Toolset %1 of %2").arg(status.described + 1).arg(status.toDescribe)
                                     : QObject::tr("Connecting…");
    if (status.state != LinkState::Connected)
        return status.state == LinkState::Off ? QObject::tr("Not connected") : QObject::tr("No editor found");
    if (!status.problem.isEmpty())
        return QObject::tr("No editor found");
    if (status.blocked)
        return QObject::tr("Not answering");
    if (!status.busy.isEmpty())
        return QObject::tr("Busy");
    return tools == 1 ? QObject::tr("1 tool") : QObject::tr("%1 tools").arg(tools);
}

QString progressText(const mcp::Progress& progress) {
    return progress.total > 0 ? QString::number(100 * progress.done / progress.total, 'f', 0) + '%'
                              : QString::number(progress.done);
}

QString modelName(const QString& id) {
    if (!id.startsWith("gemini-"))
        return id.contains(':') ? id.section(':', 1) : id;
    QStringList words = id.split('-');
    words.removeAll("latest");
    for (QString& word : words)
        word = word.left(1).toUpper() + word.mid(1);
    return words.join(' ').replace("Flash Lite", "Flash-Lite");
}

QString timeText(const QDateTime& time, const QDateTime& now) {
    const QDateTime local = time.toLocalTime();
    if (std::abs(time.secsTo(now)) < 60)
        return QObject::tr("now");
    return QLocale().toString(local, local.date() == now.toLocalTime().date() ? "HH:mm" : "d MMM");
}

} // namespace callsheet::ui
