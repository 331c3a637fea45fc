#include "app/demo/editor/graphs/graph_call.h"
#include "app/demo/editor/graphs/palette.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

struct PinPlace {
    GraphPlace place;
    PinName name;
    bool isInput = false;
};

PinPlace pinIn(const ToolCall& call, const char* key) {
    const ToolCall id = call.within(key);
    const GraphPlace place = nodeIn(call.world, id.value("node"));
    const bool isInput = id.text("direction") != "EGPD_Output";
    const auto& pins = isInput ? place.found().inputs : place.found().outputs;
    const qint64 index = integerOf(id.value("index_id"));
    if (index < 0 || index >= std::ssize(pins))
        throw ToolFailure{
            QString("Node %1 has no %2 pin at index %3.").arg(place.node, isInput ? "input" : "output").arg(index)};
    return {place, {place.node, pins[index].name}, isInput};
}

Json pinInfos(const World& world, const GraphPlace& place, const GraphNode& node, bool inputs) {
    const bool on59 = world.is59();
    Json infos = Json::array();
    for (const GraphPin& pin : inputs ? node.inputs : node.outputs) {
        Json info;
        info["name"] = pin.name;
        info["value"] = inputs ? pin.value : QString();
        info[on59 ? "typeId" : "type_id"] = displayedType(world, pin);
        info[on59 ? "pinId" : "pin_id"] = place.pinId(world, {node.name, pin.name}, inputs);
        Json& links = info[on59 ? "connectedPins" : "connected_pins"] = Json::array();
        for (const PinName& remote : pin.links)
            links.push_back(place.pinId(world, remote, !inputs));
        infos.push_back(std::move(info));
    }
    return infos;
}

Json nodeInfo(const World& world, const GraphPlace& place, const GraphNode& node) {
    Json info;
    info[world.is59() ? "typeId" : "type_id"] = localId(world, reportedIdOf(node));
    info["node"] = place.referenceToNode(node.name);
    info["position"] = {{"x", node.position.x()}, {"y", node.position.y()}};
    info[world.is59() ? "inputPins" : "input_pins"] = pinInfos(world, place, node, true);
    info[world.is59() ? "outputPins" : "output_pins"] = pinInfos(world, place, node, false);
    return info;
}

Json nodeInfos(const ToolCall& call) {
    Json infos = Json::array();
    for (const Json& reference : listOf(call.value("nodes"))) {
        const GraphPlace place = nodeIn(call.world, reference, "nodes");
        infos.push_back(nodeInfo(call.world, place, place.found()));
    }
    return infos;
}

Json connectedSubgraph(const ToolCall& call) {
    const GraphPlace place = nodeIn(call.world, call.value("node"));
    QStringList names{place.node};
    QSet<QString> seen{place.node};
    Json infos = Json::array();
    for (qsizetype index = 0; index < names.size(); ++index) {
        const GraphNode& node = place.nodes().nodes.at(names[index]);
        infos.push_back(nodeInfo(call.world, place, node));
        for (const auto* pins : {&node.inputs, &node.outputs})
            for (const GraphPin& pin : *pins)
                for (const PinName& remote : pin.links)
                    if (!seen.contains(remote.node)) {
                        seen += remote.node;
                        names += remote.node;
                    }
    }
    return infos;
}

/// A title is matched without its spaces, and an input action does not count as an entry.
Json findNodes(const ToolCall& call) {
    const GraphPlace place = graphIn(call);
    const QString className = textAt(call.value("node_class"), "refPath").section('.', -1);
    const QString title = call.text("title");
    const bool entriesOnly = call.flag("entry_points_only");
    Json found = Json::array();
    for (const GraphNode* node : place.nodes().inOrder()) {
        const bool isOfClass = className.isEmpty() || className == "EdGraphNode" || className == "K2Node" ||
                               className == "K2Node_" + node->kind ||
                               (className == "K2Node_Event" && node->kind.endsWith("Event"));
        if (isOfClass && (!entriesOnly || (node->isEntry() && node->kind != "EnhancedInputAction")) &&
            (title.isEmpty() || reportedIdOf(*node).section('|', -1).contains(title, Qt::CaseInsensitive)))
            found.push_back(place.referenceToNode(node->name));
    }
    return found;
}

QStringList idsHolding(const ToolCall& call, const QString& text) {
    const GraphPlace place = graphIn(call);
    const IdFilter wanted = [&](const QString& id) {
        return localId(call.world, id).contains(text, Qt::CaseInsensitive);
    };
    QStringList ids;
    for (const PaletteEntry& entry : paletteOf(call.world, place.blueprint.package(), place.nodes(), wanted))
        ids += localId(call.world, entry.id);
    return ids;
}

Json findCategories(const ToolCall& call) {
    QStringList categories;
    for (const QString& id : idsHolding(call, {}))
        categories += id.section('|', 0, -2);
    categories.removeDuplicates();
    return categories.filter(call.text("category_filter"), Qt::CaseInsensitive);
}

Json createNode(const ToolCall& call) {
    GraphPlace place = graphIn(call);
    const QString declaring = call.has("declaring_class") ? classKeyIn(call, "declaring_class") : QString();
    return place.referenceToNode(
        place.blueprint.createNode(place.graph, call.text("type_id"), pointIn(call.value("pos")), declaring));
}

