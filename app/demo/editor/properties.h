#pragma once

#include "app/demo/editor/objects.h"

namespace callsheet::demo {

/// Keeps its keys in the order in which they were written, which is the order in which the editor applies them.
using OrderedJson = nlohmann::ordered_json;

/// Names are case-blind. On 5.9 they may also be paths, such as `Settings.BloomIntensity`, `Tags[0]` or
/// `LightComponent.Intensity`. Nothing if the object has no such property.
std::optional<Json> readProperty(World& world, const Object& object, const QString& name);

/// False if it cannot be set. True does not mean that it took.
bool writeProperty(World& world, const Object& object, const QString& name, const OrderedJson& value);

/// As the Details panel writes: whole, and past every trap of the tools. False if it cannot be set.
bool writePropertyByHand(World& world, const Object& object, const QString& name, const OrderedJson& value);

/// Goes back to the engine class's default, even in a placed Blueprint.
bool resetProperty(World& world, const Object& object, const QString& name);

/// A JSON Schema for each property, by name.
Json propertySchemas(World& world, const Object& object);

} // namespace callsheet::demo
