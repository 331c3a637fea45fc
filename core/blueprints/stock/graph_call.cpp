#include "core/blueprints/stock/graph_call.h"

#include "core/base/text.h"
#include "core/blueprints/graph/blueprint_calls.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

/// In the order of `GraphCall::Kind`.
const QStringList& nodeTools() {
    static const QStringList names{"create_node", "delete_node", "connect_pins", "break_pins", "set_pin_value"};
    return names;
}

int wholeNumberAt(const Json& object, const char* key) {
    return static_cast<int>(integerOf(unreal::argumentLike(object, key)));
}

/// Empty unless the pin is on that side of a node. 5.9 lets a call leave the side out, and then means an input.
QString graphOfPin(const Json& pin, bool isInput) {
    const bool namesOutput = textAt(pin, "direction") == "EGPD_Output";
    return namesOutput == isInput ? QString() : unreal::pathIn(member(pin, "node")).section('.', 0, -2);
}

PinAddress addressOfPin(const Json& pin) {
    return {unreal::pathIn(member(pin, "node")).section('.', -1), wholeNumberAt(pin, "index_id")};
}

bool hasPinAt(const Graph& graph, const PinAddress& address, Pins Node::* side) {
    const Node* node = graph.node(address.node);
    return node != nullptr && address.index >= 0 && address.index < std::ssize(node->*side);
}

/// Whether all its pins come with its id. Events and a function's ends are part of the Blueprint's declarations, and
/// other kinds have settings or added pins that no tool reads.
bool isPlainNode(const Node& node) {
    static const QRegularExpression kinds(
        R"(\AK2Node_(CallFunction|CallArrayFunction|IfThenElse|MacroInstance|Self|VariableSet|VariableGet|DynamicCast)_\d+\z)");
    // A split pin is named after its struct's pin, as in `NewLocation_X`.
    const auto maybeSplit = [](const Pin& pin) { return pin.name.contains('_') && pin.name != "Output_Get"; };
    const bool isConverted = node.isPure() ? node.name.contains("DynamicCast") : node.name.contains("VariableGet");
    // The editor may name another class's member of the same name.
    return node.name.contains(kinds) && !isConverted && !node.typeId.startsWith("Class|") && !node.callsParent() &&
           std::ranges::none_of(node.inputs, maybeSplit) && std::ranges::none_of(node.outputs, maybeSplit);
}

} // namespace

std::optional<GraphCall> GraphCall::of(const ToolId& tool, const Json& arguments) {
    const QString name = folded(tool.name).replace("disconnect", "break");
    const auto known = std::ranges::find(nodeTools(), name, folded);
    if (known == nodeTools().end() || unreal::classNameOf(tool.toolset).section("Tools", 0, 0) != "Blueprint")
        return std::nullopt;
    GraphCall call{.kind = static_cast<Kind>(known - nodeTools().begin())};
    if (call.kind == Kind::Create) {
        const Json& position = member(arguments, "pos");
        call.graph = unreal::pathIn(member(arguments, "graph"));
        call.id = textOf(unreal::argumentLike(arguments, "type_id"));
        call.declaringClass = unreal::pathIn(unreal::argumentLike(arguments, "declaring_class"));
        call.position = {wholeNumberAt(position, "x"), wholeNumberAt(position, "y")};
    } else if (call.kind == Kind::Delete) {
        call.graph = graphOfPin(arguments, true);
        call.input = addressOfPin(arguments);
    } else {
        const Json& input = unreal::argumentLike(arguments, call.kind == Kind::SetValue ? "pin" : "input_pin");
        call.graph = graphOfPin(input, true);
        call.input = addressOfPin(input);
        call.value = textAt(arguments, "value");
    }
    if (call.kind == Kind::Connect || call.kind == Kind::Break) {
        const Json& output = unreal::argumentLike(arguments, "output_pin");
        call.output = addressOfPin(output);
        if (graphOfPin(output, false) != call.graph)
            return std::nullopt;
    }
    // A level's own Blueprint is part of its map, and a copy in play is thrown away.
    const bool isOfAsset = call.graph.contains(':') && !call.graph.contains(":PersistentLevel.");
    return isOfAsset ? std::optional(call) : std::nullopt;
}

GraphCall GraphCall::from(const Json& json) {
    return {.kind = static_cast<Kind>(std::max<qsizetype>(0, nodeTools().indexOf(textAt(json, "tool")))),
            .graph = textAt(json, "graph"),
            .output = {textAt(json, "from"), wholeNumberAt(json, "from_pin")},
            .input = {textAt(json, "to"), wholeNumberAt(json, "to_pin")},
            .value = textAt(json, "value"),
            .id = textAt(json, "id"),
            .declaringClass = textAt(json, "class"),
            .position = {wholeNumberAt(json, "x"), wholeNumberAt(json, "y")}};
}

Json GraphCall::json() const {
    return {{"tool", tool().section('.', -1)},
            {"graph", graph},
            {"from", output.node},
            {"from_pin", output.index},
            {"to", input.node},
            {"to_pin", input.index},
            {"value", value},
            {"id", id},
            {"class", declaringClass},
            {"x", position.x()},
            {"y", position.y()}};
}

QStringList GraphCall::nodes() const {
    QStringList names{output.node, input.node};
    names.removeAll(QString());
    return names;
}

QString GraphCall::tool() const {
    return "BlueprintTools." + nodeTools()[static_cast<int>(kind)];
}

bool GraphCall::fits(const Graph& read) const {
    if (kind == Kind::Create || kind == Kind::Delete)
        return kind == Kind::Create || read.node(input.node) != nullptr;
    if (!hasPinAt(read, input, &Node::inputs))
        return false;
    // A value under a wire does not count, and so is not on record.
    return kind == Kind::SetValue ? read.node(input.node)->inputs[input.index].links.empty()
                                  : hasPinAt(read, output, &Node::outputs);
}

GraphPatch GraphCall::effectOn(const GraphPart& part) const {
    if (kind == Kind::Create)
        return {};
    const GraphFacts before = part.factsOf(nodes());
    if (kind == Kind::Delete)
        return {.removed = before};
    const Node& to = *part.graph.node(input.node);
    const GraphFact old = valueFact(to, to.inputs[input.index]);
    GraphFact made = old;
    made.text = value;
    if (kind != Kind::SetValue)
        made = wireFact(*part.graph.node(output.node), output.index, to, input.index);
    GraphFacts after = without(before, GraphFacts(1, made));
    if (kind != Kind::Break) {
        std::erase_if(after,
                      [&](const GraphFact& fact) { return fact.sharesPlaceWith(made) || fact.sharesPlaceWith(old); });
        after.push_back(made);
    }
    return GraphPatch::between(before, after);
}

Task<unreal::Written> GraphCall::send(unreal::EditorLink& link) const {
    BlueprintCalls calls(link);
    switch (kind) {
    case Kind::Create:
        return calls.createNode(graph, id, declaringClass, position);
    case Kind::Delete:
        return calls.deleteNode(graph, input.node);
    case Kind::Connect:
        return calls.connect(graph, output, input);
    case Kind::Break:
        return calls.disconnect(graph, output, input);
    case Kind::SetValue:
        break;
    }
    return calls.setValue(graph, input, value);
}

Task<bool> canBeRemade(unreal::EditorLink& link, QString graph, Node node) {
    if (!isPlainNode(node))
        co_return false;
    BlueprintCalls calls(link);
    const auto ids = co_await calls.nodeTypes(graph, node.typeId);
    co_return ids.value_or(QStringList()).count(node.typeId) == 1;
}

} // namespace callsheet::blueprints
