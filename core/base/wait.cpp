#include "core/base/wait.h"

#include <QCoreApplication>

namespace callsheet {

struct Condition::Waiter {
    std::coroutine_handle<> coroutine;

    /// Holds only a pointer, because GCC 12 copies what is awaited.
    struct Suspension : std::suspend_always {
        Waiter* waiter;
        void await_suspend(std::coroutine_handle<> suspended) const { waiter->coroutine = suspended; }
    };

    void wake() {
        if (const auto sleeper = std::exchange(coroutine, nullptr))
            QMetaObject::invokeMethod(qApp, [sleeper] { sleeper.resume(); }, Qt::QueuedConnection);
    }
};

Task<> Condition::wait(std::stop_token stop) {
    if (stop.stop_requested())
        co_return;
    const auto waiter = std::make_shared<Waiter>();
    std::erase_if(m_waiters, [](const auto& other) { return other.expired(); });
    m_waiters.push_back(waiter);
    const std::stop_callback<std::function<void()>> onStop(stop, std::bind_front(&Waiter::wake, waiter.get()));
    Waiter::Suspension suspension{{}, waiter.get()};
    co_await suspension;
}

void Condition::notify() {
    for (const auto& weak : std::exchange(m_waiters, {}))
        if (const auto waiter = weak.lock())
            waiter->wake();
}

Deadline::Deadline(Clock& clock, Duration limit, const std::stop_token& parent)
    : m_clock(clock), m_end(clock.uptime()), m_followParent(parent, [this] { m_source.request_stop(); }) {
    extend(limit);
}

void Deadline::extend(Duration more) {
    m_end += more;
    m_grace.reset();
    m_timer = m_clock.after(remaining(), [this] { reachEnd(); });
}

void Deadline::reachEnd() {
    // A timer is this late only when the program has not been running.
    constexpr Duration noticeablyLate{250};
    constexpr Duration catchingUp = std::chrono::seconds(2);
    if (-remaining() > noticeablyLate)
        m_grace = m_clock.after(catchingUp, [this] { expire(); });
    else
        expire();
}

void Deadline::expire() {
    m_expired = m_expired || !m_source.stop_requested();
    m_source.request_stop();
}

Task<> sleepFor(Clock& clock, Duration duration, std::stop_token stop) {
    Condition elapsed;
    const Clock::Timer timer = clock.after(duration, std::bind_front(&Condition::notify, &elapsed));
    co_await elapsed.wait(stop);
}

TaskGroup::Member::Member(TaskGroup& group, const std::stop_token& own)
    : m_group(group), m_followGroup(group.token(), [this] { m_source.request_stop(); }),
      m_followOwn(own, [this] { m_source.request_stop(); }) {
    ++m_group.m_running;
}

TaskGroup::Member::~Member() {
    --m_group.m_running;
    m_group.m_finished.notify();
}

bool TaskGroup::idle() const {
    return m_running == 0;
}

void TaskGroup::add(Task<> task) {
    watch(std::move(task));
}

Task<> TaskGroup::watch(Task<> task) {
    ++m_running;
    try {
        co_await task;
    } catch (const std::exception& error) {
        // QCoro would swallow the exception, and leave the program half way through a task.
        qFatal("A task failed: %s", error.what());
    }
    --m_running;
    m_finished.notify();
}

Task<> TaskGroup::stop() {
    const std::stop_token unstoppable;
    requestStop();
    while (!idle())
        co_await m_finished.wait(unstoppable);
    m_source = std::stop_source();
}

} // namespace callsheet
