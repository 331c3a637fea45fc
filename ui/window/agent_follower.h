#pragma once

#include "core/workspace/agents/agent_listener.h"
#include "core/workspace/chat/draft.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// Shows what other agents do: keeps their conversations current, brings one into view when that disturbs nothing, and
/// offers to stop a long call.
class AgentFollower : public QObject {
    Q_OBJECT
public:
    AgentFollower(const Shell& shell, AgentListener& listener, ShownConversation& conversation, const Draft& draft,
                  const WorkQueue& queue, QWidget* window);

Q_SIGNALS:
    void listOutdated();

private:
    void follow(const AgentState& state);
    /// Whether the user is doing nothing here that another conversation would get in the way of.
    [[nodiscard]] bool isUnattended() const;
    void offerToShow(const AgentState& state);
    void offerToStop();

    Shell m_shell;
    AgentListener& m_listener;
    ShownConversation& m_conversation;
    const Draft& m_draft;
    const WorkQueue& m_queue;
    QWidget* m_window;
    /// The latest turn of each agent's conversation.
    QHash<ConversationId, int> m_turns;
    /// The call that Stop is about.
    std::optional<AgentState> m_working;
    QTimer m_untilStopIsOffered;
    QTimer m_untilListIsRead;
};

} // namespace callsheet::ui
