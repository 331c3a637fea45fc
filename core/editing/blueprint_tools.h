#pragma once

#include "core/level/level_job.h"

/// The two tools that edit a Blueprint. Calls of either in one answer can name each other's assets.
namespace callsheet::editing {

Task<ToolReply> editBlueprint(level::LevelJob& job, const Json& arguments);
Task<ToolReply> editWidget(level::LevelJob& job, const Json& arguments);

/// A mistake in the logic's syntax; empty if there is none.
QString mistakeInLogic(const Json& arguments);

} // namespace callsheet::editing
