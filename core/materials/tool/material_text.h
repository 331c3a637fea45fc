#pragma once

#include "core/unreal/editor/editor.h"

namespace callsheet::materials {

/// A material as the arguments of `edit_material`, and then a line for each node that a formula can only name. The
/// editor must outlive the task.
Task<Result<QString>> materialText(unreal::Editor& editor, QString material);

} // namespace callsheet::materials
