#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// The contents of resources/demo/palette.json.
const Json& paletteData();
QStringList valuesOfEnum(const QString& name);

// A class's key is an engine class's short name, or a Blueprint's package.

/// Null unless the key names a Blueprint.
const Asset* blueprintAt(const World& world, const QString& key);
/// Empty if the path names no class.
QString classKeyAt(const World& world, const QString& path);
QString classKeyOf(const Actor& actor);
QString classPathOf(const QString& key);
/// The Blueprint itself and its Blueprint ancestors, nearest first. Empty for an engine class.
QStringList lineageOf(const World& world, const QString& key);
bool descendsFrom(const World& world, const QString& key, const QString& ancestor);
/// Every engine class, then every Blueprint.
QStringList allClassKeys(const World& world);

/// A name as the editor shows it: `BP_DoorFrame` as `BP Door Frame`.
QString spacedName(const QString& name);
QString displayNameOfClass(const QString& key);
/// A pin's type as the node tools give it, such as `Array of Integers`.
QString displayedType(const World& world, const GraphPin& pin);

/// What a variable of this type holds at first, as a property. Null for a type whose values are not simulated.
Json zeroOf(const World& world, const PinType& type);
Json transformValue(const World& world, const Transform& transform);
Transform transformFrom(const Json& value);
Json rotatorValue(const Rotator& angles);

} // namespace callsheet::demo
