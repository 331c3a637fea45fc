#pragma once

#include "core/workspace/work/recipes.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// Asks for the recipe's parameters, and calls `run` with values that have been checked. A recipe with no parameters
/// runs at once.
void askForRecipeValues(const Shell& shell, const Recipes& recipes, const QString& name, QWidget* parent,
                        const std::function<void(const TypedValues&)>& run);

} // namespace callsheet::ui
