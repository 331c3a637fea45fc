#pragma once

#include "core/base/json.h"

namespace callsheet::demo {

/// The engine classes of the files in resources/demo, by their short names.
namespace classes {

QStringList all();
bool exists(const QString& name);
/// Whether the class can have no objects of its own.
bool isAbstract(const QString& name);
bool isA(const QString& name, const QString& ancestor);
/// A class's full path, such as `/Script/Engine.PointLight`.
QString pathOf(const QString& name);
/// Every property with its default, the inherited ones included.
const Json& defaultsOf(const QString& name);
/// A property of an object that has these edits.
const Json& valueIn(const QString& name, const Json& edits, const char* property);
/// The edits, without those that only repeat a default.
Json differencesFromDefaults(const QString& name, Json edits);
/// The value of this key in the class or its nearest ancestor that has one; null if none has.
const Json& inheritedValue(const QString& name, const char* key);

/// The values of an enum property; empty for any other property.
QStringList choicesOf(const QString& property);
/// The class that the property, or each of its elements, refers to. Empty unless it is a reference.
QString referentOf(const QString& property);
bool isWholeNumber(const QString& property);
/// What a list of structs gains when it grows; null for any other property.
const Json& blankElementOf(const QString& property);

} // namespace classes
} // namespace callsheet::demo
