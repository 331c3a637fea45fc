#pragma once

#include "core/level/level_job.h"
#include "core/play/steps.h"

namespace callsheet::play {

/// The tools that these steps cannot do without, by their names on 5.8.
QStringList toolsFor(const Steps& steps);
/// Looks up in the level what the steps name, and fails the job for what is not there. Assets cannot be found during
/// play. Gives the patterns of the counts that match nothing in the level.
Task<QStringList> lookUpNames(level::LevelJob& job, Steps& steps);

/// The Blueprints that the conversation has changed, and that are not known to compile since.
QStringList doubtfulBlueprints(const Entries& entries);
/// Fails the job if one does not compile, since starting play would open a dialog. Gives those that compiled.
Task<QStringList> compileBeforePlay(level::LevelJob& job, const QStringList& paths);

} // namespace callsheet::play
