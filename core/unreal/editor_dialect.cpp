#include "core/unreal/editor_dialect.h"

#include "core/unreal/editor_result.h"

namespace callsheet::unreal {

Task<Result<InventoryPtr>> EditorDialect::discover(Survey survey, std::stop_token stop) {
    return m_discovery.discover(std::move(survey), std::move(stop));
}

ToolRequest EditorDialect::route(const Tool& tool, Json arguments) const {
    if (!tool.wrapped)
        return {tool.id.dotted(), std::move(arguments)};
    return {"call_tool",
            {{"toolset_name", tool.id.toolset}, {"tool_name", tool.id.name}, {"arguments", std::move(arguments)}}};
}

ToolReply EditorDialect::read(const Tool& tool, const Json& result) const {
    return readEditorResult(tool, result);
}

bool EditorDialect::unwrap(CallRequest& call) const {
    const QString toolset = textAt(call.arguments, "toolset_name");
    if (call.name == "describe_toolset" || call.name == "describe_toolsets") {
        call.name = "load_tools";
        call.arguments = {
            {"names", toolset.isEmpty() ? member(call.arguments, "toolset_names") : Json::array({toolset})}};
        return true;
    }
    const QString tool = textAt(call.arguments, "tool_name");
    if (call.name != "call_tool" || tool.isEmpty())
        return false;
    call.name = toolset.isEmpty() || tool.contains('.') ? tool : toolset + '.' + tool;
    call.arguments = Json(member(call.arguments, "arguments"));
    return true;
}

QString EditorDialect::mend(const Json& plainSchema, Json& value) const {
    const Json& properties = member(plainSchema, "properties");
    if (properties.size() != 1 || !properties.contains("refPath"))
        return {};
    QStringList changes;
    if (textOf(value).startsWith('/')) {
        value = Json{{"refPath", textOf(value)}};
        changes += "a path made a reference";
    }
    const QString path = textAt(value, "refPath");
    const QString asset = path.section('/', -1);
    if (path.count('/') > 1 && path.startsWith('/') && !path.startsWith("/Script/") && !asset.isEmpty() &&
        !path.contains('.')) {
        // The class that a Blueprint generates is named with _C.
        const QString title = textAt(plainSchema, "title");
        const bool wantsClass = title == "/Script/CoreUObject.Class" || title.startsWith("Class@");
        const QString object = '.' + asset + (wantsClass ? "_C" : "");
        value["refPath"] = path + object;
        changes += "added " + object;
    }
    return changes.join(", ");
}

} // namespace callsheet::unreal
