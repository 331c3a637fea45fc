#include "core/unreal/dialect/editor_evidence.h"

#include "core/servers/plain_dialect.h"
#include "core/unreal/dialect/editor_data.h"

#include <algorithm>

namespace callsheet::unreal {
namespace {

bool listsToolTakingToolset(const Json& listed, const char* name) {
    return std::ranges::any_of(listed, [&](const Json& tool) {
        const Json& arguments = member(member(tool, "inputSchema"), "properties");
        // Epic does not publish these schemas, so one that names no arguments is no evidence against.
        return member(tool, "name") == name &&
               (arguments.empty() || arguments.contains("toolset_name") || arguments.contains("toolset_names"));
    });
}

} // namespace

bool listsTool(const Json& listed, const char* name) {
    return std::ranges::any_of(listed, [&](const Json& tool) { return member(tool, "name") == name; });
}

bool listsToolsetTools(const Json& listed) {
    const bool describes =
        listsToolTakingToolset(listed, "describe_toolset") || listsToolTakingToolset(listed, "describe_toolsets");
    return describes && listsTool(listed, "list_toolsets") && listsToolTakingToolset(listed, "call_tool");
}

bool listsStockTool(const Json& listed) {
    return std::ranges::any_of(listed, [](const Json& tool) {
        const ToolId id = toolIdOf({}, textAt(tool, "name"));
        // The name of each of the editor's toolsets has a dot. 5.9's hints include those of 5.8.
        return id.toolset.contains('.') && hintFor(dialect59, id).exact;
    });
}

} // namespace callsheet::unreal
