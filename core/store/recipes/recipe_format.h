#pragma once

#include "core/store/recipes/recipe.h"

/// A recipe as the text of its file.
namespace callsheet {

/// The error for a damaged text gives `path` and the line.
Result<Recipe> parseRecipe(const QString& path, const QByteArray& text);
/// Writes the lowest version that can hold the recipe, so that an older Callsheet can read one without parameters.
QByteArray recipeText(const Recipe& recipe);

} // namespace callsheet
