#pragma once

#include "core/conversation/journal.h"
#include "core/store/history.h"

namespace callsheet {

/// One conversation of the history, as a journal. A new conversation is stored with its first entry.
class StoredConversation final : public Journal {
public:
    /// While any copy of a claim lives, no other program writes to the conversation.
    using Claim = std::shared_ptr<std::unique_ptr<QLockFile>>;

    /// Called for each entry that is added. `ours` is false for an entry that another program wrote.
    using Listener = std::function<void(const StoredConversation*, const EntryPtr&, bool ours)>;

    StoredConversation(History& history, const Clock& clock, Listener listener = {})
        : m_history(history), m_clock(clock), m_listener(std::move(listener)) {}

    /// Reads a stored conversation. Until this is called, the object is a new conversation.
    Result<> load(ConversationId id, ChildCalls childCalls = ChildCalls::Read);
    [[nodiscard]] ConversationId id() const { return m_id; }

    /// Becomes the conversation's only writer, and catches up with what other programs have added. Hold a claim to
    /// append.
    Result<Claim> claim();
    /// Reads what other programs have added.
    Result<> catchUp();

    [[nodiscard]] const Entries& entries() const override { return m_entries; }

private:
    Result<> store(Entry::Body body, const Origin& origin) override;
    Result<> createOrRename(const Entry& entry);
    void adopt(const EntryPtr& entry, bool ours);

    History& m_history;
    const Clock& m_clock;
    Listener m_listener;
    ConversationId m_id = 0;
    Entries m_entries;
    std::weak_ptr<std::unique_ptr<QLockFile>> m_claim;
};

} // namespace callsheet
