#include "core/changes/write_lock.h"

#include "core/servers/editor_turns.h"

namespace callsheet::changes {

Task<std::shared_ptr<void>> WriteLock::take(QString server, std::function<void()> waiting, std::stop_token stop) {
    while (m_heldHere.contains(server) && !stop.stop_requested())
        co_await m_released.wait(stop);
    if (stop.stop_requested())
        co_return std::shared_ptr<void>();
    m_heldHere.insert(server);
    const auto release = [this, server](QLockFile* lock) {
        delete lock;
        m_heldHere.erase(server);
        m_released.notify();
    };
    const std::shared_ptr<QLockFile> file(new QLockFile(editorLockPath(server, ".lock")), release);
    // A job may take minutes, so only its program's death frees the lock.
    file->setStaleLockTime(0);
    for (bool told = false; !file->tryLock(0) && file->error() == QLockFile::LockFailedError;) {
        if (!std::exchange(told, true))
            waiting();
        co_await sleepFor(m_clock, Duration(50), stop);
        if (stop.stop_requested())
            co_return std::shared_ptr<void>();
    }
    co_return std::shared_ptr<void>(file);
}

} // namespace callsheet::changes
