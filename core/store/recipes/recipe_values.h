#pragma once

#include "core/store/recipes/recipe.h"

/// The types of a recipe's values, and how a person reads and types each.
namespace callsheet {

/// The type of a number, a switch or an `{x, y, z}`. Nothing for any other value.
std::optional<ValueType> typeOfValue(const Json& value);
/// The type of a property's value, which the level tools take as text. Nothing for a list or another struct.
std::optional<ValueType> typeOfPropertyValue(const Json& value);
/// Whether a text can be asked for: one short line that no tool reads as a struct or as an earlier call's result.
bool isPlainText(const QString& text);

/// A value as the user would type it.
QString typedForm(ValueType type, const Json& value);
/// What the parameter takes, such as `a whole number`.
QString describeType(ValueType type);
/// The value that the user has typed, in the same JSON form as the parameter's own.
Result<Json> readTypedValue(const RecipeParameter& parameter, const QString& typed);

} // namespace callsheet
