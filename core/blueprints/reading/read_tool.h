#pragma once

#include "core/level/level_job.h"

namespace callsheet::blueprints {

/// `read_asset`, as docs/blueprints.md describes it.
Task<ToolReply> readAsset(level::LevelJob& job, const Json& arguments);

} // namespace callsheet::blueprints
