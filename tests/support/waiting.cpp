#include "tests/support/waiting.h"

#include <QCoreApplication>
#include <QTimer>
#include <atomic>

namespace callsheet::test {

namespace {

std::vector<const std::function<QString()>*> descriptions;
/// A benchmark's stand-ins run on another thread.
std::atomic<std::chrono::steady_clock::time_point> lastProgress;
constexpr std::chrono::seconds longestWait(60);

/// A developer wants to know at once. On a busy or emulated machine, a healthy test can be silent for long.
std::chrono::seconds longestSilence() {
#if defined(__SANITIZE_ADDRESS__) || defined(Q_OS_WIN) || defined(NDEBUG)
    return longestWait;
#else
    static const bool patient = qEnvironmentVariableIsSet("CALLSHEET_TEST_PATIENT");
    return patient ? longestWait : std::chrono::seconds(8);
#endif
}

void giveUp(const std::source_location& caller) {
    qWarning("%s:%u waited in vain.", caller.file_name(), caller.line());
    // A description may itself wait, and fail.
    for (const auto* describe : std::exchange(descriptions, {}))
        qWarning("%s", qPrintable((*describe)()));
    qFatal("The test ends here.");
}

} // namespace

ShownOnFailure::ShownOnFailure(std::function<QString()> describe) : m_describe(std::move(describe)) {
    descriptions.push_back(&m_describe);
}

ShownOnFailure::~ShownOnFailure() {
    std::erase(descriptions, &m_describe);
}

void noteProgress() {
    lastProgress = std::chrono::steady_clock::now();
}

void waitUntil(const std::function<bool()>& done, std::source_location caller) {
    const auto began = std::chrono::steady_clock::now();
    // Wakes the loop for conditions that no event announces.
    QTimer ticker;
    ticker.start(10);
    while (!done()) {
        const auto now = std::chrono::steady_clock::now();
        if (now - began > longestWait || now - std::max(began, lastProgress.load()) > longestSilence())
            giveUp(caller);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QDateTime ManualClock::now() const {
    return QDateTime::fromString("2026-12-01T12:00:00Z", Qt::ISODate).addMSecs(m_elapsed.count());
}

Clock::Timer ManualClock::after(Duration delay, std::function<void()> action) {
    auto timer = std::make_shared<std::function<void()>>(std::move(action));
    m_timers.emplace(m_elapsed + delay, timer);
    return timer;
}

void ManualClock::advance(Duration time) {
    const Duration end = m_elapsed + time;
    while (!m_timers.empty() && m_timers.begin()->first <= end) {
        const auto due = m_timers.extract(m_timers.begin());
        m_elapsed = std::max(m_elapsed, due.key());
        if (const auto action = due.mapped().lock())
            (*action)();
    }
    m_elapsed = end;
}

bool ManualClock::hasTimerIn(Duration delay) const {
    const auto [first, last] = m_timers.equal_range(m_elapsed + delay);
    return std::any_of(first, last, [](const auto& timer) { return !timer.second.expired(); });
}

void ManualClock::fireTimerIn(Duration delay, std::source_location caller) {
    waitUntil([&] { return hasTimerIn(delay); }, caller);
    advance(delay);
}

} // namespace callsheet::test
