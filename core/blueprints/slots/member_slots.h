#pragma once

#include "core/blueprints/graph/outline.h"
#include "core/level/level_job.h"

/// Edits that add a member to a Blueprint or remove one. `before` or `after` is null, and the other describes the
/// member. A description may hold `values`, the properties that the member gets once it is there. A member that a node
/// uses is never removed.
namespace callsheet::blueprints {

/// `{type, class?, editable?}`. With a function's name, the variable is that function's local.
changes::Edit variableEdit(level::LevelJob& job, const QString& blueprint, const QString& function, const QString& name,
                           const Json& before, const Json& after);
/// `{class, parent?}`. `digest` is from the reading back of its making: without it, a removal cannot notice that the
/// component has been changed by hand.
changes::Edit componentEdit(level::LevelJob& job, const QString& blueprint, const QString& name, const Json& before,
                            const Json& after, const QString& digest = {});

/// Both values are the names of components.
changes::Edit attachmentEdit(level::LevelJob& job, const QString& blueprint, const QString& name, const Json& before,
                             const Json& after);
/// Both values are the paths of classes.
changes::Edit parentEdit(level::LevelJob& job, const QString& blueprint, const Json& before, const Json& after);
/// No tool reads whether a variable is editable, so this cannot be reverted.
changes::Edit editableEdit(level::LevelJob& job, const QString& blueprint, const QString& name, bool editable);

/// The `type` and `class` of a description. A class must be named by its path.
Json describedType(const Type& type);
Type typeDescribedBy(const Json& description);

} // namespace callsheet::blueprints
