#include "core/play/report.h"

#include "core/tools/tool.h"

#include <array>

namespace callsheet::play {
namespace {

// In the order of `StepResult::State`.
constexpr std::array stateNames{"not_run", "done", "failed"};

StepResult stepResultFrom(const Json& stored) {
    StepResult step{.text = textAt(stored, "text"),
                    .about = textAt(stored, "about"),
                    .time = Duration(integerOf(member(stored, "ms"))),
                    .values = fieldsOf(member(stored, "values")),
                    .note = textAt(stored, "note")};
    for (int kind = 0; kind <= static_cast<int>(Step::Kind::Picture); ++kind)
        if (textAt(stored, "kind") == keyOf(static_cast<Step::Kind>(kind)))
            step.kind = static_cast<Step::Kind>(kind);
    for (size_t state = 0; state < stateNames.size(); ++state)
        if (member(stored, "state") == stateNames.at(state))
            step.state = static_cast<StepResult::State>(state);
    return step;
}

} // namespace

std::optional<Report> Report::of(const CallFinished& finished) {
    const Json& stored = finished.report;
    if (finished.tool.server != builtInServer || finished.tool.name != toolName || !stored.contains("steps"))
        return std::nullopt;
    Report report{.logWasRead = member(stored, "log_read") == true,
                  .problem = textAt(stored, "problem"),
                  .warnings = textsOf(member(stored, "warnings")),
                  .played = Duration(integerOf(member(stored, "ms"))),
                  .stopped = finished.stopped};
    for (const Json& step : listOf(member(stored, "steps")))
        report.steps.push_back(stepResultFrom(step));
    for (const Json& line : listOf(member(stored, "printed")))
        report.printed.push_back({textAt(line, "text"), integerOf(member(line, "times"))});
    for (const Json& error : listOf(member(stored, "errors")))
        report.errors.push_back({textAt(error, "message"), textAt(error, "blueprint"), textAt(error, "graph"),
                                 textAt(error, "node"), integerOf(member(error, "times"))});
    return report;
}

Json Report::json() const {
    Json stored = {{"log_read", logWasRead}, {"problem", problem}, {"warnings", warnings}, {"ms", played.count()}};
    for (const StepResult& step : steps)
        stored["steps"].push_back({{"kind", keyOf(step.kind)},
                                   {"text", step.text},
                                   {"about", step.about},
                                   {"ms", step.time.count()},
                                   {"state", stateNames.at(static_cast<size_t>(step.state))},
                                   {"values", step.values},
                                   {"note", step.note}});
    for (const PrintedLine& line : printed)
        stored["printed"].push_back({{"text", line.text}, {"times", line.times}});
    for (const RuntimeError& error : errors)
        stored["errors"].push_back({{"message", error.message},
                                    {"blueprint", error.blueprint},
                                    {"graph", error.graph},
                                    {"node", error.node},
                                    {"times", error.times}});
    return stored;
}

qsizetype Report::checks() const {
    return std::ranges::count(steps, Step::Kind::Expect, &StepResult::kind);
}

qsizetype Report::checksHeld() const {
    return std::ranges::count_if(steps, [](const StepResult& step) {
        return step.kind == Step::Kind::Expect && step.state == StepResult::State::Done;
    });
}

bool Report::passed() const {
    // A picture that cannot be taken says nothing about the game.
    const auto isFine = [](const StepResult& step) {
        return step.state == StepResult::State::Done || step.kind == Step::Kind::Picture;
    };
    return problem.isEmpty() && logWasRead && errors.empty() && std::ranges::all_of(steps, isFine);
}

} // namespace callsheet::play
