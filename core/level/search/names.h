#pragma once

#include "core/level/scene/scene.h"
#include "core/tools/tool_source.h"

/// From the names that people use to the editor's paths. An error does not fail the scene.
namespace callsheet::level {

/// Whether this is `$2` or `$2[0]`.
bool isEarlierResult(const QString& text);
/// The paths in what that call of this answer returned.
Result<QStringList> earlierPaths(const QString& text, std::span<const CallResult> earlier);

/// The packages of the assets with exactly this name, in any letter case.
Task<QStringList> assetsNamed(Scene& scene, const QString& name);
/// The object path of the one asset with this name or path, or that an earlier call returned. It is known to exist,
/// since a reference to a missing asset can block its name.
Task<Result<QString>> findAsset(Scene& scene, const QString& name, std::span<const CallResult> earlier);
/// As `findAsset`, but the asset must be a material or an instance of one.
Task<Result<QString>> findMaterial(Scene& scene, const QString& name, std::span<const CallResult> earlier);

inline constexpr auto actorClass = "/Script/Engine.Actor";
/// The path of the one class of this name under `base`. A Blueprint's goes by the Blueprint's name.
Task<Result<QString>> findClass(Scene& scene, const QString& name, const QString& base);

/// Such as ` Nearest: A, B.`; empty if nothing is near.
QString nearestHint(const QString& name, const QStringList& known);
/// The longest run of letters and digits in a name, or its start, by which to search for its like.
QStringList searchPieces(const QString& name);

/// Of the packages that a search found, those with the shortest names.
QStringList closestByName(QStringList packages, qsizetype most);
/// Puts into the cache some of the labels and assets that hold this text, for completing a name.
Task<> learnNamesHolding(Scene& scene, const QString& text);

} // namespace callsheet::level
