#pragma once

#include "app/demo/editor/simulated_tool.h"

namespace callsheet::demo {

// What a camera fly-through needs. Neither is on record for 5.9.
SimulatedToolset sequencerTools();
SimulatedToolset keyframingTools();

} // namespace callsheet::demo
