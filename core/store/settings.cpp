#include "core/store/settings.h"

#include "core/conversation/entry_json.h"

namespace callsheet {
namespace {

QString ruleLine(const Rule& rule) {
    return toText({{"tool", toolIdToJson(rule.tool)}, {"access", nameOf(rule.access)}});
}

} // namespace

Result<std::pair<QString, Duration>> parseToolTimeout(const QString& line) {
    const QString tool = line.section('=', 0, 0).trimmed();
    const int seconds = line.section('=', 1).trimmed().toInt();
    if (tool.isEmpty() || seconds < setting::toolTimeout.least || seconds > setting::toolTimeout.most)
        return fail(QObject::tr("\"%1\" is not a tool's timeout. Write it like RunTests=600, with 1 to %2 seconds.")
                        .arg(line, QString::number(setting::toolTimeout.most)));
    return std::pair<QString, Duration>(tool, std::chrono::seconds(seconds));
}

int Settings::get(const NumberSetting& setting) const {
    const int value = get<int>(setting);
    return value < setting.least || value > setting.most ? setting.usual : value;
}

void Settings::store(const char* key, const QVariant& value) {
    m_forThisRun.remove(key);
    m_file.setValue(key, value);
    m_file.sync();
    if (m_file.status() == QSettings::AccessError)
        Q_EMIT notSaved(tr("Settings cannot be saved to %1. Check that the disk has room.").arg(m_file.fileName()));
    Q_EMIT changed(key);
}

AccessPolicy Settings::policy() const {
    // A mode that cannot be read must not allow more than was meant.
    AccessPolicy policy{static_cast<Access>(std::max<qsizetype>(0, allowModes.indexOf(get(setting::allow).toLower())))};
    for (const QString& line : get(setting::rules)) {
        const Json rule = parseJson(line.toUtf8()).value_or(Json());
        if (const auto access = accessNamed(textAt(rule, "access")))
            policy.rules.push_back({toolIdFromJson(member(rule, "tool")), *access});
    }
    return policy;
}

Timeouts Settings::timeouts() const {
    Timeouts timeouts{std::chrono::seconds(get(setting::toolTimeout))};
    for (const QString& line : get(setting::toolTimeouts))
        if (const auto timeout = parseToolTimeout(line))
            timeouts.perTool.insert(timeout->first, timeout->second);
    return timeouts;
}

void Settings::saveRule(const Rule& rule) {
    m_file.sync();
    if (const QStringList lines = get(setting::rules); !lines.contains(ruleLine(rule)))
        set(setting::rules, lines + QStringList(ruleLine(rule)));
}

void Settings::revokeRule(const Rule& rule) {
    m_file.sync();
    QStringList lines = get(setting::rules);
    lines.removeAll(ruleLine(rule));
    set(setting::rules, lines);
}

} // namespace callsheet
