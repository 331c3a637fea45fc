#pragma once

#include "core/level/level_job.h"

/// `query_assets` and `edit_assets`, as docs/internals/assets.md describes them.
namespace callsheet::editing {

Task<ToolReply> queryAssets(level::LevelJob& job, const Json& arguments);
Task<ToolReply> editAssets(level::LevelJob& job, const Json& arguments);

/// The mistakes that show without the editor; empty if there is none.
QString mistakeInAssetQuery(const Json& arguments);
QString mistakeInAssetEdits(const Json& arguments);

} // namespace callsheet::editing
