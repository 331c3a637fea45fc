#pragma once

#include "core/level/level_job.h"

namespace callsheet::assets {

/// `material_variant`, as docs/internals/level-tools.md describes it.
Task<ToolReply> materialVariant(level::LevelJob& job, const Json& arguments);

} // namespace callsheet::assets
