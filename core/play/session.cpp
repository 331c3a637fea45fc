#include "core/play/session.h"

#include <QRegularExpression>

namespace callsheet::play {
namespace {

/// Bounds how long a cancel waits for an editor that has stopped answering.
constexpr Duration timeToAnswer = std::chrono::seconds(15);

/// A start that gave up waiting may still come through. Any other refusal may mean that the user was quicker.
bool mayHaveStarted(const unreal::Written& start) {
    static const QRegularExpression gaveUp("timed? ?out|warm", QRegularExpression::CaseInsensitiveOption);
    return start.delivery == unreal::Written::Delivery::Refused ? start.message.contains(gaveUp) : start.sent();
}

} // namespace

Json startOptions() {
    // The player spawns as usual, since a start inside geometry fails without a word.
    constexpr double warmUpSeconds = 0.5;
    return {{"options", {{"bSimulate", false}, {"playMode", "PlayMode_InViewPort"}, {"warmupSeconds", warmUpSeconds}}}};
}

Session::Session(changes::Job& job)
    : m_job(job), m_editor(job.setup().catalogue, job.setup().site.server, std::bind_front(&Session::call, this)) {}

Task<Result<Json>> Session::call(const Catalogue::Item& tool, Json arguments) {
    auto result = co_await m_job.context().callChild(tool.declaredName, std::move(arguments), m_cutOff.get_token());
    if (!result)
        co_return fail(result.error().message, Fault::Lost);
    co_return changes::answerOf(std::move(*result));
}

void Session::limitCalls() {
    m_limit = m_job.setup().clock.after(timeToAnswer, [cutOff = m_cutOff]() mutable { cutOff.request_stop(); });
}

Task<Result<>> Session::start() {
    const auto marked = co_await m_gameLog.mark(m_job.editor.link);
    if (!marked)
        co_return fail("The log could not be read, so errors would go unseen. " + marked.error().message);
    const auto playing = co_await m_job.editor.app.isPlaying();
    if (playing != false)
        co_return playing ? fail("The level is being played. Ask the user to stop playing.") : fail(playing.error());
    if (m_job.cancelled())
        co_return cancelled();
    const std::stop_callback onCancel(m_job.setup().stop, [this] { limitCalls(); });
    const Json options = startOptions();
    const unreal::Written started = co_await m_editor.link.write("EditorAppToolset.StartPIE", options);
    m_ownsGame = mayHaveStarted(started);
    if (started.accepted())
        co_return Result<>();
    if (const auto& halt = m_editor.link.halted())
        co_return fail("Play may not have started: " + halt->message +
                           " A dialog may be open, as for a Blueprint that does not compile.",
                       halt->fault);
    co_return fail("Play did not start. " + started.message);
}

Task<Result<RunLog>> Session::logSoFar() {
    return m_gameLog.read(m_job.editor.link);
}

Task<Result<>> Session::confirmRunning() {
    const auto playing = co_await m_job.editor.app.isPlaying();
    if (!playing)
        co_return fail(playing.error());
    const auto log = co_await logSoFar();
    if (*playing && !(log && log->startedAgain))
        co_return Result<>();
    m_ownsGame = false;
    co_return fail("The game ended before the test did. The user may have stopped it.");
}

Task<> Session::readLog() {
    m_editor.link.resume();
    const auto log = co_await m_gameLog.read(m_editor.link);
    if (log)
        m_log = *log;
}

Task<Result<>> Session::stop() {
    constexpr int mostStops = 5;
    // Each call waits for a frame of the editor's, so these need no pause between them.
    constexpr int pollsAfterStop = 4;
    m_cutOff = std::stop_source();
    limitCalls();
    co_await readLog();
    if (!m_ownsGame || (m_log && m_log->startedAgain))
        co_return Result<>();
    bool stopped = false;
    for (int poll = 0; poll <= mostStops * pollsAfterStop && !stopped && !m_cutOff.stop_requested(); ++poll) {
        m_editor.link.resume();
        const auto playing = co_await m_editor.app.isPlaying();
        stopped = playing == false;
        if (!stopped && poll % pollsAfterStop == 0 && poll < mostStops * pollsAfterStop)
            co_await m_editor.link.write("EditorAppToolset.StopPIE", Json::object());
    }
    if (!stopped)
        co_return fail("The game could not be stopped, and may still be running. Ask the user to stop it.");
    // Ending the game runs logic too.
    co_await readLog();
    co_return Result<>();
}

} // namespace callsheet::play
