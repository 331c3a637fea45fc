#pragma once

#include "core/tools/executor_setup.h"

/// Whether a call needs the user's yes.
namespace callsheet {

/// Whether the mode lets the call run, or, unless `onlyByMode`, a rule or an earlier answer does.
bool runsUnasked(const ExecutorSetup& setup, const PreparedCall& call, bool onlyByMode = false);
/// Finds out what the rules and the earlier answers were given for, if the mode alone does not let the call run.
Task<> learnBindingsFor(const ExecutorSetup& setup, const PreparedCall& call, std::stop_token stop);

} // namespace callsheet
