#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"
#include "core/unreal/checks/call_reach.h"

/// Calls of the editor's own tools that do what `edit_widget` does. Arguments outlive the tasks.
namespace callsheet::widgets {

bool editsWidgetTree(const ToolId& tool, const Json& arguments);

/// `Revertible` if all that the call will change can be put back exactly.
Task<unreal::CallReach> judgeTreeEdit(unreal::Editor& editor, const ChangeList& changes, const ToolId& tool,
                                      const Json& arguments, unreal::CallReach reach);

/// The call as an edit of a slot that has just been read. Nothing if it could not be put back exactly.
Task<std::optional<changes::Edit>> decodeTreeEdit(level::LevelJob& job, const ToolId& tool, const Json& arguments);

} // namespace callsheet::widgets
