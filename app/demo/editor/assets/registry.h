#pragma once

#include "app/demo/editor/world.h"

#include <ranges>

namespace callsheet::demo {

/// The width and height of every texture, in pixels.
constexpr int textureSide = 1024;

/// The path with one slash at its end.
QString asFolder(const QString& path);
/// The folder that holds a package, with a slash at its end.
QString folderOf(const QString& package);
bool isValidPackage(const QString& package);
bool folderExists(const World& world, const QString& path);
/// The assets in a folder and in its subfolders.
std::ranges::subrange<std::map<QString, Asset>::const_iterator> assetsUnder(const World& world, const QString& folder);

/// Null if there is no such asset. During play, no asset is found by its path.
Asset* assetAt(World& world, const QString& path);
/// The package itself, unless it holds a redirector.
QString followRedirectors(const World& world, QString package);

bool usesNanite(const Asset& mesh);
std::vector<float> lodThresholdsOf(const Asset& mesh);
/// What the asset registry knows of an asset. Every value is a text.
Json registryTagsOf(const World& world, const QString& package);

} // namespace callsheet::demo
