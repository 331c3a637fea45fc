#include "core/workspace/work/work_queue.h"

namespace callsheet {

Task<WorkQueue::Ticket> WorkQueue::admit(Work work, std::stop_token stop) {
    const int number = ++m_admitted;
    m_queue.push_back({number, work});
    Ticket ticket(this, [number](WorkQueue* queue) { queue->leave(number); });
    Q_EMIT changed();
    while (m_queue.front().number != number && !stop.stop_requested())
        co_await m_moved.wait(stop);
    if (m_queue.front().number != number)
        ticket.reset();
    co_return ticket;
}

std::optional<WorkQueue::Work> WorkQueue::running() const {
    return m_queue.empty() ? std::nullopt : std::optional(m_queue.front().work);
}

void WorkQueue::leave(int number) {
    std::erase_if(m_queue, [number](const Waiting& waiting) { return waiting.number == number; });
    m_moved.notify();
    Q_EMIT changed();
}

} // namespace callsheet
