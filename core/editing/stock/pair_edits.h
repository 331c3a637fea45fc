#pragma once

#include "core/editing/stock/stock_decoders.h"

/// Calls of the setters that have a getter, as a `StockDecoder` takes them.
namespace callsheet::editing {

bool isPairedSetter(const ToolId& tool, const Json& arguments);
Task<std::optional<changes::Edit>> decodePairedSetter(level::LevelJob& job, const ToolId& tool, const Json& arguments);
Task<unreal::CallReach> judgePairedSetter(unreal::Editor& editor, const ChangeList& changes, const ToolId& tool,
                                          const Json& arguments, unreal::CallReach reach);

} // namespace callsheet::editing
