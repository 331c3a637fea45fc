#pragma once

#include "core/level/level_job.h"

namespace callsheet::level {

/// Looks at the actors that the job has placed or moved, and adds to each change the problems that its actor did not
/// have before. The job's outcome stays as it is.
Task<> noteNewProblems(LevelJob& job);

} // namespace callsheet::level
