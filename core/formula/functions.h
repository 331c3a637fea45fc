#pragma once

#include "core/base/json.h"

#include <QMap>

namespace callsheet::formula {

struct Function {
    /// Those that must be given come first. Empty for a function that takes any number of values.
    QStringList parameters;
    qsizetype required = 1;
    std::function<Result<Json>(const std::vector<Json>&)> call;
};
using Functions = QMap<QString, Function>;

/// Those that every formula has. `a.f(b)` calls `f(a, b)`.
const Functions& standardFunctions();

} // namespace callsheet::formula
