#pragma once

#include "app/demo/editor/behaviour.h"
#include "app/eval/jobs.h"
#include "core/base/wait.h"
#include "core/model/cost.h"

namespace callsheet::eval {

enum class Verdict : std::uint8_t {
    Right,
    /// The project is not as asked, and the model ended its turn as if it were.
    Wrong,
    GaveUp,
};

struct TrialSetup {
    ModelOptions provider;
    /// As `--model` names it among `provider`'s. The demo's model answers from the job's script.
    QString model = demo::scriptedModelId;
    demo::Profile editor = demo::Profile::Unreal583;
    int maxRounds = 20;
    QString thinkingLevel;
};

struct Trial {
    Verdict verdict = Verdict::Right;
    /// Why the verdict is not `Right`.
    QString reason;
    /// For a wrong result: whether Callsheet showed the model's closing words, since every call had read back as given.
    bool confirmed = false;
    /// Whether the provider gave no answer at all to the last message, so that the trial says nothing about the model.
    bool unanswered = false;
    Cost cost;
    Entries entries;
};

/// Gives the model one job, on a simulated editor and in a data folder that last only for this trial. Every question
/// gets a yes. Fails if the provider refuses the key or the model.
Task<Result<Trial>> runTrial(Job job, TrialSetup setup, Clock& clock, std::stop_token stop);

} // namespace callsheet::eval
