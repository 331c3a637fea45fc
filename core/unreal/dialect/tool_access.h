#pragma once

#include "core/unreal/dialect/editor_data.h"

namespace callsheet::unreal {

/// A listed tool's class: the stricter of what we know and what its server says.
/// A tool that we have no record of is risky unless it only reads.
Access accessOf(const ToolId& id, const Json& listed, const Hint& hint);

} // namespace callsheet::unreal
