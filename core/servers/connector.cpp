#include "core/servers/connector.h"

namespace callsheet {
namespace {

using namespace std::chrono_literals;

constexpr Duration pollInterval = 3s;
/// Toolsets keep appearing for a while after the editor starts, and nothing says when they are all there.
constexpr Duration startUpTime = 90s;
constexpr Duration relistInterval = 30s;
/// Servers announce a change once for each tool, so the list is read only after this delay.
constexpr Duration relistDelay = 250ms;
constexpr Duration longestRetryPause = 60s;

} // namespace

Task<> Connector::run(ConnectionMode mode, std::stop_token stop) {
    return mode == ConnectionMode::KeepConnected ? keepConnected(std::move(stop)) : connectOnce(mode, std::move(stop));
}

Task<> Connector::connectOnce(ConnectionMode mode, std::stop_token stop) {
    // Only a session that the server has forgotten is opened again.
    while (m_state.is(LinkState::Connecting) && !stop.stop_requested()) {
        const QDateTime trustedSince = m_clock.now().addDays(mode == ConnectionMode::Once ? -1 : 0);
        co_await connect(trustedSince, stop);
        while (m_state.is(LinkState::Connected) && !stop.stop_requested())
            co_await m_state.needsAttention.wait(stop);
    }
}

Task<> Connector::keepConnected(std::stop_token stop) {
    // Even an old cache will do, since `poll` renews it.
    const QDateTime anyTime = QDateTime::fromSecsSinceEpoch(0);
    Duration pause = pollInterval;
    while (!stop.stop_requested()) {
        co_await connect(anyTime, stop);
        ++m_tries;
        m_tried.notify();
        const bool connected = m_state.is(LinkState::Connected);
        const Duration connectedAt = m_clock.uptime();
        co_await poll(stop);
        // A server that is not an editor is tried less and less often, since each try may start a program.
        if (m_state.mayBeEditor() || m_clock.uptime() - connectedAt > longestRetryPause)
            pause = pollInterval;
        if (!connected || (!m_state.mayBeEditor() && m_state.is(LinkState::Waiting))) {
            const Deadline next(m_clock, pause, stop);
            co_await m_hurried.wait(next.token());
            pause = std::min(pause * 2, longestRetryPause);
        }
    }
}

Task<> Connector::tryNow(std::stop_token stop) {
    m_hurried.notify();
    for (const int tries = m_tries; m_tries == tries && !stop.stop_requested();)
        co_await m_tried.wait(stop);
}

Task<> Connector::connect(QDateTime trustedSince, std::stop_token stop) {
    auto opened = co_await openSession(trustedSince, stop);
    if (!opened && opened.error().fault == Fault::SessionGone)
        opened = co_await openSession(trustedSince, stop);
    if (stop.stop_requested())
        co_return;
    m_state.setStatus(opened ? LinkStatus{LinkState::Connected}
                             : LinkStatus{LinkState::Waiting, opened.error().message});
}

Task<Result<>> Connector::openSession(QDateTime trustedSince, std::stop_token stop) {
    auto opened = co_await m_sender.initialize(stop);
    if (!opened)
        co_return opened;
    m_state.setStatus({LinkState::Connecting});
    auto listed = co_await m_tools.refresh(trustedSince, stop);
    if (listed && !m_state.mayBeEditor())
        co_await m_client.listen(stop);
    co_return listed;
}

Task<> Connector::poll(std::stop_token stop) {
    const Duration connectedAt = m_clock.uptime();
    const QDateTime trustedSince = m_clock.now().addSecs(-60);
    const RequestSender::Request ping = &mcp::Client::ping;
    Duration listedAt = connectedAt;
    while (m_state.is(LinkState::Connected) && !stop.stop_requested()) {
        if (m_tools.changeUnhandled()) {
            co_await sleepFor(m_clock, relistDelay, stop);
            co_await m_tools.refresh(trustedSince, stop);
            continue;
        }
        const bool often = m_state.mayBeEditor() || m_state.status().blocked;
        const Deadline pause(m_clock, often ? pollInterval : relistInterval, stop);
        co_await m_state.needsAttention.wait(pause.token());
        if (!pause.expired())
            continue;
        const Duration now = m_clock.uptime();
        const bool listIsDue = now - connectedAt <= startUpTime || now - listedAt >= relistInterval;
        if (listIsDue && !m_state.status().blocked) {
            listedAt = now;
            co_await m_tools.refresh(trustedSince, stop);
        } else {
            co_await m_sender.sendInBackground(ping, stop);
        }
    }
}

} // namespace callsheet
