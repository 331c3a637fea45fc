#pragma once

#include "app/demo/editor/simulated_tool.h"

namespace callsheet::demo {

/// The tools that start and stop play.
std::vector<SimulatedTool> playTools();
SimulatedToolset inputTools();

} // namespace callsheet::demo
