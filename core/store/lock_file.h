#pragma once

#include "core/base/result.h"

#include <QLockFile>
#include <memory>

namespace callsheet {

/// Takes a lock that lasts until it is released or its program dies. Null if a running program holds the lock.
Result<std::unique_ptr<QLockFile>> takeLock(const QString& folder, const QString& name);

} // namespace callsheet
