#include "core/workspace/chat/daily_requests.h"

#include "core/model/cost.h"
#include "core/store/request_counts.h"

namespace callsheet {

DailyRequests::DailyRequests(const OpenConversation& conversation, const ModelAccess& models, History& history,
                             Settings& settings, const Clock& clock)
    : m_models(models), m_history(history), m_settings(settings), m_clock(clock) {
    connect(&conversation, &OpenConversation::recorded, this, &DailyRequests::follow);
    connect(&settings, &Settings::changed, this, [this](const QString& key) {
        if (key == setting::model.key || key == setting::dailyLimits.key)
            Q_EMIT changed();
    });
}

std::map<QString, int> DailyRequests::ofEachModel() const {
    return requestsOnDayOf(m_history.file(), m_clock.now());
}

QString DailyRequests::summary() const {
    const QString model = m_models.chosen().apiId;
    const int count = ofEachModel()[model];
    if (count == 0)
        return {};
    // Refused requests are counted too, and can take the count past the limit.
    if (const qint64 limit = limitOf(model); count <= limit)
        return tr("%L1 of %L2 requests today").arg(count).arg(limit);
    return tr("%1 today").arg(describeCost({count}));
}

void DailyRequests::follow(const EntryPtr& entry) {
    const auto* failed = entry->as<RequestFailed>();
    const auto* answer = entry->as<ModelAnswer>();
    if (failed != nullptr && failed->dailyLimit > 0)
        setLimit(failed->model, failed->dailyLimit);
    if (const qint64 limit = answer != nullptr ? limitOf(answer->model) : 0;
        limit > 0 && ofEachModel()[answer->model] > limit)
        setLimit(answer->model, 0);
    if (failed != nullptr || answer != nullptr)
        Q_EMIT changed();
}

qint64 DailyRequests::limitOf(const QString& model) const {
    for (const QString& line : m_settings.get(setting::dailyLimits))
        if (line.section('=', 0, -2) == model)
            return line.section('=', -1).toLongLong();
    return 0;
}

void DailyRequests::setLimit(const QString& model, qint64 limit) {
    QStringList lines = m_settings.get(setting::dailyLimits);
    lines.removeIf([&](const QString& line) { return line.section('=', 0, -2) == model; });
    if (limit > 0)
        lines += model + '=' + QString::number(limit);
    m_settings.set(setting::dailyLimits, lines);
}

} // namespace callsheet
