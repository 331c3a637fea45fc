#pragma once

#include "app/demo/editor/objects.h"

namespace callsheet::demo {

/// What an object's class declares under one name.
struct Property {
    QString name;
    Json initial;
    /// For a reference or a list of references, the path of the class that is referred to.
    QString referent;
    /// The component that an actor's property refers to, if any.
    Component* component = nullptr;
    /// The type of a Blueprint's variable.
    std::optional<PinType> type;
    bool lockedOnCopies = false;
};

std::vector<Property> propertiesOf(World& world, const Object& object);
/// Finds a property by its name, ignoring case.
std::optional<Property> propertyNamed(World& world, const Object& object, const QString& name);

/// The path of the class that an engine property or a struct's member refers to; empty if it is no reference.
QString engineReferentOf(const QString& name);
/// The JSON Schema of an engine property, a column or a struct's member.
Json schemaOfValue(const QString& name, const Json& value, const QString& referent);
/// A variable's name as a property: `OpenAngle` as `openAngle`.
QString propertyNameOf(const QString& variable);
/// The object's key that matches `name`, in the object's own spelling; empty if no key matches.
std::string keyIn(const Json& object, const QString& name);

} // namespace callsheet::demo
