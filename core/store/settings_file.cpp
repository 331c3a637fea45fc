#include "core/store/settings_file.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>

namespace callsheet {
namespace {

constexpr auto modeKey = "allow";

/// Whether a line sets the approval mode, even under a misspelt key or in another section.
bool setsApprovalMode(const QString& key, const QString& value) {
    static const QStringList freeTexts{"instructions", "distrusted_servers", "project", "guide_folders"};
    return key.section('/', -1) == modeKey || (value.toLower() == allowModes.first() && !freeTexts.contains(key));
}

/// Qt passes over what it cannot read, and lets an open quote or a last backslash swallow the lines below.
QString faultInLines(const QByteArray& content, const QString& mode) {
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression noSetting(R"(^(?:$|[;#]|\[[\w%\\./ -]+\]\s*(?:$|[;#])))");
    static const QRegularExpression assignment(
        R"(^([\w%\\./-]+)\s*=\s*((?:[^"\\;]++|\\.|"(?:[^"\\]++|\\.)*+")*+)(?:;.*)?$)");
    if (content.contains('\0'))
        return QObject::tr("it is not UTF-8 text");
    const QString text = QString::fromUtf8(content).remove(QChar::ByteOrderMark);
    if (!text.contains('='))
        return QObject::tr("it holds no setting");
    for (int number = 0; const QString& line : text.split(lineEnd)) {
        ++number;
        if (line.trimmed().contains(noSetting))
            continue;
        const QRegularExpressionMatch parts = assignment.match(line.trimmed());
        if (!parts.hasMatch())
            return QObject::tr("line %1 is not a setting").arg(number);
        const QString value = parts.captured(2).remove('"').trimmed().toLower();
        if (setsApprovalMode(parts.captured(1).toLower(), value) && (value != mode || !allowModes.contains(mode)))
            return QObject::tr("line %1 should be the only allow=read, allow=write or allow=all, under [General]")
                .arg(number);
    }
    return {};
}

} // namespace

bool SettingsFile::reread() {
    std::optional<QByteArray> content;
    QString unreadable;
    if (const auto read = readFile(m_path)) {
        content = *read;
    } else if (QFileInfo::exists(m_path) || QFileInfo(m_path).isSymLink()) {
        content = QByteArray();
        unreadable = QObject::tr("it cannot be opened");
    }
    if (content == m_content)
        return false;
    m_content = content;
    parse();
    if (!unreadable.isEmpty())
        m_fault = unreadable;
    return true;
}

void SettingsFile::parse() {
    static const QRegularExpression usableKey(R"(\A[\w./-]+\z)");
    const QSettings file(m_path, QSettings::IniFormat);
    m_values.clear();
    for (const QString& key : file.allKeys())
        if (key.contains(usableKey))
            m_values[key.toLower()] = file.value(key);
    m_fault = m_content ? faultInLines(*m_content, m_values.value(modeKey).toString().toLower()) : QString();
}

Result<> SettingsFile::write(const QVariantHash& changes) {
    QSettings file(m_path, QSettings::IniFormat);
    for (const QString& key : file.allKeys())
        if (key != key.toLower() && changes.contains(key.toLower()))
            file.remove(key);
    for (const auto& [key, value] : changes.asKeyValueRange())
        file.setValue(key, value);
    file.sync();
    reread();
    if (file.status() == QSettings::AccessError)
        return fail(QObject::tr("Settings cannot be saved to %1. Check that the disk has room.").arg(m_path));
    return {};
}

Result<> SettingsFile::rewrite(const QVariantHash& changes) {
    QVariantHash kept;
    for (const auto& [key, value] : m_values.asKeyValueRange())
        if (!setsApprovalMode(key, value.toString()))
            kept[key] = value;
    kept.insert(changes);
    // The file is emptied rather than removed, since to another Callsheet a missing file would mean the default mode.
    return readFile(m_path)
        .and_then([this](const QByteArray& content) { return writePrivateFile(m_path + ".damaged", content); })
        .and_then([this] { return writePrivateFile(m_path, {}); })
        .and_then([&] { return write(kept); });
}

} // namespace callsheet
