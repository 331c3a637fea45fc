#pragma once

#include "core/conversation/rows.h"
#include "core/store/stored_conversation.h"
#include "core/workspace/setup/permissions.h"

namespace callsheet {

/// The conversation that is shown and added to, as entries and as rows.
class OpenConversation : public QObject {
    Q_OBJECT
public:
    /// The right to add to a conversation. It stays good if another is opened meanwhile.
    struct Writer {
        std::shared_ptr<StoredConversation> journal;
        StoredConversation::Claim claim;
    };

    OpenConversation(History& history, const Clock& clock, Permissions& permissions);

    /// For a program that shows no child calls: the conversations that are opened from now on are read without them.
    void skipChildCalls() { m_childCalls = ChildCalls::Skip; }
    /// Zero starts a new conversation. On failure the present conversation stays open.
    Result<> open(ConversationId id);
    [[nodiscard]] ConversationId id() const { return m_stored->id(); }
    [[nodiscard]] const Entries& entries() const { return m_stored->entries(); }
    [[nodiscard]] const ChangeList& changes() const { return m_stored->changes(); }
    /// For reading. It stays good if another conversation is opened meanwhile.
    [[nodiscard]] std::shared_ptr<Journal> journal() const { return m_stored; }
    [[nodiscard]] const RowList& rows() const { return m_rows; }

    /// Fails while another program is adding to it.
    Result<Writer> write();
    /// Call when a turn is over, since a history that could not be written leaves its calls without an end.
    void settle(int turn);
    /// Takes in what an agent's program has recorded, if that conversation is open now or is opened later.
    void followAgent(ConversationId id, int turn, bool isWorking);

Q_SIGNALS:
    void opened();
    void recorded(const callsheet::EntryPtr& entry);
    /// The rows at these indexes are new or different.
    void rowsChanged(const std::vector<size_t>& rowIndexes);

private:
    void adopt(const StoredConversation* source, const EntryPtr& entry, bool ours);

    History& m_history;
    const Clock& m_clock;
    Permissions& m_permissions;
    std::shared_ptr<StoredConversation> m_stored;
    RowList m_rows;
    /// The turn that an agent is working on, by its conversation.
    QHash<ConversationId, int> m_agentsTurns;
    ChildCalls m_childCalls = ChildCalls::Read;
};

} // namespace callsheet
