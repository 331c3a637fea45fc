#pragma once

#include "app/demo/editor/objects.h"

namespace callsheet::demo {

/// What an object's class declares under one name.
struct Property {
    QString name;
    Json initial;
    /// Of a reference, or a list of them: the path of the class that it refers to.
    QString referent;
    /// Of an actor's property that refers to one of its components.
    Component* component = nullptr;
};

std::vector<Property> propertiesOf(World& world, const Object& object);
/// Names are case-blind.
std::optional<Property> propertyNamed(World& world, const Object& object, const QString& name);

/// A variable's name as a property: `OpenAngle` as `openAngle`.
QString propertyNameOf(const QString& variable);
/// The key as the JSON object spells it; empty if it has none like it.
std::string keyIn(const Json& object, const QString& name);

} // namespace callsheet::demo
