#pragma once

#include <QString>
#include <future>

namespace callsheet {

/// Moves a database's log into its file on another thread. Left to itself, SQLite does that in the middle of a
/// write, and waits for the disk.
class Checkpointer {
public:
    explicit Checkpointer(QString path) : m_path(std::move(path)) {}

    /// Call after a transaction that wrote about this many bytes.
    void noteWritten(qsizetype bytes);

private:
    QString m_path;
    qsizetype m_logged = 0;
    std::future<void> m_running;
};

} // namespace callsheet
