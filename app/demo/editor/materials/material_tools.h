#pragma once

#include "app/demo/editor/simulated_tool.h"

namespace callsheet::demo {

SimulatedToolset materialTools();

} // namespace callsheet::demo
