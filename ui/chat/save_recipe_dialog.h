#pragma once

#include "core/workspace/work/recipes.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// Shows the steps that a turn of the open conversation would make as a recipe, and asks for its name, its parameters
/// and where to keep it.
void offerRecipe(const Shell& shell, Recipes& recipes, int turn, QWidget* parent);

} // namespace callsheet::ui
