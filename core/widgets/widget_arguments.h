#pragma once

#include "core/blueprints/reading/blueprint_arguments.h"
#include "core/widgets/tree.h"

namespace callsheet::widgets {

/// A Blueprint as the arguments of `edit_blueprint`, or of `edit_widget` if it has a tree. Fills in `read` as the
/// answers come, and leaves the asset clean. Both references must outlive the task.
Task<Result<>> readArguments(unreal::Editor& editor, QString package, blueprints::BlueprintArguments& read);

/// Gives the outline these widgets as its components, which is how the logic sees them.
void showWidgets(const Tree& tree, blueprints::Outline& outline);

} // namespace callsheet::widgets
