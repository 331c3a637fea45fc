#pragma once

#include "app/demo/editor/simulated_tool.h"

namespace callsheet::demo {

/// The package of the asset that an argument refers to, or that holds the referred object.
QString packageIn(const ToolCall& call, const char* key, const char* className);
/// A struct as an answer has it. 5.9 may leave out the fields that have their defaults.
Json withoutDefaults(const World& world, Json fields);

SimulatedToolset textureTools();
SimulatedToolset tableTools();
SimulatedToolset dataAssetTools();

} // namespace callsheet::demo
