#pragma once

#include "core/level/level_job.h"

namespace callsheet::materials {

Task<ToolReply> editMaterial(level::LevelJob& job, const Json& arguments);

} // namespace callsheet::materials
