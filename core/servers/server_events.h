#pragma once

#include "core/conversation/entry.h"
#include "core/mcp/responder.h"
#include "core/servers/call_queue.h"

#include <QHash>
#include <QObject>

namespace callsheet {

/// The progress, logs, changes and questions of all servers. A server is named as its link is.
class ServerEvents : public QObject {
    Q_OBJECT
public:
    /// Without an elicitor, every question is declined. The elicitor must outlive the connections.
    void setElicitor(mcp::Elicitor* elicitor) { m_elicitor = elicitor; }
    /// The latest lines of a server's error output and log messages, also from its earlier runs.
    [[nodiscard]] QStringList log(const QString& server) const { return m_logs.value(server); }

    void addToLog(const QString& server, const QString& line);
    /// The elicitor is asked one question at a time.
    Task<mcp::ElicitationAnswer> ask(mcp::Elicitation question, std::stop_token stop);

Q_SIGNALS:
    /// Reports the progress of the one call that is in flight on the tool's server.
    void callProgressed(const callsheet::ToolId& tool, const callsheet::mcp::Progress& progress);
    void logged(const QString& server, const QString& line);
    /// The server's resources or prompts have changed since they were last listed.
    void contentChanged(const QString& server);

private:
    mcp::Elicitor* m_elicitor = nullptr;
    CallQueue m_questions;
    QHash<QString, QStringList> m_logs;
};

} // namespace callsheet
