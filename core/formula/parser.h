#pragma once

#include "core/formula/expression.h"

namespace callsheet::formula {

Result<Expression> parse(const QString& source);

} // namespace callsheet::formula
