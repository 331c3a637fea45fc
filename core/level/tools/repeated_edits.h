#pragma once

#include "core/level/level_job.h"
#include "core/level/tools/requests.h"

/// A relative edit that was cut off may be repeated in the same turn, and must then do only what is left.
namespace callsheet::level {

/// Before the edit is planned: a parent that the earlier call moved has carried its children, so these are planned from
/// where they began.
Task<> rewindCarried(LevelJob& job, const Actors& actors, const ActorEdit& edit);
/// Once the edit is planned: takes out what the earlier call has done. What is unknown, the fresh value settles.
void skipWhatIsDone(LevelJob& job, const Actors& actors, const ActorEdit& edit);

} // namespace callsheet::level