/// Makes a node and deletes it again. For an event that the graph has, that deletes the graph's own.
Json nodeTypePins(const ToolCall& call) {
    GraphPlace place = graphIn(call);
    const QString node = place.blueprint.createNode(place.graph, call.text("type_id"), {});
    Json info = nodeInfo(call.world, place, place.nodes().nodes.at(node));
    place.blueprint.wiring(place.graph).removeNode(node);
    return info;
}

Json deleteNode(const ToolCall& call) {
    GraphPlace place = nodeIn(call.world, call.value("node"));
    if (place.found().kind == "FunctionEntry")
        throw ToolFailure{"The entry node of a function cannot be deleted."};
    place.blueprint.wiring(place.graph).removeNode(place.node);
    return {};
}

Json changeWire(const ToolCall& call, bool connects) {
    PinPlace output = pinIn(call, "output_pin");
    const PinPlace input = pinIn(call, "input_pin");
    if (output.isInput || !input.isInput || &output.place.nodes() != &input.place.nodes())
        throw ToolFailure{QString("Could not connect pin %1 to %2. The pins may be incompatible types.")
                              .arg(output.name.pin, input.name.pin)};
    Wiring wiring = output.place.blueprint.wiring(output.place.graph);
    if (connects)
        wiring.connect(output.name, input.name);
    else
        wiring.disconnect(output.name, input.name);
    return {};
}

Json setPinValue(const ToolCall& call) {
    PinPlace pin = pinIn(call, "pin");
    if (!pin.isInput)
        throw ToolFailure{QString("Could not set value \"%1\" on pin %2.").arg(call.text("value"), pin.name.pin)};
    pin.place.blueprint.wiring(pin.place.graph).setValue(pin.name, call.text("value"));
    return {};
}

Json pinValue(const ToolCall& call) {
    const PinPlace pin = pinIn(call, "pin");
    return pin.isInput ? pin.place.found().input(pin.name.pin)->value : QString();
}

Json addNodePin(const ToolCall& call) {
    GraphPlace place = nodeIn(call.world, call.value("node"));
    const auto [pin, isInput] = place.blueprint.wiring(place.graph).addPin(place.node);
    return place.pinId(call.world, {place.node, pin}, isInput);
}

Json moveNode(const ToolCall& call) {
    GraphPlace place = nodeIn(call.world, call.value("node"));
    place.blueprint.edit(place.graph).nodes.at(place.node).position = pointIn(call.value("pos"));
    return {};
}

} // namespace

std::vector<SimulatedTool> nodeTools() {
    const auto nodeTypes = [](const ToolCall& call) { return Json(idsHolding(call, call.text("type_id_filter"))); };
    const auto connect = [](const ToolCall& call) { return changeWire(call, true); };
    const auto disconnect = [](const ToolCall& call) { return changeWire(call, false); };
    return {{"find_node_types", "graph:EdGraph type_id_filter:text context_pins:[pin]", "[text]",
             "The ids of the nodes that a graph can have.", nodeTypes, Releases::Only58},
            {"FindNodeTypes", "graph:EdGraph typeIdFilter:text contextPins?:[pin]", "[text]",
             "The ids of the nodes that a graph can have.", nodeTypes, Releases::Only59},
            {"find_node_categories", "graph:EdGraph category_filter:text context_pins:[pin]", "[text]",
             "The categories of a graph's node ids.", findCategories, Releases::Only58},
            {"get_node_type_pins", "graph:EdGraph type_id:text", "object", "The pins that a node of this id has.",
             nodeTypePins, Releases::Only58},
            {"create_node", "graph:EdGraph type_id:text pos:point declaring_class?:Class", "EdGraphNode",
             "Adds a node to a graph.", createNode},
            {"delete_node", "node:EdGraphNode", "", "Deletes a node and its wires.", deleteNode},
            {"set_node_position", "node:EdGraphNode pos:point", "", "Moves a node.", moveNode},
            {"add_node_pin", "node:EdGraphNode", "pin", "Gives a node such as Sequence one more pin.", addNodePin},
            {"connect_pins", "output_pin:pin input_pin:pin", "", "Wires an output to an input.", connect},
            {"break_pins", "output_pin:pin input_pin:pin", "", "Removes a wire.", disconnect, Releases::Only58},
            {"DisconnectPins", "outputPin:pin inputPin:pin", "", "Removes a wire.", disconnect, Releases::Only59},
            {"set_pin_value", "pin:pin value:text", "", "Sets the value of an input that has no wire.", setPinValue},
            {"get_pin_value", "pin:pin", "text", "The value of an input.", pinValue},
            {"find_nodes", "graph:EdGraph title:text node_class?:Class entry_points_only?:flag", "[EdGraphNode]",
             "The nodes of a graph whose title holds a text.", findNodes, Releases::Only58},
            {"FindNodes", "graph:EdGraph title?:text nodeClass?:Class bEntryPointsOnly?:flag", "[EdGraphNode]",
             "The nodes of a graph whose title holds a text.", findNodes, Releases::Only59},
            {"get_node_infos", "nodes:[EdGraphNode]", "[object]", "Nodes with their pins and wires.", nodeInfos},
            {"get_connected_subgraph", "node:EdGraphNode", "[object]", "Every node that wires lead to from one.",
             connectedSubgraph}};
}

} // namespace callsheet::demo
