#include "core/workspace/agents/agent_listener.h"

#include "core/base/files.h"

#include <QFile>
#include <QUuid>

namespace callsheet {
namespace {

void removeNotesOfCrashedWindows(const QString& dataFolder) {
    for (const QString& path : windowNotesIn(dataFolder)) {
        QLocalSocket probe;
        probe.connectToServer(textAt(readFile(path).and_then(parseJson).value_or(Json()), "socket"));
        if (probe.state() == QLocalSocket::UnconnectedState)
            QFile::remove(path);
    }
}

} // namespace

AgentListener::AgentListener(QString dataFolder, Approver& approver, TaskGroup& tasks, QObject* parent)
    : QObject(parent), m_dataFolder(std::move(dataFolder)), m_approver(approver), m_tasks(tasks) {
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = m_server.nextPendingConnection())
            greet(socket);
    });
}

Result<> AgentListener::listen() {
    removeNotesOfCrashedWindows(m_dataFolder);
    if (!m_server.listen("callsheet-" + QUuid::createUuid().toString(QUuid::Id128).left(16)))
        return fail(m_server.errorString());
    m_secret = QUuid::createUuid().toString(QUuid::Id128);
    m_notePath = newWindowNotePath(m_dataFolder);
    return writePrivateFile(m_notePath, toBytes({{"socket", m_server.fullServerName()}, {"secret", m_secret}}));
}

void AgentListener::close() {
    if (!m_notePath.isEmpty())
        QFile::remove(std::exchange(m_notePath, QString()));
    m_server.close();
    for (auto& [socket, peer] : std::exchange(m_peers, {})) {
        peer.question.request_stop();
        socket->disconnect(this);
        socket->abort();
    }
}

void AgentListener::greet(QLocalSocket* socket) {
    m_peers[socket] = {};
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] { readFrom(socket); });
    // Queued, since a socket can find that it is closed while it is being read or written.
    connect(socket, &QLocalSocket::disconnected, this, [this, socket] { forget(socket); }, Qt::QueuedConnection);
    // After a crash, another user could take the socket's name. The secret shows that this is the window of the note.
    sendMessage(*socket, {{"secret", m_secret}});
}

void AgentListener::readFrom(QLocalSocket* socket) {
    Peer& peer = m_peers.at(socket);
    bool moved = false;
    std::optional<Json> question;
    for (Json& message : readMessages(*socket)) {
        if (message.contains("state")) {
            peer.state = agentStateFromJson(message["state"]);
            moved = true;
            continue;
        }
        // An agent has one question at a time, so any other message withdraws the one that is open.
        std::exchange(peer.question, std::stop_source()).request_stop();
        question = message.contains("ask") ? std::optional(std::move(message)) : std::nullopt;
    }
    if (moved)
        Q_EMIT agentMoved(peer.state);
    if (question)
        m_tasks.add(ask(socket, std::move(*question), peer.question.get_token()));
}

void AgentListener::forget(QLocalSocket* socket) {
    auto peer = m_peers.extract(socket);
    if (!peer)
        return;
    socket->deleteLater();
    peer.mapped().question.request_stop();
    if (AgentState& state = peer.mapped().state; std::exchange(state.isWorking, false))
        Q_EMIT agentMoved(state);
}

Task<> AgentListener::ask(QLocalSocket* socket, Json message, std::stop_token withdrawn) {
    const TaskGroup::Member asking(m_tasks, withdrawn);
    const Approval approval =
        co_await m_approver.ask(approvalRequestFromJson(member(message, "request")), asking.token());
    if (!asking.token().stop_requested())
        sendMessage(*socket, {{"answers", message["ask"]}, {"approval", approvalToJson(approval)}});
}

void AgentListener::stopAgentIn(ConversationId conversation) {
    for (const auto& [socket, peer] : m_peers)
        if (peer.state.conversation == conversation)
            sendMessage(*socket, {{"stop", true}});
}

} // namespace callsheet
