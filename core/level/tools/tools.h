#pragma once

#include "core/level/level_job.h"

/// The level tools, as docs/internals/level-tools.md describes them. Their arguments have been repaired and validated,
/// and outlive the tasks.
namespace callsheet::level {

Task<ToolReply> queryActors(LevelJob& job, const Json& arguments);
Task<ToolReply> editActors(LevelJob& job, const Json& arguments);
Task<ToolReply> placeActors(LevelJob& job, const Json& arguments);
Task<ToolReply> deleteActors(LevelJob& job, const Json& arguments);

/// As `placeActors`, but for the indexes in `leftOut` and what the changes of an earlier try have placed.
Task<ToolReply> placeRest(LevelJob& job, const Json& arguments, const Changes& earlier, std::set<qint64> leftOut);
/// Only plans in the scene what `editActors` would make of the actors' values.
Task<> planValuesOfEdits(LevelJob& job, const Json& arguments);

} // namespace callsheet::level
