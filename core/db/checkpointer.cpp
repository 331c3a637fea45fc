#include "core/db/checkpointer.h"

#include "core/db/database.h"

namespace callsheet {

void Checkpointer::noteWritten(qsizetype bytes) {
    constexpr qsizetype pagesOfAnyTransaction = qsizetype{32} * 1024;
    constexpr qsizetype longLog = qsizetype{8} * 1024 * 1024;
    m_logged += bytes + pagesOfAnyTransaction;
    if (m_logged < longLog ||
        (m_running.valid() && m_running.wait_for(std::chrono::seconds(0)) != std::future_status::ready))
        return;
    m_logged = 0;
    // A failure loses nothing: the log stays, and SQLite's own checkpoint follows.
    m_running = std::async(std::launch::async, Database::checkpoint, m_path);
}

} // namespace callsheet
