#pragma once

#include "core/store/recipes/recipe.h"
#include "core/tools/call_description.h"

namespace callsheet {

/// One value of a step, as a person reads it.
struct StepValue {
    /// Among the values that can be parameters, no two have the same name.
    QString name;
    /// With its unit, such as `2800 K`.
    QString text;
    /// As `#rrggbb`, if the value is a colour.
    QString colour;
    /// Nothing if the value cannot be a parameter, as code, a formula and an earlier step's result cannot.
    std::optional<ValueType> type;
    ValuePlace place;
};

/// A call, or one edit of a call that has several.
struct RecipeStep {
    QString title;
    std::vector<StepValue> values;
};

std::vector<RecipeStep> stepsOf(const Recipe& recipe, const LabelOf& labelOf = {});

} // namespace callsheet
