#pragma once

#include "core/base/json.h"

namespace callsheet {

/// A file of resources/, by its path there. They are built in, so a missing or broken one is fatal.
QString resourceText(const QString& path);
Json resourceJson(const QString& path);

} // namespace callsheet
