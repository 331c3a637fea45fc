#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// The value of one slot, named as Callsheet's plugin names it. These three throw `ToolFailure`.
Json readSlot(World& world, const Json& slot);
/// Writes as the editor's Python does. For properties, `value` holds just one.
void writeSlot(World& world, const Json& slot, const Json& value);
/// What `modify()` does to an object: it enters the undo history, and its package is marked for saving.
void modifyObject(World& world, const QString& path);
/// The package that holds an object. An external actor has one of its own.
QString packageHolding(World& world, const QString& path);
/// Whether the path names something that has not been deleted.
bool isLiving(World& world, const QString& path);

/// What the demo has in place of the plugin's `read_slots` and `write_slots`.
QString simulateReadSlots(World& world, const QString& slots);
QString simulateWriteSlots(World& world, const QString& slots);

} // namespace callsheet::demo
