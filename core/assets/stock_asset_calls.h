#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"
#include "core/unreal/checks/call_reach.h"

/// The editor's own tools for moving and copying assets and for changing rows, as a `StockDecoder` takes them.
namespace callsheet::assets {

bool movesOrCopiesAsset(const ToolId& tool, const Json& arguments);
Task<std::optional<changes::Edit>> decodeMoveOrCopy(level::LevelJob& job, const ToolId& tool, const Json& arguments);
/// Only a move of one asset counts as revertible. Its users are for `AssetRelations` to judge, which needs the level.
Task<unreal::CallReach> judgeMove(unreal::Editor& editor, const ChangeList& changes, const ToolId& tool,
                                  const Json& arguments, unreal::CallReach reach);

bool movesOrDeletesAsset(const ToolId& tool);

bool editsRows(const ToolId& tool, const Json& arguments);
Task<std::optional<changes::Edit>> decodeRowEdit(level::LevelJob& job, const ToolId& tool, const Json& arguments);

} // namespace callsheet::assets
