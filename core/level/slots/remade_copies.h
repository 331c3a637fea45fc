#pragma once

#include "core/level/level_job.h"

#include <QMap>

/// Compiling a Blueprint can make its placed copies anew under other paths. These functions find the copies that have
/// recorded changes again, where that is unambiguous. Arguments outlive the tasks.
namespace callsheet::level {

/// Each copy's new path, by the one that is on record.
using RemadeCopies = QMap<QString, QString>;

/// For a compile that was watched, with the paths of all the copies before and after it. Records what it finds.
Task<> followCompiledCopies(LevelJob& job, const QStringList& before, const QStringList& after);
/// For the actors of these changes, whose Blueprints anybody may have compiled since.
Task<RemadeCopies> findRemadeCopies(LevelJob& job, const Changes& changes);
void recordRemadeCopies(LevelJob& job, const RemadeCopies& remade);

} // namespace callsheet::level
