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

/// A stop token that fires when its parent does or when the time is up, and tells which it was.
class Deadline {
public:
    Deadline(Clock& clock, Duration limit, const std::stop_token& parent);

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }
    [[nodiscard]] bool expired() const { return m_expired; }
    [[nodiscard]] Duration remaining() const { return m_end - m_clock.uptime(); }
    void extend(Duration more);

private:
    Clock& m_clock;
    Duration m_end;
    bool m_expired = false;
    std::stop_source m_source;
    std::stop_callback<std::function<void()>> m_followParent;
    Clock::Timer m_timer;
};

/// Ends early when stopped.
Task<> sleepFor(Clock& clock, Duration duration, std::stop_token stop);

/// Owns tasks that nobody awaits. Await `stop()` before destroying anything that they use.
class TaskGroup {
public:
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
