#pragma once

#include "core/store/recipes/recipe.h"

namespace callsheet {

/// Makes parameters of values that `stepsOf` lists. The values become their defaults.
Result<Recipe> withParameters(Recipe recipe, const std::vector<ParameterChoice>& choices);
/// The recipe with these values in its calls. Names match whatever their case, spaces and punctuation.
Result<Recipe> withValues(Recipe recipe, const TypedValues& typed);
/// Such as `Count: 12 · Light color: #ff8800`.
QString listValues(const Recipe& recipe);
/// Fails unless the name can be given on the command line.
Result<> checkParameterName(const QString& name);

} // namespace callsheet
