#include "core/mcp/server_process.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDir>
#include <QStandardPaths>

namespace callsheet::mcp {
namespace {

/// Empty if there is none. Unlike QProcess, this also finds `npx.cmd` on Windows, and follows the server's own PATH.
QString programNamed(const QString& command, const QString& folder, const QProcessEnvironment& environment) {
    if (QDir::fromNativeSeparators(command).contains('/'))
        return QStandardPaths::findExecutable(QDir(folder).absoluteFilePath(command));
    return QStandardPaths::findExecutable(command,
                                          environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts));
}

} // namespace

ServerProcess::ServerProcess(QString name, Clock& clock, std::function<void(const QString&)> logLine)
    : m_name(std::move(name)), m_clock(clock), m_logLine(std::move(logLine)) {
    const auto wake = [this] { m_changed.notify(); };
    QObject::connect(&m_process, &QProcess::stateChanged, &m_context, wake);
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_context, wake);
    QObject::connect(&m_process, &QProcess::readyReadStandardError, &m_context, [this] { logErrorOutput(); });
    QObject::connect(&m_process, &QProcess::finished, &m_context, [this] { logErrorOutput(); });
}

Task<Result<>> ServerProcess::start(ServerConfig config) {
    QProcessEnvironment environment = environmentForServers();
    for (const auto& [name, value] : config.environment.asKeyValueRange())
        environment.insert(name, value);
    if (!config.folder.isEmpty() && !QFileInfo(config.folder).isDir())
        co_return fail(
            QObject::tr("%1 cannot start: its folder %2 does not exist. Correct its cwd.").arg(m_name, config.folder));
    QString program = programNamed(config.command, config.folder, environment);
    // Cursor lets people write the whole line as the command.
    if (const QStringList words = QProcess::splitCommand(config.command); program.isEmpty() && words.size() > 1) {
        program = programNamed(words.first(), config.folder, environment);
        config.arguments = words.mid(1) + config.arguments;
    }
    if (program.isEmpty())
        co_return fail(QObject::tr("%1 cannot start: there is no program \"%2\". Install it, or give its full path.")
                           .arg(m_name, config.command));

    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(config.folder);
    m_process.start(program, config.arguments);
    const std::stop_token unstoppable;
    while (m_process.state() == QProcess::Starting)
        co_await m_changed.wait(unstoppable);
    if (m_process.error() == QProcess::FailedToStart)
        co_return fail(QObject::tr("%1 cannot start: %2. Check its command.").arg(m_name, m_process.errorString()));
    co_return Result<>();
}

Task<Result<QByteArray>> ServerProcess::readLine(std::stop_token stop) {
    while (!stop.stop_requested()) {
        if (m_process.bytesAvailable() > 0)
            m_output += m_process.readLine();
        if (m_output.size() > limits::messageBytes)
            co_return fail(QObject::tr("%1 sent a message larger than %2 MB, and was stopped. Ask it for less at once.")
                               .arg(m_name, QString::number(limits::messageBytes >> 20)));
        if (m_output.endsWith('\n') || (!running() && !m_output.isEmpty()))
            co_return std::exchange(m_output, {}).trimmed();
        if (!running())
            co_return fail(howItEnded());
        co_await m_changed.wait(stop);
    }
    co_return cancelled();
}

void ServerProcess::logErrorOutput() {
    constexpr qsizetype longestLine = 4096;
    constexpr qsizetype linesToQuote = 5;
    QByteArrayList lines = (m_errorOutput + m_process.readAllStandardError()).split('\n');
    m_errorOutput = running() && lines.last().size() < longestLine ? lines.takeLast() : QByteArray();
    for (const QByteArray& line : lines) {
        if (line.trimmed().isEmpty())
            continue;
        m_lastErrorLines += shortened(QString::fromUtf8(line).remove('\r'), longestLine);
        m_logLine(m_lastErrorLines.last());
        if (m_lastErrorLines.size() > linesToQuote)
            m_lastErrorLines.removeFirst();
    }
}

QString ServerProcess::howItEnded() const {
    const QString ending = m_process.exitStatus() == QProcess::CrashExit
                               ? QObject::tr("%1 crashed or was killed.").arg(m_name)
                               : QObject::tr("%1 exited with status %2.").arg(m_name).arg(m_process.exitCode());
    if (m_lastErrorLines.isEmpty())
        return ending + ' ' + QObject::tr("Check that its command starts an MCP server on stdio.");
    return ending + ' ' + QObject::tr("Its log ends: %1").arg(shortened(m_lastErrorLines.join('\n'), 1000));
}

Task<> ServerProcess::awaitExit(Duration patience) {
    const Deadline deadline(m_clock, patience, {});
    while (running() && !deadline.expired())
        co_await m_changed.wait(deadline.token());
}

Task<> ServerProcess::stop() {
    constexpr Duration patience = std::chrono::seconds(1);
    m_process.closeWriteChannel();
    co_await awaitExit(patience);
    m_tree.terminate();
    co_await awaitExit(patience);
    m_tree.kill();
    m_process.kill();
    co_await awaitExit(patience);
}

} // namespace callsheet::mcp
