#pragma once

#include "core/base/wait.h"

#include <QLockFile>
#include <set>

namespace callsheet::changes {

/// Lets one call at a time change an editor, among all the Callsheets of this user.
class WriteLock {
public:
    explicit WriteLock(Clock& clock) : m_clock(clock) {}

    /// Waits for the right to write, which lasts as long as the handle. Null after a stop.
    /// `waiting` is called once if another program has it.
    Task<std::shared_ptr<void>> take(QString server, std::function<void()> waiting, std::stop_token stop);

private:
    Clock& m_clock;
    std::set<QString> m_heldHere;
    Condition m_released;
};

} // namespace callsheet::changes
