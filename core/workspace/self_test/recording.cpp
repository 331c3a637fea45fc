#include "core/workspace/self_test/recording.h"

#include "core/net/traffic.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace callsheet::self_test {

Recording::Recording() {
    TrafficTap::instance().keepsWhole = true;
    connect(&TrafficTap::instance(), &TrafficTap::exchanged, this, [this](const Exchange& exchange) {
        m_exchanges.push_back({{"method", exchange.target.section(' ', 0, 0)},
                               {"status", exchange.status},
                               {"milliseconds", exchange.milliseconds},
                               {"request", QString::fromUtf8(exchange.request)},
                               {"response", QString::fromUtf8(exchange.response)}});
    });
}

Recording::~Recording() {
    TrafficTap::instance().keepsWhole = false;
}

QByteArray Recording::masked(const Json& heading, const QString& projectFile) const {
    const PrivacyMask mask(projectFile);
    QByteArray lines = toBytes(mask.of(heading)) + '\n';
    for (const Json& exchange : m_exchanges)
        lines += toBytes(mask.of(exchange)) + '\n';
    return lines;
}

PrivacyMask::PrivacyMask(const QString& projectFile) : m_projectFolder(projectFile.section('/', 0, -2)) {
    static const QRegularExpression homeFolder("/(?:Users|home)/([^/]+)", QRegularExpression::CaseInsensitiveOption);
    m_names = {qEnvironmentVariable("USERNAME"), qEnvironmentVariable("USER"), QDir::home().dirName(),
               homeFolder.match(projectFile).captured(1), QSysInfo::machineHostName()};
    // These name nobody, and are words that the editor's tools use.
    static const QStringList common{"root", "user", "admin", "administrator", "home", "game", "editor", "localhost"};
    m_names.removeIf([](const QString& name) { return name.size() < 3 || common.contains(name, Qt::CaseInsensitive); });
}

Json PrivacyMask::of(Json value) const {
    if (value.is_string())
        return ofText(textOf(value));
    if (value.is_structured())
        for (Json& part : value)
            part = of(std::move(part));
    return value;
}

QString PrivacyMask::ofText(const QString& text) const {
    static const QRegularExpression picture(R"(\A[\w+/=]{1000,}+\z)");
    static const QRegularExpression eventData("^data: ?(.++)", QRegularExpression::MultilineOption);
    if (text.contains(picture))
        return text;
    if (const auto inner = parseLenientJson(text.toUtf8()); inner && inner->is_structured()) {
        const Json masked = of(*inner);
        return masked == *inner ? text : toText(masked);
    }
    QString masked;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& data : eventData.globalMatch(text)) {
        masked += ofWords(text.mid(end, data.capturedStart(1) - end)) + ofText(data.captured(1));
        end = data.capturedEnd();
    }
    return masked + ofWords(text.mid(end));
}

QString PrivacyMask::ofWords(QString text) const {
    // From a drive, a share, a climb out of the engine's folder or a usual root, up to the name of a file.
    static const QRegularExpression folder(
        R"((?:(?<![\w/])[A-Za-z]:[\\/]++|(?<![\w:/\\])(?:\\\\|//)(?=\w)|(?:\.\.[\\/]++){2,}+|(?<![\w.])/)"
        R"((?:home|Users|root|mnt|media|run|opt|srv|data|work|nfs|net|Volumes|Applications|tmp|var|usr)/))"
        R"((?:(?:[^\\/:*?"<>|\r\n ]| (?![A-Za-z]:|-\w|[/\\]))++[\\/]++)*+)"
        R"((?:[^\\/:*?"<>|\r\n.]++(?=["\r\n]|\z))?)");
    // Any option of the editor's command line may be a name or a password.
    static const QRegularExpression signIn(
        R"(((?<=\s)-(?!project=)[\w.]+=|\b(?:User|Computer|Machine ?Id): )("[^"]*+"|\S+))",
        QRegularExpression::CaseInsensitiveOption);
    if (m_projectFolder.startsWith('/'))
        text.replace(m_projectFolder, "C:" + m_projectFolder);
    const QString project = m_projectFolder.mid(m_projectFolder.indexOf('/')) + '/';
    QString masked;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : folder.globalMatch(text)) {
        const QString path = match.captured().replace(QRegularExpression(R"([\\/]+)"), "/");
        const qsizetype at =
            m_projectFolder.isEmpty() ? -1 : QString(path + '/').indexOf(project, 0, Qt::CaseInsensitive);
        masked += text.mid(end, match.capturedStart() - end) + "C:/Masked/" +
                  (at < 0 ? QString() : m_projectFolder.section('/', -1) + '/' + path.mid(at + project.size()));
        end = match.capturedEnd();
    }
    text = masked + text.mid(end);
    text.replace(signIn, R"(\1[masked])");
    for (const QString& name : m_names)
        text.replace(QRegularExpression(R"((?<![[:alnum:]]))" + QRegularExpression::escape(name) + "(?![[:alnum:]])",
                                        QRegularExpression::CaseInsensitiveOption |
                                            QRegularExpression::UseUnicodePropertiesOption),
                     "masked");
    return text;
}

} // namespace callsheet::self_test
