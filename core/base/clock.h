#pragma once

#include <QDateTime>
#include <chrono>
#include <functional>
#include <memory>

namespace callsheet {

using Duration = std::chrono::milliseconds;

/// Time as the core sees it, so that tests can control it.
class Clock {
public:
    /// Letting go of the handle cancels the timer.
    using Timer = std::shared_ptr<void>;

    virtual ~Clock() = default;
    [[nodiscard]] virtual QDateTime now() const = 0;
    /// A monotonic time, which does not follow changes to the system's clock.
    [[nodiscard]] virtual Duration uptime() const = 0;
    [[nodiscard]] virtual Timer after(Duration delay, std::function<void()> action) = 0;
};

Clock& systemClock();

} // namespace callsheet
