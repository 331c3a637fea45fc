#pragma once

#include "core/level/level_job.h"

/// Nobody has confirmed what the editor does with an actor whose parent is deleted. If it goes too, it can be rebuilt.
namespace callsheet::level {

/// The snapshots of the actors that are attached to this one at any depth, by their paths.
Task<Json> snapshotsOfAttached(Scene& scene, Actor& actor);

/// Records as deleted each of those actors that is gone and is not on record as such. `deletion` is the number of the
/// parent's.
Task<> recordLostChildren(LevelJob& job, changes::Recorder& recorder, const Json& snapshots, int deletion);

/// Does so for each of these changes that is a deletion and was never read back.
Task<> recordLossesOfUnreadDeletions(LevelJob& job, const Changes& changes);

} // namespace callsheet::level
