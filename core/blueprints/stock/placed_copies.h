#pragma once

#include "core/level/level_job.h"

/// What a change to a Blueprint means for its copies in the open level. Arguments outlive the tasks.
namespace callsheet::blueprints {

/// The paths of the copies of a Blueprint and of its children. A Blueprint that is no actor has none.
Task<QStringList> findCopies(level::LevelJob& job, const QString& blueprint);
/// Asks for the children, unless a search by class is known to take subclasses.
Task<QStringList> findCopies(unreal::Editor& editor, const QString& blueprint, bool searchTakesSubclasses);

/// For after anything that compiled the Blueprint, with what `findCopies` gave before it. Forgets all that the job's
/// scene has read and planned, records where the copies with recorded changes are now, and warns if one has vanished.
/// Gives the copies' paths.
Task<QStringList> followCopies(level::LevelJob& job, const QString& blueprint, const QStringList& before);

struct Compiled {
    /// A refusal's message holds the compiler's errors.
    changes::Written written;
    int copiesBefore = 0;
    /// Their paths afterwards.
    QStringList copies;
};

/// Compiles between `findCopies` and `followCopies`. A Widget Blueprint has no copies to follow.
Task<Compiled> compileAndFollow(level::LevelJob& job, const QString& blueprint, bool isWidget = false);

struct ChangedDefault {
    /// Empty for the actor itself.
    QString component;
    /// May be dotted.
    QString property;
    Json before;
    Json after;
};

/// Gives each new default to the copies that still hold the old one, as recorded changes. Asks nothing, and so only
/// warns if there are more copies than may be written unasked. Gives the number of copies that had such a value.
Task<int> spreadDefaults(level::LevelJob& job, const QString& blueprint, const std::vector<ChangedDefault>& defaults);

} // namespace callsheet::blueprints
