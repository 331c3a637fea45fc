#pragma once

#include "core/tools/tool_source.h"

namespace callsheet::level {

/// What a call will ask, read off its arguments and the plans before it, for when it depends on what those have yet to
/// do. A row about an actor that they make has that actor's label and class. Any other row has its `where` in words,
/// and no class. Only the tools for actors get a plan.
Question sketchOf(const Tool& tool, const Json& arguments, const ForeseenPlans& foreseen);

} // namespace callsheet::level
