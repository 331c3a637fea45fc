#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// As File > New Level > Basic does: drops what was unsaved, and opens the untitled level `/Temp/Untitled_1`.
void openBasicLevel(World& world);

} // namespace callsheet::demo
