#pragma once

#include "core/store/recipes/recipe.h"

namespace callsheet {

/// An unnamed recipe of the calls that changed something in this turn, and of the calls that their `$N` refer to. Turn
/// 0 means the latest turn that has such calls.
Result<Recipe> recipeOfTurn(const Entries& entries, int turn);

} // namespace callsheet
