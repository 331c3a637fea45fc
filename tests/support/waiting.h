#pragma once

#include "core/base/wait.h"

#include <map>
#include <source_location>

namespace callsheet::test {

/// While this object lives, a wait that fails prints the object's description of the state.
class ShownOnFailure {
public:
    explicit ShownOnFailure(std::function<QString()> describe);
    ~ShownOnFailure();
    Q_DISABLE_COPY_MOVE(ShownOnFailure)

private:
    std::function<QString()> m_describe;
};

/// Tells the running waits that the program is not stuck, as when a stand-in gets a request.
void noteProgress();

/// Runs the event loop until `done`. Ends the program if nothing has happened for some seconds, since tasks would be
/// left dangling.
void waitUntil(const std::function<bool()>& done, std::source_location caller = std::source_location::current());

/// Runs the event loop until the task ends, and gives its value.
template <typename Value>
Value finish(Task<Value> task, std::source_location caller = std::source_location::current()) {
    waitUntil([&] { return task.isReady(); }, caller);
    if constexpr (!std::is_void_v<Value>)
        return std::move(task).operator co_await().await_resume();
}

/// A clock that stands still until a test moves it.
class ManualClock final : public Clock {
public:
    [[nodiscard]] QDateTime now() const override;
    [[nodiscard]] Duration uptime() const override { return m_elapsed; }
    [[nodiscard]] Timer after(Duration delay, std::function<void()> action) override;

    /// Fires the timers that fall due, in order.
    void advance(Duration time);
    /// Whether something is waiting for exactly this much more time.
    [[nodiscard]] bool hasTimerIn(Duration delay) const;
    /// Waits until something starts a timer of this delay, then fires the timer.
    void fireTimerIn(Duration delay, std::source_location caller = std::source_location::current());

private:
    Duration m_elapsed{};
    std::multimap<Duration, std::weak_ptr<std::function<void()>>> m_timers;
};

} // namespace callsheet::test
