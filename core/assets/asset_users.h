#pragma once

#include "core/level/level_job.h"

namespace callsheet::assets {

/// Why deleting this asset might break something; empty only if nothing can be found that uses it. The editor's own
/// list may miss unsaved users, so the level is searched too. The actors and packages in `ignored` do not count.
Task<QString> reasonInUse(level::LevelJob& job, const QString& package, const QSet<QString>& ignored);

} // namespace callsheet::assets
