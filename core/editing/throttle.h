#pragma once

#include "core/unreal/editor/editor.h"

#include <QLockFile>

namespace callsheet::editing {

class EditorSession;

/// An editor in the background answers three calls a second. This lifts that while Callsheet works, and puts it back.
/// A note on disk outlives a crash.
class Throttle {
public:
    Throttle(EditorSession& session, QString dataFolder, std::function<bool()> allowed)
        : m_session(session), m_dataFolder(std::move(dataFolder)), m_allowed(std::move(allowed)) {}

    /// Each `begin` needs an `end`, and the last of those puts the throttle back, even after a cancel.
    void begin() { ++m_users; }
    Task<> end();
    /// Reads the setting ahead of need, which saves a slow call should it have to be lifted.
    Task<> look(std::stop_token stop);
    /// Lifts it if the call was slow.
    Task<> noteCall(Duration took);
    /// Puts back what an earlier run left lifted in this editor.
    Task<> restore(std::stop_token stop);

private:
    [[nodiscard]] bool wanted() const { return m_users > 0 && !m_tried && !m_busy && m_allowed(); }
    [[nodiscard]] QString notePath(const QString& server) const;
    /// False while another Callsheet has this editor's throttle lifted.
    bool claim(const QString& server);
    Task<> lift();

    EditorSession& m_session;
    QString m_dataFolder;
    std::function<bool()> m_allowed;
    int m_users = 0;
    bool m_tried = false;
    /// The editor's setting, if it has been read since `begin`.
    std::optional<bool> m_throttled;
    bool m_busy = false;
    Condition m_idle;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace callsheet::editing
