#pragma once

#include "core/base/wait.h"
#include <QObject>
#include <deque>

namespace callsheet {

/// Lets one piece of work at a time use the open conversation and the editor, in the order of asking. Widgets only
/// show its state. A single call by hand does not queue: it waits only for the editor's write lock.
class WorkQueue : public QObject {
    Q_OBJECT

public:
    enum class Work : std::uint8_t { Turn, Recipe, Revert, Redo, Save };
    /// The work goes on for as long as a copy of this lives.
    using Ticket = std::shared_ptr<void>;

    /// Waits until all earlier work has ended. Null after a stop.
    Task<Ticket> admit(Work work, std::stop_token stop);
    /// Nothing while the queue is empty.
    [[nodiscard]] std::optional<Work> running() const;

Q_SIGNALS:
    void changed();

private:
    struct Waiting {
        int number = 0;
        Work work = Work::Turn;
    };

    void leave(int number);

    std::deque<Waiting> m_queue;
    int m_admitted = 0;
    Condition m_moved;
};

} // namespace callsheet
