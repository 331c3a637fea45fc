#include "ui/window/agent_follower.h"

#include <QApplication>
#include <QDialog>

namespace callsheet::ui {

AgentFollower::AgentFollower(const Shell& shell, AgentListener& listener, ShownConversation& conversation,
                             const Draft& draft, const WorkQueue& queue, QWidget* window)
    : QObject(&listener), m_shell(shell), m_listener(listener), m_conversation(conversation), m_draft(draft),
      m_queue(queue), m_window(window) {
    connect(&listener, &AgentListener::agentMoved, this, &AgentFollower::follow);
    // Most calls are over at once, and a banner for each would only flicker.
    m_untilStopIsOffered.setInterval(std::chrono::seconds(1));
    m_untilStopIsOffered.setSingleShot(true);
    m_untilStopIsOffered.callOnTimeout(this, &AgentFollower::offerToStop);
    m_untilListIsRead.setInterval(std::chrono::milliseconds(200));
    m_untilListIsRead.setSingleShot(true);
    m_untilListIsRead.callOnTimeout(this, &AgentFollower::listOutdated);
}

void AgentFollower::follow(const AgentState& state) {
    if (state.conversation == 0)
        return;
    m_conversation.followAgent(state.conversation, state.turn, state.isWorking);
    const bool isNewTurn = std::exchange(m_turns[state.conversation], state.turn) != state.turn;
    if (isNewTurn && m_conversation.id() != state.conversation) {
        if (isUnattended())
            m_shell.check(m_conversation.show(state.conversation));
        else
            offerToShow(state);
    }
    if ((isNewTurn || !state.isWorking) && !m_untilListIsRead.isActive())
        m_untilListIsRead.start();

    if (state.isWorking && !m_working) {
        m_working = state;
        m_untilStopIsOffered.start();
    } else if (!state.isWorking && m_working && m_working->conversation == state.conversation) {
        m_working.reset();
        m_untilStopIsOffered.stop();
        m_shell.banners.dismiss("agentWorking");
    }
}

bool AgentFollower::isUnattended() const {
    const bool hasDialog = std::ranges::any_of(m_window->findChildren<QDialog*>(), &QWidget::isVisible);
    const bool isWorking = m_queue.busy() || m_conversation.turnIsHere() || m_conversation.turnIsElsewhere();
    if (isWorking || hasDialog || QApplication::activePopupWidget() != nullptr || !m_draft.message().isEmpty())
        return false;
    return m_conversation.entries().empty() || !m_window->isActiveWindow();
}

void AgentFollower::offerToShow(const AgentState& state) {
    const auto show = [this, id = state.conversation] { m_shell.check(m_conversation.show(id)); };
    m_shell.banners.present("agentElsewhere", Banner::Tone::Info,
                            tr("%1 has made calls in a conversation of its own.").arg(spelledOut(state.agent)),
                            {{"showAgent", tr("Show it"), show}, {"dismiss", tr("Dismiss"), {}}});
}

void AgentFollower::offerToStop() {
    const AgentState state = m_working.value_or(AgentState());
    m_shell.banners.present(
        "agentWorking", Banner::Tone::Info, tr("%1 is working in the editor.").arg(spelledOut(state.agent)),
        {{"stopAgent", tr("Stop"), [this, id = state.conversation] { m_listener.stopAgentIn(id); }}});
}

} // namespace callsheet::ui
