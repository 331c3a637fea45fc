#pragma once

#include "core/tools/tool.h"

namespace callsheet::unreal {

/// A `tools/call` result without the editor's wrappings, with its pictures taken out and its quiet failures
/// pointed out. Slow for large results: keep it off the GUI thread.
ToolReply readEditorResult(const Tool& tool, const Json& result);

} // namespace callsheet::unreal
