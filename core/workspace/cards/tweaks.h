#pragma once

#include "core/conversation/tweak.h"
#include "core/workspace/chat/open_conversation.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

/// One use of a card's control, from the first value that it is given to the last.
class Drag {
public:
    Drag(std::vector<int> numbers, Tweak tweak) : m_numbers(std::move(numbers)), m_tweak(std::move(tweak)) {}

    void moveTo(Tweak tweak);
    /// The user has let go of a control that stays open, such as one of a colour's sliders.
    void rest();
    void release();
    /// Ends the drag at the values that it started from.
    void cancel();

    /// Of the changes that the control stands for, in rising order.
    [[nodiscard]] const std::vector<int>& numbers() const { return m_numbers; }
    /// Nothing once the drag has been cancelled.
    [[nodiscard]] const std::optional<Tweak>& tweak() const { return m_tweak; }
    [[nodiscard]] bool isOver() const { return m_over; }
    [[nodiscard]] bool isAtRest() const { return m_over || m_resting; }
    /// Ends when the control has moved, or the drag is over.
    Task<> nextMove(std::stop_token stop) { return m_moved.wait(std::move(stop)); }

private:
    std::vector<int> m_numbers;
    std::optional<Tweak> m_tweak;
    bool m_over = false;
    bool m_resting = false;
    Condition m_moved;
};

enum class Side : std::uint8_t { Before, After };

/// Changes the values of the open conversation's cards. It needs no model, and calling is the consent. The work adds
/// no row to the transcript, and the model is told of it with the next message.
class Tweaks {
public:
    Tweaks(OpenConversation& conversation, const Executors& executors, TaskGroup& jobs)
        : m_conversation(conversation), m_executors(executors), m_jobs(jobs) {}

    /// Has the editor follow the drag: at each move with the plugin, and otherwise when it rests. The changes keep
    /// their numbers and their old values. Gives what was left alone or did not take, a line for each reason.
    Task<Result<QStringList>> follow(std::shared_ptr<Drag> drag, std::stop_token stop);
    /// Puts the values that a turn gave to actors as they were before it, or back. Before is recorded as a revert, so
    /// the record is true wherever this ends. Gives the lines that `follow` gives.
    Task<Result<QStringList>> flip(int turn, Side side, std::stop_token stop);

private:
    OpenConversation& m_conversation;
    Executors m_executors;
    TaskGroup& m_jobs;
};

} // namespace callsheet
