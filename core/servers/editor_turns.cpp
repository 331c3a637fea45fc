#include "core/servers/editor_turns.h"

#include <QCryptographicHash>
#include <QDir>
#include <QtEndian>

namespace callsheet {
namespace {

Task<bool> lockWhenFree(SystemLock& lock, std::stop_token stop) {
    for (int tries = 0; !lock.tryLock(); ++tries) {
        // The other program runs on the real clock, whatever this one does. Most calls are over in a few milliseconds.
        co_await sleepFor(systemClock(), Duration(std::min(1 + (tries / 20), 20)), stop);
        if (stop.stop_requested())
            co_return false;
    }
    co_return true;
}

/// All editors share one file, since the demo has a new address in each run and would leave a file for each.
SystemLock lockNamed(const QString& name) {
    const QByteArray digest = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1);
    return {editorLockPath({}, ".turns"), qFromBigEndian<quint32>(digest.constData())};
}

} // namespace

QString editorLockPath(const QString& endpoint, const char* suffix) {
    const QByteArray digest =
        QCryptographicHash::hash((QDir::homePath() + endpoint).toUtf8(), QCryptographicHash::Sha1);
    return QDir::tempPath() + "/callsheet-editor-" + digest.toHex().left(16) + suffix;
}

EditorTurns::EditorTurns(const QString& endpoint)
    : m_next(lockNamed("next " + endpoint)), m_sending(lockNamed("sending " + endpoint)) {}

Task<std::shared_ptr<void>> EditorTurns::take(std::stop_token stop) {
    bool isTaken = co_await lockWhenFree(m_next, stop);
    if (!isTaken)
        co_return std::shared_ptr<void>();
    isTaken = co_await lockWhenFree(m_sending, stop);
    m_next.unlock();
    if (!isTaken)
        co_return std::shared_ptr<void>();
    co_return std::shared_ptr<void>(&m_sending, std::mem_fn(&SystemLock::unlock));
}

} // namespace callsheet
