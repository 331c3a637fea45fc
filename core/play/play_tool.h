#pragma once

#include "core/level/level_job.h"

namespace callsheet::play {

/// Answers `play_test`.
Task<ToolReply> playTest(level::LevelJob& job, const Json& arguments);
/// Empty if the steps have no mistake that can be told without an editor.
QString mistakeInSteps(const Json& arguments);

} // namespace callsheet::play
