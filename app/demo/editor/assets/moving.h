#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

// Each takes the path of an asset or of a folder, and says whether it worked.
bool duplicateAssets(World& world, const QString& path, const QString& newPath);
/// The users in memory follow the asset. If a file names it, a redirector stays, and that file keeps the old path.
bool moveAssets(World& world, const QString& path, const QString& newPath);
bool deleteAssets(World& world, const QString& path);

/// Saves every package that names a redirector at or under the path, with whatever else is unsaved in it.
void fixUpRedirectors(World& world, const QString& path, bool deletesThem);

} // namespace callsheet::demo
