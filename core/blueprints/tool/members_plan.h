#pragma once

#include "core/blueprints/compiler/compiler.h"
#include "core/blueprints/tool/palette_lookup.h"

/// The members and entries that a call adds. A mistake fails the job. Arguments outlive the tasks.
namespace callsheet::blueprints {

/// The Blueprint that a call names: as it is, or with no graphs if it is to be made.
Task<Outline> findBlueprint(level::LevelJob& job, PaletteLookup& lookup, const Json& arguments, bool isWidget);

/// Whether the editor takes this as a name without changing it.
bool isPlainName(const QString& name);
/// Fails the job unless a new member can have this name.
void requireFreeName(level::LevelJob& job, const Outline& outline, const QString& name);

/// Plans the call's variables and components, and adds them to the outline.
Task<changes::Edits> planMembers(level::LevelJob& job, PaletteLookup& lookup, const Json& arguments, Outline& outline);
/// Plans the functions and events that the defs need and the Blueprint lacks.
Task<changes::Edits> planEntries(level::LevelJob& job, PaletteLookup& lookup, const std::vector<Head>& heads,
                                 const Outline& outline);

/// Warns of each new entry that takes the place of a parent Blueprint's logic.
Task<> warnOfHiddenLogic(level::LevelJob& job, PaletteLookup& lookup, const Outline& outline,
                         const std::vector<Head>& added);

/// The type with its class's path for a name. Fails the job if a variable cannot have it.
Task<Type> storableType(level::LevelJob& job, PaletteLookup& lookup, Type type);

} // namespace callsheet::blueprints
