#include "core/editing/throttle.h"

#include "core/base/files.h"
#include "core/editing/editor_session.h"

#include <QCryptographicHash>
#include <QFile>

namespace callsheet::editing {
namespace {

/// A throttled frame takes 333 ms, and a call in the foreground at most 80.
constexpr Duration slowCall{150};
/// Also bounds how long a cancel waits for an editor that has stopped answering.
constexpr Duration throttleTime{2500};

} // namespace

QString Throttle::notePath(const QString& server) const {
    const QByteArray digest = QCryptographicHash::hash(server.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    return m_dataFolder + "/throttle-" + digest + ".json";
}

bool Throttle::claim(const QString& server) {
    if (m_lock)
        return true;
    auto lock = std::make_unique<QLockFile>(notePath(server) + ".lock");
    lock->setStaleLockTime(0);
    if (lock->tryLock())
        m_lock = std::move(lock);
    return m_lock != nullptr;
}

Task<> Throttle::look(std::stop_token stop) {
    if (!wanted())
        co_return;
    const Duration start = m_session.clock().uptime();
    const auto editor = m_session.editor(m_session.server(), stop, Access::Read, throttleTime * 4);
    m_throttled = unreal::valueOf(co_await editor->app.isThrottled());
    if (!editor->link.halted())
        co_await noteCall(m_session.clock().uptime() - start);
}

Task<> Throttle::noteCall(Duration took) {
    if (took < slowCall || !wanted())
        co_return;
    m_tried = true;
    m_busy = true;
    co_await lift();
    m_busy = false;
    m_idle.notify();
}

Task<> Throttle::lift() {
    const QString server = m_session.server();
    const auto editor = m_session.editor(server, std::stop_token(), Access::Write, throttleTime);
    if (!m_throttled)
        m_throttled = unreal::valueOf(co_await editor->app.isThrottled());
    if (m_throttled != true || m_users == 0 || !claim(server))
        co_return;
    const auto& identity = m_session.identity();
    const Json note = {{"throttled", true},
                       {"project", identity ? identity->projectName : QString()},
                       {"started", identity ? identity->started : QString()}};
    if (writePrivateFile(notePath(server), toBytes(note)))
        co_await editor->app.setThrottled(false);
}

Task<> Throttle::end() {
    if (--m_users > 0)
        co_return;
    const std::stop_token unstoppable;
    while (m_busy)
        co_await m_idle.wait(unstoppable);
    if (m_users > 0)
        co_return;
    m_tried = false;
    m_throttled.reset();
    if (m_lock)
        co_await restore(unstoppable);
}

Task<> Throttle::restore(std::stop_token stop) {
    const QString server = m_session.server();
    const QString path = notePath(server);
    if (m_busy || (m_lock && m_users > 0) || (!m_lock && !QFile::exists(path)))
        co_return;
    const bool ours = m_lock != nullptr;
    if (server.isEmpty() || !QFile::exists(path) || !claim(server)) {
        m_lock.reset();
        co_return;
    }
    m_busy = true;
    const Deadline deadline(m_session.clock(), throttleTime * (ours ? 1 : 4), stop);
    const auto editor = m_session.editor(server, deadline.token(), Access::Write, throttleTime);
    bool lifted = true;
    if (!ours) {
        // A restarted editor has its own setting back, and whatever it holds now is the user's choice.
        const Json note = readFile(path).and_then(parseJson).value_or(Json());
        co_await m_session.site(server, deadline.token());
        const unreal::EditorIdentity now = m_session.identity().value_or(unreal::EditorIdentity());
        const auto differs = [&](const char* key, const QString& value) {
            return !value.isEmpty() && !textAt(note, key).isEmpty() && textAt(note, key) != value;
        };
        const auto throttled = co_await editor->app.isThrottled();
        lifted = throttled == false && !differs("project", now.projectName) && !differs("started", now.started);
    }
    if (lifted)
        co_await editor->app.setThrottled(true);
    if (!editor->link.halted())
        QFile::remove(path);
    m_lock.reset();
    m_busy = false;
    m_idle.notify();
}

} // namespace callsheet::editing
