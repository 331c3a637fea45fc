#include "core/base/logging.h"

#include "core/base/files.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QUrl>
#include <array>
#include <mutex>

namespace callsheet {

Q_LOGGING_CATEGORY(logApp, "callsheet.app", QtInfoMsg)
Q_LOGGING_CATEGORY(logNet, "callsheet.net", QtInfoMsg)
Q_LOGGING_CATEGORY(logMcp, "callsheet.mcp", QtInfoMsg)
Q_LOGGING_CATEGORY(logServers, "callsheet.servers", QtInfoMsg)
Q_LOGGING_CATEGORY(logModel, "callsheet.model", QtInfoMsg)
Q_LOGGING_CATEGORY(logKnowledge, "callsheet.knowledge", QtInfoMsg)

namespace {

/// The file is opened for each line, so that logging follows when another program has rotated it.
class LogFile {
public:
    static LogFile& instance() {
        // The object is never destroyed, since a pool job may log while the program exits.
        static auto* const file = new LogFile;
        return *file;
    }

    void setFolder(const QString& folder) {
        const std::scoped_lock lock(m_mutex);
        m_path = folder.isEmpty() ? QString() : folder + "/callsheet.log";
    }

    void append(const QByteArray& line) {
        const std::scoped_lock lock(m_mutex);
        if (m_path.isEmpty())
            return;
        if (QFile(m_path).size() + line.size() > logFileBytes) {
            QFile::remove(previousPath());
            QFile::rename(m_path, previousPath());
        }
        if (QFile file(m_path); file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner))
            file.write(line);
    }

    QByteArray contents() {
        const std::scoped_lock lock(m_mutex);
        if (m_path.isEmpty())
            return {};
        return readFile(previousPath()).value_or(QByteArray()) + readFile(m_path).value_or(QByteArray());
    }

private:
    [[nodiscard]] QString previousPath() const { return m_path + ".1"; }

    /// The mutex is recursive, in case Qt warns while a line is written.
    std::recursive_mutex m_mutex;
    QString m_path;
};

QtMessageHandler handlerBeforeOurs = nullptr;

/// Qt's own messages stay out of the file, since they may quote a page or an address.
void handleMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    const bool ours = QByteArrayView(context.category).startsWith("callsheet.");
    if (ours) {
        const QString time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
        const QString process = QString::number(QCoreApplication::applicationPid());
        LogFile::instance().append(
            QString("%1 [%2] %3: %4\n").arg(time, process, context.category, message.left(1000)).toUtf8());
    }
    if (!ours || QLoggingCategory(context.category, QtInfoMsg).isDebugEnabled())
        handlerBeforeOurs(type, context, message);
}

void installLogHandler() {
    handlerBeforeOurs = qInstallMessageHandler(handleMessage);
}

} // namespace

// The handler is installed before anything can log, so that no line of ours reaches the terminal unasked.
Q_CONSTRUCTOR_FUNCTION(installLogHandler)

void logToFolder(const QString& folder) {
    LogFile::instance().setFolder(folder);
}

QByteArray logContents() {
    return LogFile::instance().contents();
}

QString nameForLog(const QString& name) {
    const auto allButHost = QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment;
    return (name.contains("://") ? QUrl(name).toString(allButHost) : name).left(100).simplified();
}

const char* nameForLog(Fault fault) {
    switch (fault) {
    case Fault::Cancelled:
        return "stopped or timed out";
    case Fault::Unreachable:
        return "unreachable";
    case Fault::Lost:
        return "answer lost";
    case Fault::SessionGone:
        return "session gone";
    case Fault::TooLarge:
        return "too large";
    case Fault::NoKeychain:
        return "no keychain";
    case Fault::Busy:
        return "busy";
    case Fault::Failed:
        break;
    }
    return "failed";
}

} // namespace callsheet
