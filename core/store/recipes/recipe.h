#pragma once

#include "core/conversation/calls.h"

#include <QMap>

namespace callsheet {

enum class ValueType : std::uint8_t { Number, Integer, Boolean, Colour, Vector, Text };

/// Where a value stands in a recipe.
struct ValuePlace {
    /// An index into the recipe's calls.
    size_t call = 0;
    /// A JSON pointer into that call's arguments.
    std::string pointer;

    bool operator==(const ValuePlace&) const = default;
};

/// A value that is asked for when the recipe runs. It always replaces whole values, and never a part of a text.
struct RecipeParameter {
    QString name;
    ValueType type = ValueType::Text;
    /// What the calls hold at each of `places`. In a recipe that has just been read, this is the default.
    Json value;
    std::vector<ValuePlace> places;
};

/// Calls to make again without a model. docs/internals/formats.md describes the file.
struct Recipe {
    QString name;
    /// What the user had asked for.
    QString description;
    /// Only the calls' names and arguments are used. `$2` stands for what the second call returned.
    std::vector<CallRequest> calls;
    std::vector<RecipeParameter> parameters;
    /// The line on which each call starts in the recipe's file.
    std::vector<int> lines;
};

/// A value of a recipe's steps that is to become a parameter.
struct ParameterChoice {
    /// The value's name among the steps.
    QString value;
    /// Values that are given the same name share one parameter. Empty for the value's own name.
    QString name;
};

/// What the user has typed for a run, by the parameter's name. A parameter that is left out keeps its default.
using TypedValues = QMap<QString, QString>;

enum class RecipeScope : std::uint8_t { ThisProject, AllProjects };

} // namespace callsheet
