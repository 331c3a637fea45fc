#pragma once

#include "core/tools/shown_step.h"

namespace callsheet {

struct ExecutorSetup;

/// A call that has yet to run, as far as it can be known now.
struct StepAhead {
    PreparedCall* call = nullptr;
    /// A copy with what has been found out, since a name may mean something else by the call's turn.
    PreparedCall seen;
    ShownStep shown;
};

/// Whether a call after the first is sure to need a yes that has not been asked for. Judges by the arguments alone, so
/// an answer that asks nothing costs the editor nothing.
Task<bool> foreseesQuestion(const ExecutorSetup& setup, std::span<PreparedCall> calls, std::stop_token stop);

/// The first call, whose turn it is, and the changes after it that no yes stands for. `question` is what the first
/// asks, if it asks for itself. This only ever reads.
Task<std::vector<StepAhead>> lookAhead(const ExecutorSetup& setup, std::span<PreparedCall> calls,
                                       std::optional<Question> question, std::stop_token stop);

} // namespace callsheet
