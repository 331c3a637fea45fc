#include "core/workspace/chat/open_conversation.h"

namespace callsheet {

OpenConversation::OpenConversation(History& history, const Clock& clock, Permissions& permissions)
    : m_history(history), m_clock(clock), m_permissions(permissions) {
    std::ignore = open(0);
}

Result<> OpenConversation::open(ConversationId id) {
    auto stored =
        std::make_shared<StoredConversation>(m_history, m_clock, std::bind_front(&OpenConversation::adopt, this));
    if (auto loaded = id == 0 ? Result<>() : stored->load(id, m_childCalls); !loaded)
        return loaded;
    m_stored = std::move(stored);
    m_rows = RowList(entries());
    if (m_agentsTurns.contains(id))
        m_rows.revive(m_agentsTurns.value(id));
    Q_EMIT opened();
    return {};
}

Result<OpenConversation::Writer> OpenConversation::write() {
    return m_stored->claim().map([this](const StoredConversation::Claim& claim) { return Writer{m_stored, claim}; });
}

void OpenConversation::settle(int turn) {
    if (const std::vector<size_t> rowIndexes = m_rows.settle(turn); !rowIndexes.empty())
        Q_EMIT rowsChanged(rowIndexes);
}

void OpenConversation::followAgent(ConversationId id, int turn, bool isWorking) {
    const int earlier = m_agentsTurns.take(id);
    if (isWorking)
        m_agentsTurns[id] = turn;
    if (id != this->id() || !m_stored->catchUp())
        return;
    if (!isWorking)
        settle(turn);
    else if (const auto rowIndexes = earlier == turn ? std::vector<size_t>() : m_rows.revive(turn); !rowIndexes.empty())
        Q_EMIT rowsChanged(rowIndexes);
}

void OpenConversation::adopt(const StoredConversation* source, const EntryPtr& entry, bool ours) {
    if (ours)
        m_permissions.noteEntry(*entry);
    if (source != m_stored.get())
        return;
    const std::vector<size_t> rowIndexes = m_rows.add(entry, ours || m_agentsTurns.value(id()) == entry->origin.turn);
    Q_EMIT recorded(entry);
    if (!rowIndexes.empty())
        Q_EMIT rowsChanged(rowIndexes);
}

} // namespace callsheet
