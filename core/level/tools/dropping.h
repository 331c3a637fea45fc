#pragma once

#include "core/level/level_job.h"
#include "core/level/scene/shapes.h"

namespace callsheet::level {

/// Plans each actor, together with what it carries, onto the ground. `before` has the actors' transforms from before
/// this edit, to which the attached actors' planned transforms belong.
Task<> dropToGround(LevelJob& job, Shapes& shapes, const Actors& actors, const std::vector<Transform>& before);

} // namespace callsheet::level
