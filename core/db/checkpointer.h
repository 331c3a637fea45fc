#pragma once

#include <QTimer>
#include <future>

namespace callsheet {

/// Keeps a database's log short. A checkpoint holds up every writer while it waits for the disk, so it runs on another
/// thread, in a pause between writes.
class Checkpointer {
public:
    explicit Checkpointer(QString path);

    /// Call before a write. Waits for a running checkpoint, however slow the disk is.
    void finish();
    /// Call after a write.
    void noteWritten();

private:
    void start();

    QString m_path;
    QTimer m_pause;
    std::future<void> m_running;
};

} // namespace callsheet
