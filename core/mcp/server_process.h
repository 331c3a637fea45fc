#pragma once

#include "core/base/process_tree.h"
#include "core/base/secrets.h"
#include "core/mcp/server_config.h"

namespace callsheet::mcp {

/// One run of a server's command, whose arguments no shell interprets.
class ServerProcess {
public:
    ServerProcess(QString name, Clock& clock, Secrets secrets, std::function<void(const QString&)> logLine);
    ~ServerProcess() = default;
    Q_DISABLE_COPY_MOVE(ServerProcess)

    Task<Result<>> start(ServerConfig config);
    [[nodiscard]] bool running() const { return m_process.state() != QProcess::NotRunning; }
    void writeLine(const QByteArray& line) { m_process.write(line + '\n'); }
    /// The next line of the process's output. After the last line, fails with an error that says how the process ended.
    Task<Result<QByteArray>> readLine(std::stop_token stop);
    /// Whether the process has written much output that has not been read yet.
    [[nodiscard]] bool hasBacklog() const;
    /// Closes the process's input, then asks it to end, then kills it, each after a short wait. Its children end with
    /// it.
    Task<> stop();

private:
    void logErrorOutput();
    void logErrorLine(const QByteArray& line);
    [[nodiscard]] QString howItEnded() const;
    Task<> awaitExit(Duration patience);

    QString m_name;
    Clock& m_clock;
    Secrets m_secrets;
    std::function<void(const QString&)> m_logLine;
    QByteArray m_output;
    QByteArray m_errorOutput;
    QStringList m_lastErrorLines;
    Condition m_changed;
    QProcess m_process;
    ProcessTree m_tree{m_process};
    QObject m_context;
};

} // namespace callsheet::mcp
