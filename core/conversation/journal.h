#pragma once

#include "core/conversation/entry.h"

namespace callsheet {

/// One conversation's append-only list of entries.
class Journal {
public:
    virtual ~Journal() = default;
    /// On success the entry survives a crash. On failure, do nothing that depends on it.
    [[nodiscard]] virtual Result<> append(Entry::Body body) = 0;
    [[nodiscard]] virtual const Entries& entries() const = 0;
};

/// Keeps nothing beyond its own life: for calls made by hand.
class ScratchJournal final : public Journal {
public:
    explicit ScratchJournal(const Clock& clock) : m_clock(clock) {}

    Result<> append(Entry::Body body) override {
        m_entries.push_back(std::make_shared<const Entry>(Entry{m_clock.now(), std::move(body)}));
        return {};
    }
    [[nodiscard]] const Entries& entries() const override { return m_entries; }

private:
    const Clock& m_clock;
    Entries m_entries;
};

} // namespace callsheet
