#pragma once

#include "core/level/level_job.h"

namespace callsheet::assets {

/// The asset that an edit tool is to make or change.
struct NamedAsset {
    /// The object's path.
    QString path;
    bool exists = false;
};

/// Only a full path names a new asset, so that a mistyped name is an error. `example` is such a path, for the messages.
/// A mistake fails the job.
Task<NamedAsset> findOrNameAsset(level::LevelJob& job, QString name, QString example);

/// Whether a new asset can have this package.
bool isProjectPackage(const QString& package);

} // namespace callsheet::assets
