#pragma once

#include "core/workspace/agents/agent_messages.h"

#include <QLocalServer>

namespace callsheet {

/// A window's end of its link to each `callsheet-cli serve` on its data folder.
class AgentListener : public QObject {
    Q_OBJECT
public:
    /// The agents' questions are put to `approver`, in `tasks`.
    AgentListener(QString dataFolder, Approver& approver, TaskGroup& tasks, QObject* parent);
    ~AgentListener() override { close(); }
    Q_DISABLE_COPY_MOVE(AgentListener)

    Result<> listen();
    /// An open question then goes to the agent's own client.
    void close();
    /// Cancels the calls of the agent that works in this conversation.
    void stopAgentIn(ConversationId conversation);

Q_SIGNALS:
    /// The agent has recorded something, has begun or ended a call, or has gone.
    void agentMoved(const callsheet::AgentState& state);

private:
    struct Peer {
        AgentState state;
        std::stop_source question;
    };

    void greet(QLocalSocket* socket);
    void readFrom(QLocalSocket* socket);
    void forget(QLocalSocket* socket);
    Task<> ask(QLocalSocket* socket, Json message, std::stop_token withdrawn);

    QString m_dataFolder;
    Approver& m_approver;
    TaskGroup& m_tasks;
    QLocalServer m_server;
    QString m_notePath;
    QString m_secret;
    std::map<QLocalSocket*, Peer> m_peers;
};

} // namespace callsheet
