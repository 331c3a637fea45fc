#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"

namespace callsheet::level {

/// The slot of an actor's label, folder, tags or transform, which `whole` names. For a folder, `seen` and `wanted` say
/// where to look first.
changes::SlotPtr ownSlot(LevelJob& job, changes::Target actor, const Field& whole, const Json& seen = {},
                         const Json& wanted = {});
/// The slot of some properties of an actor, or of one of its components.
changes::SlotPtr propertiesSlot(LevelJob& job, changes::Target actor, const QString& object, const QStringList& names);

changes::Target targetOf(const Actor& actor);

/// Where actors have files of their own, only a move marks one as changed, and saving skips any other. Call this just
/// after the actor has been changed.
Task<> markForSaving(LevelJob& job, changes::Target actor);

} // namespace callsheet::level
