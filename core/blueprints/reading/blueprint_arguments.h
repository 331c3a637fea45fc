#pragma once

#include "core/blueprints/graph/outline.h"
#include "core/level/digest/survey.h"

namespace callsheet::blueprints {

using level::BlueprintArguments;

/// Fills in `read` as the answers come, the logic first, so that a caller who cannot wait has the best part. Leaves the
/// asset clean, and leaves out a tree's widgets. The references must outlive the task.
Task<Result<>> readArguments(unreal::Editor& editor, const Outline& outline, BlueprintArguments& read);

/// A class as the edit tools take it.
QString classText(const QString& path);

} // namespace callsheet::blueprints
