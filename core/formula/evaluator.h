#pragma once

#include "core/formula/expression.h"
#include "core/formula/functions.h"

namespace callsheet::formula {

/// What a formula's names mean.
struct Scope {
    /// Is given a whole dotted name, and only when its value is needed.
    std::function<Result<Json>(const QString& name)> valueOf;
    Functions functions = standardFunctions();
};

Result<Json> evaluate(const Expression& expression, const Scope& scope);

/// The dotted names that evaluating may ask the scope for, each once.
QStringList namesIn(const Expression& expression);
/// The constant texts that calls of this function are given.
QStringList textsGivenTo(const QString& function, const Expression& expression);

} // namespace callsheet::formula
