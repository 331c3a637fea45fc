#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"
#include "core/unreal/checks/call_reach.h"

/// The editor's own tools that add a node to a material, set its values or move a wire.
namespace callsheet::materials {

bool editsMaterialPart(const ToolId& tool, const Json& arguments);
/// Nothing if the call could not be put back exactly.
Task<std::optional<changes::Edit>> decodeMaterialEdit(level::LevelJob& job, const ToolId& tool, const Json& arguments);
/// Only a material's graph counts as revertible. An edit of a function's can crash the editor, or unwire its callers.
Task<unreal::CallReach> judgeMaterialEdit(unreal::Editor& editor, const ChangeList& changes, const ToolId& tool,
                                          const Json& arguments, unreal::CallReach reach);

} // namespace callsheet::materials
