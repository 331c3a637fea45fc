#pragma once

#include "core/base/json.h"

namespace callsheet::demo {

/// The engine classes of resources/demo/classes.json, by their short names.
namespace classes {

QStringList all();
bool exists(const QString& name);
bool isA(const QString& name, const QString& ancestor);
/// A class's full path, such as `/Script/Engine.PointLight`.
QString pathOf(const QString& name);
/// Every property with its default, the inherited ones included.
const Json& defaultsOf(const QString& name);
/// The value of this key in the class or its nearest ancestor that has one; null if none has.
const Json& inheritedValue(const QString& name, const char* key);

/// The values of an enum property; empty for any other property.
QStringList choicesOf(const QString& property);
/// The class that the property, or each of its elements, refers to. Empty unless it is a reference.
QString referentOf(const QString& property);

} // namespace classes
} // namespace callsheet::demo
