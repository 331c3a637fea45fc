#pragma once

#include "core/conversation/changes.h"
#include "core/workspace/chat/chat.h"

namespace callsheet {

/// The conversation that the user is looking at. It is the chat's own, except that another can be read while a turn
/// runs; that one becomes the chat's when the turn is over.
class ShownConversation : public QObject {
    Q_OBJECT
public:
    ShownConversation(Chat& chat, History& history, const Clock& clock, Permissions& permissions);

    /// Zero shows a new conversation.
    Result<> show(ConversationId id);
    /// Shows a new conversation that holds a copy of the shown one's entries before this position.
    Result<> branchBefore(size_t position);
    /// As `OpenConversation::followAgent`.
    void followAgent(ConversationId id, int turn, bool isWorking);

    [[nodiscard]] ConversationId id() const { return current().id(); }
    [[nodiscard]] const Entries& entries() const { return current().entries(); }
    [[nodiscard]] const RowList& rows() const { return current().rows(); }
    [[nodiscard]] const ChangeList& changes() const { return m_changes; }
    [[nodiscard]] const OpenConversation& current() const { return m_readingOther ? m_other : m_chat.conversation(); }
    /// Whether a turn is running in another conversation than this.
    [[nodiscard]] bool turnIsElsewhere() const { return m_readingOther; }
    [[nodiscard]] bool turnIsHere() const { return m_chat.running() && !m_readingOther; }

Q_SIGNALS:
    /// Another conversation is now shown.
    void replaced();
    void recorded(const callsheet::EntryPtr& entry);
    void rowsChanged(const std::vector<size_t>& rowIndexes);
    /// The changes with these numbers are new, or different.
    void changesAltered(const std::vector<int>& numbers);
    /// `turnIsHere` or `turnIsElsewhere` has changed.
    void stateChanged();

private:
    void announceReplacement();
    void adopt(const EntryPtr& entry);
    std::vector<int> followCalls(const std::vector<int>& numbers);
    void takeOver();

    Chat& m_chat;
    History& m_history;
    OpenConversation m_other;
    ChangeList m_changes;
    bool m_readingOther = false;
};

} // namespace callsheet
