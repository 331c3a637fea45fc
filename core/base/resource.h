#pragma once

#include "core/base/json.h"

namespace callsheet {

/// Reads a file by its path in resources/. Resources are built in, so a missing or broken one is fatal.
QString resourceText(const QString& path);
Json resourceJson(const QString& path);

} // namespace callsheet
