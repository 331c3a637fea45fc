#pragma once

#include "core/level/level_job.h"

namespace callsheet::assets {

/// What the loaded actors of the open level refer to, saved or not.
struct LevelUses {
    /// The actors' labels, by the package that they use.
    QHash<QString, QStringList> labels;
    /// Why the search is not complete; empty if it is.
    QString gap;
};

/// Forgets all that the scene has read. The actors in `ignored` do not count.
Task<LevelUses> readLevelUses(level::Scene& scene, const QSet<QString>& ignored);

/// The packages that a change makes its actor or asset refer to.
QSet<QString> packagesUsedBy(const Change& change);
/// For each package, those that the conversation's unsaved changes have made refer to it.
QHash<QString, QStringList> usersOnRecord(const ChangeList& changes);

/// Why deleting this asset might break something; empty only if nothing can be found that uses it. The editor's own
/// list may miss unsaved users, so the level is searched too. The actors and packages in `ignored` do not count.
Task<QString> reasonInUse(level::LevelJob& job, const QString& package, const QSet<QString>& ignored);

} // namespace callsheet::assets
