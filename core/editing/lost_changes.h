#pragma once

#include "core/conversation/losses.h"
#include "core/level/level_job.h"

namespace callsheet::editing {

/// Whether the change, or its revert, was last known to be unsaved in an earlier run of this project's editor.
bool mayBeLost(const Change& change, const EditorSite& now);
/// Reads which of those the editor no longer holds. Only the open level can be read.
Task<Losses> findLosses(level::LevelJob& job);

} // namespace callsheet::editing
