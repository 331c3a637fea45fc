#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"

namespace callsheet::level {

/// A row for each value that the scene plans to change. Fails the job if a tool for one is switched off.
std::vector<PlanRow> rowsOfEdits(LevelJob& job);

/// What is planned for these actors, as edits of slots in the order in which they must be written.
Task<changes::Edits> editsOf(LevelJob& job, Actors actors);

/// Writes all that the scene plans as new changes, but for the actors that the user has unticked.
Task<> applyScene(LevelJob& job);

/// The slot that writes a whole field of an actor.
changes::SlotPtr slotOf(LevelJob& job, const changes::Target& actor, const Field& whole);

} // namespace callsheet::level
