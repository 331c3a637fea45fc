#pragma once

#include "core/base/result.h"

#include <QString>

namespace callsheet::editing {

/// The name that a pattern with `{name}`, `{class}` and `{n}` gives an asset. `number` counts from 1. A prefix or a
/// suffix that the name has already is not added again.
Result<QString> nameByPattern(const QString& pattern, const QString& name, const QString& className, qsizetype number);

} // namespace callsheet::editing
