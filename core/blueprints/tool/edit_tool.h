#pragma once

#include "core/level/level_job.h"

namespace callsheet::blueprints {

Task<ToolReply> editBlueprint(level::LevelJob& job, const Json& arguments);

/// A mistake in the logic's syntax; empty if there is none.
QString mistakeInLogic(const Json& arguments);

} // namespace callsheet::blueprints
