#pragma once

#include "core/unreal/editor/level_editor.h"

namespace callsheet::level {

struct PropertyWrite {
    QString name;
    Json current;
    Json wanted;
};

/// Writes whole properties of one object, in order, around the ways in which the editor's setter goes wrong: lists
/// that will not resize, a mesh that clears its materials, and structs that stop early on a placed Blueprint.
/// Gives what the object then holds, by name; nothing if that could not be read.
Task<std::optional<Json>> writeProperties(unreal::LevelEditor& editor, const QString& object,
                                          const std::vector<PropertyWrite>& writes, bool inBlueprint);

} // namespace callsheet::level
