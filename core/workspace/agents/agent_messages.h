#pragma once

#include "core/store/conversation_list.h"
#include "core/tools/approval.h"

#include <QLocalSocket>

/// What `callsheet-cli serve` and a window say to each other, as a line of JSON each. They meet on a local socket that
/// only this user can open, and whose name the window leaves in a note in the data folder.
namespace callsheet {

/// Where an agent's session has got to. The entries themselves are read from the history.
struct AgentState {
    QString agent;
    ConversationId conversation = 0;
    int turn = 0;
    bool isWorking = false;
};

/// The paths of the notes of this computer's windows, of which some may have crashed.
QStringList windowNotesIn(const QString& dataFolder);
QString newWindowNotePath(const QString& dataFolder);

void sendMessage(QLocalSocket& socket, const Json& message);
/// The whole messages that have arrived.
std::vector<Json> readMessages(QLocalSocket& socket);

Json agentStateToJson(const AgentState& state);
AgentState agentStateFromJson(const Json& json);
/// An agent's question is about one call, and so has no `steps`.
Json approvalRequestToJson(const ApprovalRequest& request);
ApprovalRequest approvalRequestFromJson(const Json& json);
Json approvalToJson(const Approval& approval);
/// Anything but a yes that is understood is a denial.
Approval approvalFromJson(const Json& json);

} // namespace callsheet
