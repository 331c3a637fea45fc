#pragma once

#include "core/workspace/work/recipes.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// Asks how to keep a turn of the open conversation as a recipe, and saves it.
void offerRecipe(const Shell& shell, Recipes& recipes, int turn, QWidget* parent);

} // namespace callsheet::ui
