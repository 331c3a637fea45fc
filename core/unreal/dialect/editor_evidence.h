#pragma once

#include "core/base/json.h"

/// What shows, in a server's answer to `tools/list`, that it is an Unreal editor.
namespace callsheet::unreal {

bool listsTool(const Json& listed, const char* name);

/// Whether a list has all three tools through which the editor offers its toolsets: `list_toolsets`, `describe_toolset`
/// or `describe_toolsets`, and `call_tool`. A tool that states other arguments than the editor's does not count.
bool listsToolsetTools(const Json& listed);

/// Whether a list has a tool of resources/toolsets/ under a full name, such as
/// `editor_toolset.toolsets.scene.SceneTools.find_actors`.
bool listsStockTool(const Json& listed);

} // namespace callsheet::unreal
