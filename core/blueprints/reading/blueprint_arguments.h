#pragma once

#include "core/level/digest/survey.h"

namespace callsheet::blueprints {

using level::BlueprintArguments;

/// Fills in `read` as the answers come, the logic first, so that a caller who cannot wait has the best part. Leaves the
/// asset clean. Both references must outlive the task.
Task<Result<>> readArguments(unreal::Editor& editor, QString package, BlueprintArguments& read);

} // namespace callsheet::blueprints
