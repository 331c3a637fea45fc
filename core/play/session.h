#pragma once

#include "core/changes/job.h"
#include "core/play/game_log.h"

namespace callsheet::play {

/// The arguments of the tool that starts play.
Json startOptions();

/// Starts play and stops it again. Its calls outlast a cancel, so that no game is left running.
class Session {
public:
    explicit Session(changes::Job& job);

    /// Call `stop` afterwards, even if this fails: a start that got no answer may have taken.
    Task<Result<>> start();
    /// Stops the game, unless it is the user's. Fails if the game may still be running.
    Task<Result<>> stop();
    /// The whole run's log, once `stop` has returned. Empty if it could not be read.
    [[nodiscard]] const std::optional<RunLog>& log() const { return m_log; }

    Task<Result<RunLog>> logSoFar();
    /// Fails if the game has ended. Whatever is being played from then on is the user's.
    Task<Result<>> confirmRunning();

private:
    Task<Result<Json>> call(const Catalogue::Item& tool, Json arguments);
    Task<> readLog();
    /// Cuts off the calls from now on after a while, should the editor not answer.
    void limitCalls();

    changes::Job& m_job;
    GameLog m_gameLog;
    std::optional<RunLog> m_log;
    bool m_ownsGame = false;
    std::stop_source m_cutOff;
    Clock::Timer m_limit;
    unreal::Editor m_editor;
};

} // namespace callsheet::play
