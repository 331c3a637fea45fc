#include "core/servers/request_sender.h"

#include <QObject>

namespace callsheet {

using namespace std::chrono_literals;

Duration RequestSender::startTime() const {
    // A starting editor can accept a connection 12 s before it answers, and a command may first download itself.
    return std::max<Duration>(m_startTime, m_state.isEditor() ? 30s : 60s);
}

Task<Result<CallQueue::Slot>> RequestSender::enter(Priority priority, std::stop_token stop) {
    CallQueue::Slot slot = co_await m_queue.enter(priority, stop);
    if (slot && m_isShared && m_state.mayBeEditor()) {
        const Deadline deadline(m_clock, 60s, stop);
        const std::shared_ptr<void> turn = co_await m_turns.take(deadline.token());
        if (!turn && deadline.expired())
            co_return fail(
                QObject::tr("The editor is still busy with a call of another Callsheet. A dialog may be open in it."),
                Fault::Unreachable);
        slot = std::make_shared<std::pair<CallQueue::Slot, std::shared_ptr<void>>>(std::move(slot), turn);
    }
    co_return Result<CallQueue::Slot>(std::move(slot));
}

Task<Result<>> RequestSender::initialize(std::stop_token stop) {
    const auto slot = co_await m_queue.enter(Priority::Background, stop);
    const Deadline deadline(m_clock, startTime(), stop);
    auto opened = co_await m_client.initialize(deadline.token());
    if (opened || !deadline.expired())
        co_return opened;
    if (m_state.isEditor())
        co_return fail(QObject::tr("%1 takes the connection but does not answer. The editor may still be "
                                   "starting, or waiting on a dialog.")
                           .arg(m_state.name()));
    co_return fail(QObject::tr("%1 does not answer after %2 s. If it needs longer to start, give its entry a "
                               "\"timeout\" in seconds. Its log may say more.")
                       .arg(m_state.name(), QString::number(startTime() / 1s)));
}

Task<Result<Json>> RequestSender::sendInBackground(Request request, std::stop_token stop) {
    constexpr Duration listingTime = 20s;
    const auto slot = co_await enter(Priority::Background, stop);
    if (!slot)
        co_return fail(slot.error());
    const auto answering = co_await pingIfBlocked(stop);
    if (!answering)
        co_return fail(answering.error());
    // Some servers do their slow start only when they are first asked for their tools.
    const bool starting = !m_state.is(LinkState::Connected) && !m_state.isEditor();
    const Deadline deadline(m_clock, starting ? startTime() : listingTime, stop);
    auto result = co_await send(request, deadline);
    co_return result;
}

Task<Result<CallQueue::Slot>> RequestSender::reserve(std::function<QString()> notConnected, std::stop_token stop) {
    auto slot = co_await enter(Priority::User, stop);
    if (!slot)
        co_return slot;
    if (!m_state.is(LinkState::Connected))
        co_return fail(notConnected());
    const auto answering = co_await pingIfBlocked(stop);
    if (!answering)
        co_return fail(answering.error());
    co_return slot;
}

Task<Result<Json>> RequestSender::sendReserved(Request request, Deadline& deadline) {
    ++m_reservedRequests;
    m_deadline = &deadline;
    auto result = co_await send(request, deadline);
    m_deadline = nullptr;
    co_return result;
}

void RequestSender::waitLonger(Duration more) {
    if (m_deadline != nullptr)
        m_deadline->extend(more);
}

std::shared_ptr<void> RequestSender::pauseTimeLimit() {
    // A deadline cannot stand still, so it is put off by a day, and what was not used is taken back.
    constexpr Duration day = 24h;
    waitLonger(day);
    const auto resume = [day, pausedAt = m_clock.uptime(), paused = m_reservedRequests](RequestSender* sender) {
        if (paused == sender->m_reservedRequests)
            sender->waitLonger(sender->m_clock.uptime() - pausedAt - day);
    };
    return {this, resume};
}

Task<Result<>> RequestSender::pingIfBlocked(std::stop_token stop) {
    if (stop.stop_requested())
        co_return cancelled();
    if (!m_state.status().blocked)
        co_return Result<>();
    const Request ping = &mcp::Client::ping;
    const Deadline deadline(m_clock, 5s, stop);
    const auto answer = co_await send(ping, deadline);
    // A server that refuses the ping has still answered.
    if (!answer && answer.error().fault != Fault::Failed)
        co_return fail(answer.error());
    m_state.setBlocked(false);
    co_return Result<>();
}

QString RequestSender::busyReason(const Result<Json>& answer) const {
    if (!m_dialect || !m_state.mayBeEditor())
        return {};
    if (!answer)
        return answer.error().fault == Fault::Failed
                   ? m_dialect->busyReason(answer.error().message, *m_state.inventory())
                   : QString();
    const Json::array_t& content = listOf(member(*answer, "content"));
    if (content.size() != 1 || !member(content.front(), "text").is_string())
        return {};
    // Only the start counts, and a result may be megabytes long.
    const std::string start = content.front()["text"].get_ref<const std::string&>().substr(0, 300);
    return m_dialect->busyReason(QString::fromStdString(start), *m_state.inventory());
}

Task<Result<Json>> RequestSender::send(Request request, const Deadline& deadline) {
    constexpr Duration pause = 500ms;
    auto result = co_await request(&m_client, deadline.token());
    for (QString reason = busyReason(result); !reason.isEmpty(); reason = busyReason(result)) {
        m_state.setBusy(reason);
        co_await sleepFor(m_clock, pause, deadline.token());
        // A request that the limit cut off on its way would have an unknown outcome.
        if (deadline.token().stop_requested() || deadline.remaining() < pause) {
            m_state.setBusy({});
            co_return fail(QObject::tr("%1 Try again when that is over.").arg(reason), Fault::Unreachable);
        }
        result = co_await request(&m_client, deadline.token());
    }
    m_state.setBusy({});
    if (!result && result.error().fault == Fault::Cancelled && deadline.expired()) {
        const QString silence = m_state.isEditor()
                                    ? QObject::tr("%1 does not answer. A dialog may be open in the editor.")
                                    : QObject::tr("%1 does not answer.");
        result = fail(silence.arg(m_state.name()), Fault::Lost);
    }
    if (!result)
        m_state.noteFailure(result.error());
    co_return result;
}

} // namespace callsheet
