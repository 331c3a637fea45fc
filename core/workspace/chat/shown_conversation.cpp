#include "core/workspace/chat/shown_conversation.h"

namespace callsheet {

ShownConversation::ShownConversation(Chat& chat, History& history, const Clock& clock, Permissions& permissions)
    : m_chat(chat), m_history(history), m_other(history, clock, permissions), m_changes(chat.entries()) {
    for (const OpenConversation* source : {&chat.conversation(), &m_other}) {
        connect(source, &OpenConversation::recorded, this, [this, source](const EntryPtr& entry) {
            if (source == &current())
                adopt(entry);
        });
        connect(source, &OpenConversation::rowsChanged, this, [this, source](const std::vector<size_t>& rowIndexes) {
            if (source != &current())
                return;
            if (const std::vector<int> settled = followCalls({}); !settled.empty())
                Q_EMIT changesAltered(settled);
            Q_EMIT rowsChanged(rowIndexes);
        });
    }
    connect(&chat, &Chat::opened, this, [this] {
        if (!m_readingOther)
            announceReplacement();
    });
    connect(&chat, &Chat::turnStarted, this, &ShownConversation::stateChanged);
    connect(&chat, &Chat::turnFinished, this, &ShownConversation::stateChanged);
    // Queued, since a correction that came too late starts the next turn at once.
    connect(&chat, &Chat::turnFinished, this, &ShownConversation::takeOver, Qt::QueuedConnection);
}

void ShownConversation::announceReplacement() {
    m_changes = ChangeList(entries());
    std::vector<int> unknown;
    for (const Change& change : m_changes.all())
        if (change.state == ChangeState::Unknown)
            unknown.push_back(change.number);
    followCalls(unknown);
    Q_EMIT replaced();
}

void ShownConversation::adopt(const EntryPtr& entry) {
    const std::vector<int> altered = m_changes.add(entry);
    if (!altered.empty())
        followCalls(altered);
    Q_EMIT recorded(entry);
    if (!altered.empty())
        Q_EMIT changesAltered(altered);
}

std::vector<int> ShownConversation::followCalls(const std::vector<int>& numbers) {
    return m_changes.followCalls(numbers, [this](int call) {
        const auto index = rows().indexOfCall(call);
        return index && rows().all()[*index]->as<CallRow>()->live;
    });
}

Result<> ShownConversation::show(ConversationId id) {
    const bool other = m_chat.running() && id != m_chat.id();
    if (auto opened = m_other.open(other ? id : 0); !opened)
        return opened;
    m_readingOther = other;
    Result<> opened;
    if (m_chat.running())
        announceReplacement();
    else
        opened = m_chat.open(id);
    Q_EMIT stateChanged();
    return opened;
}

void ShownConversation::takeOver() {
    if (!m_readingOther || m_chat.running())
        return;
    // If it is as it was, the reader keeps their place.
    const bool unchanged = m_chat.open(m_other.id()) && m_chat.entries().size() == m_other.entries().size();
    m_readingOther = false;
    std::ignore = m_other.open(0);
    if (!unchanged)
        announceReplacement();
    Q_EMIT stateChanged();
}

void ShownConversation::followAgent(ConversationId id, int turn, bool isWorking) {
    m_chat.conversation().followAgent(id, turn, isWorking);
    m_other.followAgent(id, turn, isWorking);
}

Result<> ShownConversation::branchBefore(size_t position) {
    if (position == 0)
        return show(0);
    return m_history.branch(id(), position).and_then([this](ConversationId branch) { return show(branch); });
}

} // namespace callsheet
