#include "core/workspace/work/work_queue.h"

namespace callsheet {

Task<WorkQueue::Ticket> WorkQueue::admit(std::stop_token stop) {
    const int number = ++m_lastNumber;
    m_numbers.push_back(number);
    Ticket ticket(this, [number](WorkQueue* queue) {
        std::erase(queue->m_numbers, number);
        queue->m_moved.notify();
    });
    while (m_numbers.front() != number && !stop.stop_requested())
        co_await m_moved.wait(stop);
    if (m_numbers.front() != number)
        ticket.reset();
    co_return ticket;
}

} // namespace callsheet
