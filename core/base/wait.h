#pragma once

#include "core/base/clock.h"

#include <QCoro/QCoroTask>
#include <coroutine>
#include <optional>
#include <stop_token>
#include <vector>

namespace callsheet {

template <typename T = void>
using Task = QCoro::Task<T>;

/// The one way to wait: `while (!ready && !stop.stop_requested()) co_await changed.wait(stop);`
/// Waiters resume from the event loop, never inside `notify()` or `request_stop()`. Main thread only.
class Condition {
public:
    Task<> wait(std::stop_token stop);
    void notify();

private:
    struct Waiter;
    std::vector<std::weak_ptr<Waiter>> m_waiters;
};

/// A stop token that fires when its parent does or when the time is up, and tells which happened. If the time ran out
/// while the program was suspended, the deadline first allows a moment to read what arrived meanwhile.
class Deadline {
public:
    Deadline(Clock& clock, Duration limit, const std::stop_token& parent);

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }
    [[nodiscard]] bool expired() const { return m_expired; }
    [[nodiscard]] Duration remaining() const { return m_end - m_clock.uptime(); }
    void extend(Duration more);

private:
    void reachEnd();
    void expire();

    Clock& m_clock;
    Duration m_end;
    bool m_expired = false;
    std::stop_source m_source;
    std::stop_callback<std::function<void()>> m_followParent;
    Clock::Timer m_timer;
    Clock::Timer m_grace;
};

/// Waits for the duration, or until stopped.
Task<> sleepFor(Clock& clock, Duration duration, std::stop_token stop);

/// Owns tasks that nobody awaits. Await `stop()` before destroying anything that they use.
class TaskGroup {
public:
    /// Counts a task that is awaited elsewhere as one of the group. Its token fires with the group's or its own.
    class Member {
    public:
        Member(TaskGroup& group, const std::stop_token& own);
        ~Member();
        Q_DISABLE_COPY_MOVE(Member)
        [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }

    private:
        TaskGroup& m_group;
        std::stop_source m_source;
        std::stop_callback<std::function<void()>> m_followGroup;
        std::stop_callback<std::function<void()>> m_followOwn;
    };
    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }
    [[nodiscard]] bool idle() const;
    void add(Task<> task);
    void requestStop() { m_source.request_stop(); }
    /// Asks the tasks to stop and waits for them. The group can then be used again.
    Task<> stop();

private:
    Task<> watch(Task<> task);

    std::stop_source m_source;
    Condition m_finished;
    int m_running = 0;
};

} // namespace callsheet
