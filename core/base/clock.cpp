#include "core/base/clock.h"

#include <QTimer>
#include <algorithm>

namespace callsheet {
namespace {

class SystemClock final : public Clock {
public:
    [[nodiscard]] QDateTime now() const override { return QDateTime::currentDateTimeUtc(); }

    [[nodiscard]] Duration uptime() const override {
        return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
    }

    Timer after(Duration delay, std::function<void()> action) override {
        auto timer = std::make_shared<QTimer>();
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
        timer->callOnTimeout(std::move(action));
        timer->start(std::clamp(delay, Duration(0), Duration(std::numeric_limits<int>::max())));
        return timer;
    }
};

} // namespace

Clock& systemClock() {
    static SystemClock clock;
    return clock;
}

} // namespace callsheet
