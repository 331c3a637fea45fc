#pragma once

#include "app/demo/editor/objects.h"

namespace callsheet::demo {

/// Keeps its keys in the order in which they were written, which is the order in which the editor applies them.
using OrderedJson = nlohmann::ordered_json;

/// Reads a property by its name, ignoring case; gives nothing if the object has no such property. On 5.9 the name may
/// be a path, such as `Settings.BloomIntensity`, `Tags[0]` or `LightComponent.Intensity`.
std::optional<Json> readProperty(World& world, const Object& object, const QString& name);

/// False if the property cannot be set. True does not mean that the value was stored.
bool writeProperty(World& world, const Object& object, const QString& name, const OrderedJson& value);

/// Writes as the Details panel does: the whole value, with none of the tools' traps. False if the property cannot be
/// set.
bool writePropertyByHand(World& world, const Object& object, const QString& name, const OrderedJson& value);

/// Resets a property to the engine class's default, even in a placed Blueprint.
bool resetProperty(World& world, const Object& object, const QString& name);

/// A JSON Schema for each property, by name.
Json propertySchemas(World& world, const Object& object);

} // namespace callsheet::demo
