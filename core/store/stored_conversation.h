#pragma once

#include "core/conversation/event.h"
#include "core/conversation/journal.h"
#include "core/store/history.h"

namespace callsheet {

/// One conversation of the history, as a journal. A new one is stored with its first entry.
class StoredConversation final : public Journal {
public:
    /// `events` hears of each entry that joins `entries()` by `claim` or `append`.
    StoredConversation(History& history, const Clock& clock, EventSink events)
        : m_history(history), m_clock(clock), m_events(std::move(events)) {}

    /// Zero starts a new conversation. On failure the present one stays.
    Result<> open(ConversationId id);
    [[nodiscard]] ConversationId id() const { return m_id; }

    /// Becomes its only writer, and catches up with what other programs have added.
    Result<> claim();
    void release() { m_lock.reset(); }

    Result<> append(Entry::Body body) override;
    [[nodiscard]] const Entries& entries() const override { return m_entries; }

private:
    Result<> create(const Entry& first);
    void adopt(const EntryPtr& entry);

    History& m_history;
    const Clock& m_clock;
    EventSink m_events;
    ConversationId m_id = 0;
    Entries m_entries;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace callsheet
