#pragma once

#include "core/base/json.h"

namespace callsheet::level {

/// For the level tools' `Inventory`: repairs one value by the shape of its schema, and says what it did.
QString repairLevelValue(const Json& plainSchema, Json& value);

} // namespace callsheet::level
