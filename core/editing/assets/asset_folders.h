#pragma once

#include "core/level/level_job.h"

namespace callsheet::editing {

/// The path of the one folder that this name, or this end of a path, means. `.` is the folder that the Content Browser
/// shows. With `mayBeNew`, a full path need not exist yet. A mistake fails the job.
Task<QString> findAssetFolder(level::LevelJob& job, QString name, bool mayBeNew);

} // namespace callsheet::editing
