#include "core/store/settings.h"

#include "core/conversation/entry_json.h"

#include <QLockFile>

namespace callsheet {
namespace {

QString ruleLine(const Rule& rule) {
    return toText({{"tool", toolIdToJson(rule.tool)}, {"access", nameOf(rule.access)}, {"binding", rule.binding}});
}

std::optional<Rule> ruleFrom(const QString& line) {
    const Json rule = parseJson(line.toUtf8()).value_or(Json());
    const auto access = accessNamed(textAt(rule, "access"));
    if (!access || textAt(rule, "binding").isEmpty())
        return std::nullopt;
    return Rule{toolIdFromJson(member(rule, "tool")), *access, textAt(rule, "binding")};
}

/// A number or a list of one comes back from the file as text.
bool equalWhenStored(const QVariant& one, const QVariant& other) {
    const auto asTexts = [](const QVariant& value) {
        return value.typeId() == QMetaType::QStringList ? value.toStringList() : QStringList(value.toString());
    };
    return asTexts(one) == asTexts(other);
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
    return value < setting.least || value > setting.most ? setting.defaultValue : value;
}

QVariant Settings::valueOf(const char* key, const QVariant& defaultValue, SettingScope scope) const {
    if (m_forThisRun.contains(key))
        return m_forThisRun[key];
    // A mode that cannot be read must not allow more than was meant.
    if (!m_file.fault().isEmpty() && qstrcmp(key, setting::allow.key) == 0)
        return allowModes.first();
    if (m_unsaved.contains(key))
        return m_unsaved[key];
    return (scope == SettingScope::ThisWindow ? m_windowValues : m_file.values()).value(key, defaultValue);
}

void Settings::store(const char* key, const QVariant& value) {
    const QVariantHash valuesBefore = m_file.values();
    const QString faultBefore = m_file.fault();
    m_forThisRun.remove(key);
    m_windowValues[key] = value;
    m_unsaved[key] = value;
    m_file.reread();
    const bool understood = m_file.fault().isEmpty();
    if (understood || qstrcmp(key, setting::allow.key) == 0) {
        const auto saved = understood ? m_file.write(m_unsaved) : m_file.rewrite(m_unsaved);
        if (saved)
            m_unsaved.clear();
        else
            Q_EMIT notSaved(saved.error().message);
    }
    announceChanges(valuesBefore, faultBefore, key);
}

void Settings::refresh() {
    const QVariantHash valuesBefore = m_file.values();
    const QString faultBefore = m_file.fault();
    if (m_file.reread())
        announceChanges(valuesBefore, faultBefore);
}

void Settings::announceChanges(const QVariantHash& valuesBefore, const QString& faultBefore, const QString& keySet) {
    QStringList keys = valuesBefore.keys() + m_file.values().keys();
    keys.removeIf(
        [&](const QString& key) { return equalWhenStored(valuesBefore.value(key), m_file.values().value(key)); });
    // What another program has saved since is the later choice.
    for (const QString& key : keys)
        if (key != keySet)
            m_unsaved.remove(key);
    if (!keySet.isEmpty())
        keys += keySet;
    if (m_file.fault() != faultBefore) {
        keys << setting::allow.key << setting::rules.key;
        Q_EMIT problemChanged();
    }
    keys.removeDuplicates();
    for (const QString& key : keys)
        Q_EMIT changed(key);
}

QString Settings::problem() const {
    if (m_file.fault().isEmpty())
        return {};
    return tr("%1 cannot be understood: %2. Its approval mode and rules do not count, so Callsheet asks before any "
              "change, and saves no setting. Correct the file, or choose a mode in the window to write it afresh.")
        .arg(m_file.path(), m_file.fault());
}

void Settings::changeList(const Setting<QStringList>& list, const std::function<void(QStringList&)>& change) {
    // The lock is held from the reading to the writing. A lock that a crash left must not keep a rule from being
    // revoked.
    QLockFile changing(m_file.path() + ".change.lock");
    constexpr int patienceMs = 1000;
    std::ignore = changing.tryLock(patienceMs);
    refresh();
    QStringList items = get(list);
    change(items);
    items.removeDuplicates();
    set(list, items);
}

void Settings::setListed(const Setting<QStringList>& list, const QString& item, bool listed) {
    changeList(list, [&](QStringList& items) {
        if (listed)
            items += item;
        else
            items.removeAll(item);
    });
}

QMap<QString, QString> Settings::failedTools() const {
    QMap<QString, QString> reasons;
    for (const QString& line : get(setting::failedTools))
        if (const Json failure = parseJson(line.toUtf8()).value_or(Json());
            failure.contains("tool") && textAt(failure, "build") == get(setting::editorBuild))
            reasons[textAt(failure, "tool")] = textAt(failure, "reason");
    return reasons;
}

void Settings::setToolFailure(const QString& tool, const QString& reason) {
    const auto lineFor = [&](const QString& why) {
        return toText({{"build", get(setting::editorBuild)}, {"tool", tool}, {"reason", why}});
    };
    const QString earlier = failedTools().value(tool);
    if (!reason.isEmpty())
        setListed(setting::failedTools, lineFor(reason), true);
    if (!earlier.isEmpty() && earlier != reason)
        setListed(setting::failedTools, lineFor(earlier), false);
}

ToolChoices Settings::toolChoices() const {
    ToolChoices choices{get(setting::toolsOff), get(setting::toolsPinned)};
    for (const QString& tool : failedTools().keys())
        choices.off += ToolChoices::key({builtInServer, {}, tool});
    return choices;
}

AccessPolicy Settings::policy() const {
    const qsizetype mode = std::max<qsizetype>(0, allowModes.indexOf(get(setting::allow).toLower()));
    AccessPolicy policy{.allowed = static_cast<Access>(mode),
                        .off = toolChoices().off,
                        .failed = failedTools(),
                        .distrusted = get(setting::distrustedServers)};
    if (!m_file.fault().isEmpty())
        return policy;
    for (const QString& line : get(setting::rules))
        if (const auto rule = ruleFrom(line))
            policy.rules.push_back(*rule);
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
    setListed(setting::rules, ruleLine(rule), true);
}

void Settings::revokeRule(const Rule& rule) {
    const auto isIt = [&rule](const QString& line) { return ruleFrom(line) == rule; };
    changeList(setting::rules, [&](QStringList& lines) { lines.removeIf(isIt); });
}

} // namespace callsheet
