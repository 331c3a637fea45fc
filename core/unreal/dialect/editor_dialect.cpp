#include "core/unreal/dialect/editor_dialect.h"

#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/dialect/editor_evidence.h"
#include "core/unreal/dialect/editor_result.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

/// 5.9 takes a script as a block with a language, and refuses the default language.
QString repairCodeBlock(Json& value) {
    const bool bare = value.is_string();
    if (bare)
        value = Json{{"content", textOf(value)}};
    if (!value.is_object() || (value.contains("language") && value["language"] != "Unspecified"))
        return {};
    value["language"] = "Python";
    return bare ? "a script made a Python block" : "its language set to Python";
}

/// The two dialects name a transform's parts differently, and 5.9 does so in two ways.
QString repairTransformKeys(const Json& properties, Json& value) {
    if (!value.is_object() || !properties.contains("rotation"))
        return {};
    QStringList changes;
    for (const auto& [given, known] : {std::pair("location", "translation"), std::pair("translation", "location"),
                                       std::pair("scale", "scale3D"), std::pair("scale3D", "scale")}) {
        if (!value.contains(given) || value.contains(known) || properties.contains(given) ||
            !properties.contains(known))
            continue;
        value[known] = std::move(value[given]);
        value.erase(given);
        changes += QString("%1 read as %2").arg(given, known);
    }
    return changes.join(", ");
}

} // namespace

bool EditorDialect::recognises(const Json& listed) const {
    return listsToolsetTools(listed) || listsStockTool(listed);
}

Task<Result<InventoryPtr>> EditorDialect::discover(DiscoveryContext context, std::stop_token stop) {
    return m_discovery.discover(std::move(context), std::move(stop));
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

QString EditorDialect::busyReason(const QString& answer, const Inventory& known) const {
    // A tool's own answer is wrapped in JSON, so none that ran starts like this.
    static const QRegularExpression refusal(
        R"(\ANot run: (the Unreal Editor is running a slow task.*|.*\bdialog\b.*))");
    const QString said = known.dialect == dialect58 ? QString() : refusal.match(answer).captured(1).trimmed();
    return said.isEmpty() ? said : said.front().toUpper() + said.mid(1) + (said.endsWith('.') ? "" : ".");
}

bool unwrapEditorCall(CallRequest& call) {
    const QString toolset = textAt(call.arguments, "toolset_name");
    if (call.name == "describe_toolset" || call.name == "describe_toolsets") {
        call.name = "load_tools";
        call.arguments = {
            {"names", toolset.isEmpty() ? member(call.arguments, "toolset_names") : Json::array({toolset})}};
        return true;
    }
    if (call.name == "describe_tools") {
        call.name = "load_tools";
        call.arguments = {{"names", member(call.arguments, "tool_names")}};
        return true;
    }
    // The guides name our plugin's tools by their class, which some editors list with a hash after it.
    static const QRegularExpression pluginTool(
        R"(CallsheetTools[._](run_python|describe_level|get_undo_state|get_unsaved|undo)$)");
    if (const auto match = pluginTool.match(call.name); match.hasMatch()) {
        call.name = match.captured(1);
        return true;
    }
    const QString tool = textAt(call.arguments, "tool_name");
    if (call.name != "call_tool" || tool.isEmpty())
        return false;
    call.name = toolset.isEmpty() || tool.contains('.') ? tool : toolset + '.' + tool;
    call.arguments = Json(member(call.arguments, "arguments"));
    return true;
}

QString repairEditorValue(const Json& plainSchema, Json& value) {
    const Json& properties = member(plainSchema, "properties");
    if (properties.size() == 1 && properties.contains("refPath")) {
        const QString title = textAt(plainSchema, "title");
        return repairReference(value, title == "/Script/CoreUObject.Class" || title.startsWith("Class@"));
    }
    if (properties.size() == 2 && properties.contains("content") && properties.contains("language"))
        return repairCodeBlock(value);
    return repairTransformKeys(properties, value);
}

} // namespace callsheet::unreal
