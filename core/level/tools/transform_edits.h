#pragma once

#include "core/level/level_job.h"
#include "core/level/scene/shapes.h"
#include "core/level/tools/requests.h"

namespace callsheet::level {

/// Plans all that one edit does to transforms. If `moreFollow`, attached actors are planned to come along, so that
/// later edits see them where they will be.
Task<> planTransforms(LevelJob& job, Shapes& shapes, const Actors& actors, const TransformEdit& edit, bool moreFollow);

} // namespace callsheet::level
