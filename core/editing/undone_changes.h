#pragma once

#include "core/conversation/changes.h"
#include "core/level/level_job.h"

namespace callsheet::editing {

/// The numbers of those of a turn's changes that the editor no longer holds, going by what it reads now.
/// A change with no recorded values counts as undone only if its call is among `undoneCalls`.
/// The arguments must outlive the task.
Task<std::vector<int>> findUndone(level::LevelJob& job, const Changes& changes, const std::vector<int>& undoneCalls);

} // namespace callsheet::editing
