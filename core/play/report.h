#pragma once

#include "core/conversation/entry.h"
#include "core/play/steps.h"

namespace callsheet::play {

inline constexpr auto toolName = "play_test";

struct StepResult {
    enum class State : std::uint8_t { NotRun, Done, Failed };

    /// `kind`, `text`, `about` and `time` are as in `Step`.
    Step::Kind kind = Step::Kind::Wait;
    QString text;
    QString about;
    Duration time{};
    State state = State::NotRun;
    /// What a check last read, by the names in its formula.
    Json values = Json::object();
    /// Why the step failed, or what else there is to know of it.
    QString note;
};

/// A line that the game printed, once or several times in a row.
struct PrintedLine {
    QString text;
    qint64 times = 1;
};

/// `blueprint`, `graph` and `node` are empty where the log does not tell them.
struct RuntimeError {
    QString message;
    QString blueprint;
    QString graph;
    QString node;
    qint64 times = 1;
};

/// What a play test found. It is stored as its call's `report`.
struct Report {
    /// Nothing unless this is a play test that got as far as playing.
    static std::optional<Report> of(const CallFinished& finished);
    [[nodiscard]] Json json() const;

    [[nodiscard]] qsizetype checks() const;
    [[nodiscard]] qsizetype checksHeld() const;
    /// Whether every step was done, every check held and the game had no error.
    [[nodiscard]] bool passed() const;

    std::vector<StepResult> steps;
    std::vector<PrintedLine> printed;
    std::vector<RuntimeError> errors;
    /// False if the log could not be read, so that nothing is known of output and errors.
    bool logWasRead = true;
    /// Why the test ended early, or could not stop the game. Empty if neither happened.
    QString problem;
    QStringList warnings;
    Duration played{};
    /// As in `CallFinished`.
    bool stopped = false;
};

} // namespace callsheet::play
