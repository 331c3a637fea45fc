#pragma once

#include "core/conversation/changes.h"
#include "core/conversation/turns.h"

namespace callsheet {

/// One conversation's append-only list of entries.
class Journal {
public:
    virtual ~Journal() = default;
    /// On success the entry survives a crash. On failure, do nothing that depends on it.
    /// If `origin` names no turn, a message opens a new one and anything else joins the newest message's.
    [[nodiscard]] Result<> append(Entry::Body body, Origin origin = {}) {
        if (origin.turn == 0)
            origin.turn = std::holds_alternative<UserMessage>(body) ? nextTurn(entries()) : latestChatTurn(entries());
        return store(std::move(body), origin);
    }
    [[nodiscard]] virtual const Entries& entries() const = 0;
    /// As the entries have them now. A pointer into the list is good until this is called again.
    [[nodiscard]] const ChangeList& changes() const {
        for (const Entries& all = entries(); m_entriesRead < all.size(); ++m_entriesRead)
            m_changes.add(all[m_entriesRead]);
        return m_changes;
    }

private:
    virtual Result<> store(Entry::Body body, const Origin& origin) = 0;

    mutable ChangeList m_changes;
    mutable size_t m_entriesRead = 0;
};

/// Keeps its entries in memory alone: for the looks that Callsheet takes at an editor outside any conversation.
class MemoryJournal final : public Journal {
public:
    explicit MemoryJournal(const Clock& clock) : m_clock(clock) {}

    [[nodiscard]] const Entries& entries() const override { return m_entries; }

private:
    Result<> store(Entry::Body body, const Origin& origin) override {
        m_entries.push_back(std::make_shared<const Entry>(Entry{m_clock.now(), std::move(body), origin}));
        return {};
    }

    const Clock& m_clock;
    Entries m_entries;
};

} // namespace callsheet
