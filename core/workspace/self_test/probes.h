#pragma once

#include "core/workspace/self_test/report.h"
#include "core/workspace/self_test/stage.h"

namespace callsheet::self_test {

/// Asks the editor the questions that the simulated editor can only guess at, on actors and assets of the test's own.
/// No probe saves, moves an asset, runs a script, undoes or reloads anything. Ends early once the link has halted.
Task<std::vector<ProbeResult>> runProbes(Stage& stage);

} // namespace callsheet::self_test
