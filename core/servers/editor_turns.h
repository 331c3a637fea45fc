#pragma once

#include "core/base/system_lock.h"
#include "core/base/wait.h"

namespace callsheet {

/// Where the programs of this user keep a lock on an editor. Not in the data folder, since two programs with different
/// ones may share an editor.
QString editorLockPath(const QString& endpoint, const char* suffix);

/// Overlapping calls deadlock an editor, so the programs that share one take turns, a request at a time.
class EditorTurns {
public:
    explicit EditorTurns(const QString& endpoint);

    /// No other program sends while the handle lives. Null after a stop. Only one task at a time may wait or hold it.
    Task<std::shared_ptr<void>> take(std::stop_token stop);

private:
    /// Whoever waits holds this, so that a long job cannot keep taking the turn again.
    SystemLock m_next;
    SystemLock m_sending;
};

} // namespace callsheet
