#pragma once

#include "core/base/wait.h"

#include <map>
#include <source_location>

namespace callsheet::test {

/// Runs the event loop until `done`. Ends the program if that never comes, since tasks would be left dangling.
void waitUntil(const std::function<bool()>& done, std::source_location caller = std::source_location::current());

/// Runs the event loop until the task ends, and gives its value.
template <typename Value>
Value finish(Task<Value> task, std::source_location caller = std::source_location::current()) {
    waitUntil([&] { return task.isReady(); }, caller);
    if constexpr (!std::is_void_v<Value>)
        return std::move(task).operator co_await().await_resume();
}

/// Stands still until a test moves it.
class ManualClock final : public Clock {
public:
    [[nodiscard]] QDateTime now() const override;
    [[nodiscard]] Duration uptime() const override { return m_elapsed; }
    [[nodiscard]] Timer after(Duration delay, std::function<void()> action) override;

    /// Fires the timers that fall due, in order.
    void advance(Duration time);
    /// Whether something is waiting for exactly this much more time.
    [[nodiscard]] bool hasTimerIn(Duration delay) const;
    /// Waits until something starts such a timer, then fires it.
    void fireTimerIn(Duration delay, std::source_location caller = std::source_location::current());

private:
    Duration m_elapsed{};
    std::multimap<Duration, std::weak_ptr<std::function<void()>>> m_timers;
};

} // namespace callsheet::test
