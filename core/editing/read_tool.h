#pragma once

#include "core/level/level_job.h"

namespace callsheet::editing {

/// What `read_asset` answers for the asset of this path. The editor must outlive the task.
Task<Result<QString>> assetText(unreal::Editor& editor, QString path);

Task<ToolReply> readAsset(level::LevelJob& job, const Json& arguments);

} // namespace callsheet::editing
