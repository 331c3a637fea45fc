#pragma once

#include "core/base/wait.h"
#include <deque>

namespace callsheet {

/// Lets one turn, recipe, revert, redo or save run at a time, in the order of asking. A single call by hand does not
/// queue: it waits only for the editor's write lock.
class WorkQueue {
public:
    /// The work goes on for as long as a copy of its ticket lives.
    using Ticket = std::shared_ptr<void>;

    /// Waits until all earlier work has ended. Null after a stop.
    Task<Ticket> admit(std::stop_token stop);
    [[nodiscard]] bool busy() const { return !m_numbers.empty(); }

private:
    /// The running work comes first.
    std::deque<int> m_numbers;
    int m_lastNumber = 0;
    Condition m_moved;
};

} // namespace callsheet
