#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// Does not mark the instance for saving. Throws `ToolFailure` if the instance would descend from itself.
void reparentInstance(World& world, Asset& instance, const QString& parent);

} // namespace callsheet::demo
