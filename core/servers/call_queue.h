#pragma once

#include "core/base/wait.h"

#include <set>

namespace callsheet {

enum class Priority : std::uint8_t { User, Background };

/// Lets one task at a time through, the user's first and otherwise in order of arrival.
class CallQueue {
public:
    /// Other tasks wait until the slot is destroyed. The slot is null if the wait was stopped.
    using Slot = std::shared_ptr<void>;

    Task<Slot> enter(Priority priority, std::stop_token stop);

private:
    std::set<std::pair<Priority, qint64>> m_waiting;
    qint64 m_tickets = 0;
    bool m_taken = false;
    Condition m_changed;
};

} // namespace callsheet
