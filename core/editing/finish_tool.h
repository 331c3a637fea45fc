#pragma once

#include "core/tools/tool_source.h"

namespace callsheet::editing {

/// `finish`, as docs/internals/level-tools.md describes it.
ToolReply finishTurn(const Json& arguments, const CallContext& context);

} // namespace callsheet::editing
