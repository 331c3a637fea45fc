#pragma once

#include "core/play/game.h"
#include "core/play/session.h"

namespace callsheet::play {

/// Does the steps of a test in a game that is running.
class StepRunner {
public:
    StepRunner(level::LevelJob& job, Session& session, Game& game, Report& report)
        : m_job(job), m_session(session), m_game(game), m_report(report) {}

    /// Goes on after a check that does not hold or a picture that fails, and stops at any other failure.
    Task<> run(const Steps& steps);

    QList<Picture> pictures;
    /// The patterns of the counts that found an actor.
    QStringList matchedPatterns;

private:
    Task<Result<>> perform(const Step& step, StepResult& result);
    Task<Result<level::Vector>> targetOf(const Step& step);
    Task<Result<>> teleport(const Step& step, StepResult& result);
    Task<Result<>> press(const Step& step);
    Task<Result<Json>> answer(const Subject& subject);
    Task<Result<>> expect(const Step& step, StepResult& result);
    Task<Result<>> takePicture();
    Task<> warnOfActorsAtOrigin();

    level::LevelJob& m_job;
    Session& m_session;
    Game& m_game;
    Report& m_report;
};

} // namespace callsheet::play
