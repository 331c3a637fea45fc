#include "ui/panels/log_model.h"

#include "ui/theme/words.h"

#include <QLocale>
#include <QRegularExpression>

namespace callsheet::ui {
namespace {

/// The tool that was called, else the MCP method, else the end of the address.
QString titleOf(const Exchange& exchange) {
    static const QRegularExpression method(R"re(^\{(?:"id":\d+,)?"jsonrpc":"2.0","method":"([^"]+)")re");
    static const QRegularExpression tool(R"re("tool_name":"([^"]+)"|"name":"([^"]+)"\}\}\s*$)re");
    const QString called = method.match(exchange.request.left(200)).captured(1);
    if (called.isEmpty())
        return exchange.target.startsWith("DELETE") ? exchange.target
                                                    : exchange.target.section('/', -1).section(':', 0, 0);
    const auto named = tool.match(exchange.request.right(500));
    return called == "tools/call" && named.hasMatch() ? named.captured(named.lastCapturedIndex()) : called;
}

bool isPolling(const QString& title) {
    return title == "ping" || title == "tools/list" || title == "list_toolsets" || title == "initialize";
}

} // namespace

LogModel::LogModel(QObject* parent) : QAbstractTableModel(parent) {
    m_refresh.setInterval(200);
    connect(&m_refresh, &QTimer::timeout, this, &LogModel::takePending);
    connect(&TrafficTap::instance(), &TrafficTap::exchanged, this, [this](const Exchange& exchange) {
        m_pending.push_back(exchange);
        // Polling must not push out what matters.
        if (m_pending.size() >= mostRows)
            takePending();
    });
}

void LogModel::setWatched(bool watched) {
    takePending();
    if (watched)
        m_refresh.start();
    else
        m_refresh.stop();
}

void LogModel::takePending() {
    for (const Exchange& exchange : std::exchange(m_pending, {}))
        add(exchange);
}

void LogModel::add(const Exchange& exchange) {
    const QString title = titleOf(exchange);
    for (int row = rowCount() - 1; isPolling(title) && row >= 0 && isPolling(m_rows[row].title); --row) {
        Row& earlier = m_rows[row];
        if (earlier.title == title && earlier.exchange.target == exchange.target &&
            earlier.exchange.status == exchange.status) {
            earlier = {title, exchange, earlier.times + 1};
            Q_EMIT dataChanged(index(row, 0), index(row, columnCount() - 1));
            return;
        }
    }
    if (m_rows.size() >= mostRows) {
        beginRemoveRows({}, 0, 0);
        m_rows.pop_front();
        endRemoveRows();
    }
    beginInsertRows({}, rowCount(), rowCount());
    m_rows.push_back({title, exchange});
    endInsertRows();
}

void LogModel::clear() {
    beginResetModel();
    m_rows.clear();
    endResetModel();
}

QString LogModel::reportOf(int row) const {
    if (row < 0 || row >= rowCount())
        return {};
    const Exchange& exchange = m_rows[row].exchange;
    return QString("%1 %2\n%3, %4 ms, ×%5\n\n→ %6 B\n%7\n\n← %8 B\n%9\n")
        .arg(exchange.time.toString(Qt::ISODateWithMs), exchange.target, exchange.status,
             QString::number(exchange.milliseconds), QString::number(m_rows[row].times),
             QString::number(exchange.bytesSent), QString::fromUtf8(exchange.request),
             QString::number(exchange.bytesReceived), QString::fromUtf8(exchange.response));
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == searchRole)
        return m_rows[index.row()].title + ' ' + reportOf(index.row());
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const auto& [title, exchange, times] = m_rows[index.row()];
    const qint64 bytes = exchange.bytesSent + exchange.bytesReceived;
    return QStringList{title + (times > 1 ? QString(" ×%1").arg(times) : QString()), exchange.status,
                       durationText(Duration(exchange.milliseconds)),
                       QLocale().toString(static_cast<double>(bytes) / 1000, 'f', 1) + " kB"}[index.column()];
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Exchange"), tr("Status"), tr("Time"), tr("Size")}.value(section);
}

} // namespace callsheet::ui
