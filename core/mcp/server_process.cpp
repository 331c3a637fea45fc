#include "core/mcp/server_process.h"

#include "core/base/limits.h"
#include "core/base/process_command.h"
#include "core/base/text.h"
#include "core/mcp/command_lookup.h"
#include "core/mcp/config_secrets.h"

namespace callsheet::mcp {

ServerProcess::ServerProcess(QString name, Clock& clock, Secrets secrets, std::function<void(const QString&)> logLine)
    : m_name(std::move(name)), m_clock(clock), m_secrets(std::move(secrets)), m_logLine(std::move(logLine)) {
    const auto wake = [this] { m_changed.notify(); };
    QObject::connect(&m_process, &QProcess::stateChanged, &m_context, wake);
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_context, wake);
    QObject::connect(&m_process, &QProcess::readyReadStandardError, &m_context, [this] { logErrorOutput(); });
    QObject::connect(&m_process, &QProcess::finished, &m_context, [this] { logErrorOutput(); });
}

Task<Result<>> ServerProcess::start(ServerConfig config) {
    // The secrets that the server's entry names are in the expanded configuration already.
    const auto command = lookUpCommand(config, withoutSecretVariables(environmentForServers()));
    if (!command)
        co_return fail(m_secrets.masked(command.error().message));
    m_process.setProcessEnvironment(command->environment);
    m_process.setWorkingDirectory(command->folder);
    if (const auto set = setCommand(m_process, command->program, command->arguments); !set)
        co_return fail(QObject::tr("%1 cannot start: %2").arg(m_name, set.error().message));
    m_process.start();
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
        if (m_process.bytesAvailable() > 2 * limits::messageBytes)
            co_return fail(QObject::tr("%1 writes faster than it can be read, and was stopped.").arg(m_name));
        if (m_process.bytesToWrite() > limits::messageBytes)
            co_return fail(QObject::tr("%1 does not read what it is sent, and was stopped.").arg(m_name));
        if (m_output.endsWith('\n') || (!running() && !m_output.isEmpty()))
            co_return std::exchange(m_output, {}).trimmed();
        if (!running())
            co_return fail(howItEnded());
        co_await m_changed.wait(stop);
    }
    co_return cancelled();
}

bool ServerProcess::hasBacklog() const {
    constexpr qint64 much = qint64{1024} * 1024;
    return m_process.bytesAvailable() > much;
}

void ServerProcess::logErrorOutput() {
    // Far more of a line is kept than is shown, so that a secret is never cut before it is masked.
    constexpr qsizetype keptOfLine = 16'384;
    QByteArrayList lines = (m_errorOutput + m_process.readAllStandardError()).split('\n');
    m_errorOutput = running() ? lines.takeLast().left(keptOfLine) : QByteArray();
    for (const QByteArray& line : lines)
        if (!line.trimmed().isEmpty())
            logErrorLine(line.left(keptOfLine));
}

void ServerProcess::logErrorLine(const QByteArray& line) {
    constexpr qsizetype longestLine = 4096;
    constexpr qsizetype linesToQuote = 5;
    m_lastErrorLines += shortened(m_secrets.masked(QString::fromUtf8(line).remove('\r')), longestLine);
    m_logLine(m_lastErrorLines.last());
    if (m_lastErrorLines.size() > linesToQuote)
        m_lastErrorLines.removeFirst();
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
    // Nobody reads the output any more, so it would pile up.
    m_process.closeReadChannel(QProcess::StandardOutput);
    co_await awaitExit(patience);
    m_tree.terminate();
    co_await awaitExit(patience);
    m_tree.kill();
    m_process.kill();
    co_await awaitExit(patience);
}

} // namespace callsheet::mcp
