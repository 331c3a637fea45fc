#include "core/materials/tool/stock_calls.h"

#include "core/base/text.h"
#include "core/changes/given_values.h"
#include "core/changes/properties_slot.h"
#include "core/materials/slots/stock_slots.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/references.h"

namespace callsheet::materials {
namespace {

/// What a call is about, going by its arguments alone.
struct GraphCall {
    enum class Kind : std::uint8_t { None, Add, Wire, Values };

    Kind kind = Kind::None;
    QString material;
    /// The node that is written to; empty for the material itself.
    QString node;
    /// A pin, or an output's name.
    QString pin;
    Wire source;
    /// The class that is added.
    QString className;
    Json values;
};

GraphCall graphCallIn(const ToolId& tool, const Json& arguments) {
    using Kind = GraphCall::Kind;
    const auto text = [&](const char* name) { return unreal::pathIn(unreal::argumentLike(arguments, name)); };
    const auto material = [&](const char* name) { return text(name).section(':', 0, 0); };
    const auto node = [&](const char* name) { return text(name).section(':', 1); };
    const QString name = folded(tool.name);
    if (name == "setproperties" && node("instance").startsWith("MaterialExpression")) {
        const Json& values = member(arguments, "values");
        return {.kind = Kind::Values,
                .material = material("instance"),
                .node = node("instance"),
                .values = values.is_string() ? parseJson(textOf(values).toUtf8()).value_or(Json()) : values};
    }
    if (!tool.toolset.contains("MaterialTool"))
        return {};
    // A custom output counts without any wire, so leaving it behind would not take it back.
    if (const QString kind = shortNodeName(text("expression_class").section('.', -1)); name == "addexpression")
        return {.kind = standsAlone(kind) ? Kind::None : Kind::Add,
                .material = material("material_or_function"),
                .className = kind};
    if (name == "connectexpressions" || name == "disconnectexpressions")
        return {Kind::Wire, material("to_expression"), node("to_expression"), text("to_input_name"),
                Wire{node("from_expression"), text("from_output_name")}};
    const Output* output = Output::named(text("material_property"));
    if (output == nullptr || (name != "connecttooutput" && name != "disconnectfromoutput"))
        return {};
    return {Kind::Wire,
            material(name == "connecttooutput" ? "expression" : "material"),
            {},
            output->name,
            Wire{node("expression"), text("output_name")}};
}

/// The card's name for a node that has yet to be made. The editor numbers them by class.
QString likelyNameOfNew(const QString& kind, const QStringList& nodes) {
    int number = 0;
    for (const QString& node : nodes)
        if (kindOfNode(node) == kind)
            number = std::max(number, node.section('_', -1).toInt() + 1);
    return kind + '_' + QString::number(number);
}

Task<bool> isMaterial(unreal::Editor& editor, QString path) {
    const QString package = unreal::packageOf(path);
    const auto className = co_await editor.assets.classOf(package);
    co_return className == QString("Material");
}

Task<std::optional<changes::Edit>> decodeWire(GraphPtr graph, GraphCall call) {
    if (!call.node.isEmpty()) {
        const auto inputs = co_await graph->calls.inputs(call.node);
        if (!inputs)
            co_return std::nullopt;
        const auto input = std::ranges::find_if(*inputs, [&](const Input& one) {
            return call.pin.isEmpty() || one.pin.compare(call.pin, Qt::CaseInsensitive) == 0;
        });
        // The editor refuses a pin that the node lacks, and its own error says so best.
        if (input == inputs->end())
            co_return changes::Edit{.slot = std::make_shared<NewNodeSlot>(graph, QStringList())};
        if (mayBeMisnamed(*inputs, input - inputs->begin()))
            co_return std::nullopt;
        call.pin = input->pin;
    }
    const Wire source = co_await graph->normalised(call.source);
    changes::Edit edit = WireSlot::edit(graph, call.node, call.pin, QStringList(source.text()));
    const changes::Reading now = co_await edit.slot->read();
    if (!now.hasValue())
        co_return std::nullopt;
    edit.seen = now.value;
    edit.wanted = source.text();
    if (edit.seen == edit.wanted)
        edit.parts.clear();
    co_return edit;
}

Task<std::optional<changes::Edit>> decodeValues(level::LevelJob& job, GraphCall call) {
    QStringList names;
    for (const auto& [key, value] : fieldsOf(call.values))
        names += QString::fromStdString(key);
    if (names.isEmpty())
        co_return std::nullopt;
    changes::Edit edit = valueEdit(job, call.material, call.node, names[0]);
    edit.slot = std::make_shared<changes::PropertiesSlot>(job, materialTarget(call.material),
                                                          call.material + ':' + call.node, names);
    edit.parts.clear();
    const changes::Reading now = co_await edit.slot->read();
    if (!now.hasValue())
        co_return std::nullopt;
    edit.seen = edit.wanted = now.value;
    for (const QString& name : std::as_const(names))
        changes::addPart(edit, {shortNodeName(call.node) + '.' + name, QStringList(name)},
                         call.values[name.toStdString()]);
    co_return edit;
}

} // namespace

bool editsMaterialPart(const ToolId& tool, const Json& arguments) {
    return graphCallIn(tool, arguments).kind != GraphCall::Kind::None;
}

Task<std::optional<changes::Edit>> decodeMaterialEdit(level::LevelJob& job, const ToolId& tool, const Json& arguments) {
    const GraphCall call = graphCallIn(tool, arguments);
    std::optional<changes::Edit> edit;
    const bool inMaterial = co_await isMaterial(job.editor, call.material);
    if (!inMaterial)
        co_return edit;
    const auto graph = std::make_shared<Graph>(job.editor, call.material);
    if (call.kind == GraphCall::Kind::Wire) {
        edit = co_await decodeWire(graph, call);
    } else if (call.kind == GraphCall::Kind::Values) {
        edit = co_await decodeValues(job, call);
    } else if (const auto nodes = co_await graph->calls.nodes()) {
        const QString name = likelyNameOfNew(call.className, *nodes);
        edit = partEdit(std::make_shared<NewNodeSlot>(graph, *nodes), name + " node", "node", name);
        edit->wanted = call.className;
    }
    co_return edit;
}

Task<unreal::CallReach> judgeMaterialEdit(unreal::Editor& editor, const ChangeList& /*changes*/, const ToolId& tool,
                                          const Json& arguments, unreal::CallReach reach) {
    const GraphCall call = graphCallIn(tool, arguments);
    const bool inMaterial = co_await isMaterial(editor, call.material);
    if (inMaterial)
        reach.kind = unreal::CallReach::Kind::Revertible;
    co_return reach;
}

} // namespace callsheet::materials
