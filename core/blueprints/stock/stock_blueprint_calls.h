#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"
#include "core/unreal/checks/call_reach.h"

/// Calls of the editor's own tools that add or remove a part of a Blueprint. Arguments outlive the tasks.
namespace callsheet::blueprints {

/// Whether the call is of one of those tools, and is about a Blueprint.
bool editsBlueprintPart(const ToolId& tool, const Json& arguments);

/// For such a call that its arguments show to be a mere edit: `Revertible` if all that it will change can be put back
/// exactly, and `Code` if it feeds a node that could do harm. Otherwise, and if that cannot be told, it stays an edit.
Task<unreal::CallReach> judgePartEdit(unreal::Editor& editor, const ChangeList& changes, const ToolId& tool,
                                      const Json& arguments, unreal::CallReach reach);

/// The call as an edit of a slot that has just been read. Nothing if it could not be put back exactly.
Task<std::optional<changes::Edit>> decodePartEdit(level::LevelJob& job, const ToolId& tool, const Json& arguments);

} // namespace callsheet::blueprints
