#pragma once

#include "core/changes/attempt.h"
#include "core/workspace/work/reverts.h"

namespace callsheet {

/// Reverts and redos of the user's that belong together: they take one place in the queue, and end with one notice.
/// After a failure or a stop, the further steps do nothing.
class ReplayWork {
public:
    ReplayWork(OpenConversation& conversation, const Executors& executors, std::stop_token stop)
        : m_conversation(conversation), m_executors(executors), m_stop(std::move(stop)) {}

    /// Waits for the right to work.
    Task<> start();
    Task<> replay(ChangeChoice choice, changes::Purpose purpose);
    /// Brings these changes back into effect, each with the new value that it is given with.
    Task<> restore(Changes changes);
    /// Records the notice. Its first line is the outcome, and the rest are the details. `forModel` says what the user
    /// did, without a full stop.
    Result<RevertResult> finish(const QString& forModel);

private:
    [[nodiscard]] bool mayGoOn() const { return !m_error && !m_stopped && !m_stop.stop_requested(); }
    /// Takes back the tweaks that these changes have been given since.
    Task<> untweak(const Changes& changes);

    OpenConversation& m_conversation;
    const Executors& m_executors;
    std::stop_token m_stop;
    OpenConversation::Writer m_writer;
    WorkQueue::Ticket m_ticket;

    std::optional<Error> m_error;
    bool m_stopped = false;
    /// The turn of the last step that was recorded; 0 if there is none.
    int m_turn = 0;
    RevertResult m_result{.complete = true};
    QStringList m_outcomes;
    QStringList m_details;
    /// The changes whose tweaks were taken back, and why those of others were not, by their numbers.
    QSet<int> m_untweaked;
    std::map<int, QString> m_keptTweaks;
};

} // namespace callsheet
