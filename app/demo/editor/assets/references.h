#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// The path of an object inside an asset, such as `/Game/M.M:MaterialExpressionAdd_0`.
QString pathInside(const QString& package, const QString& name);
/// What a package's or an object's path becomes when the asset at `from` moves. Other paths stay as they are.
QString pathAfterMove(const QString& path, const QString& from, const QString& to);

/// The packages whose files name this one. For an actor with a file of its own, that is the actor's package.
QStringList filesNaming(World& world, const QString& package);
// The registry's answers, which know of unsaved work only if `Endings::registrySeesUnsaved`.
QStringList referencersOf(World& world, const QString& package);
QStringList dependenciesOf(World& world, const QString& package);

/// Makes one asset refer to `to` wherever it referred to `from`.
void retarget(Asset& asset, const QString& from, const QString& to);
/// Does so for all that the editor holds. Nothing becomes dirty.
void retargetEverything(World& world, const QString& from, const QString& to);
/// Empties the properties that refer to a deleted asset.
void clearReferencesTo(World& world, const QString& package);
/// As the editor starts, a file loses each reference to a former path at which no redirector is left.
void dropBrokenReferences(World& world);

} // namespace callsheet::demo
