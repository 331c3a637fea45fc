#include "core/blueprints/reading/node_roles.h"

#include "core/base/text.h"

namespace callsheet::blueprints {
namespace {

bool isOfClass(const Node& node, const char* nodeClass) {
    return QStringView(node.name).mid(std::ssize("K2Node")).startsWith(QLatin1String(nodeClass));
}

NodeRole roleOfMacro(const Node& node) {
    static const QHash<QString, NodeRole> macros{
        {"forloop", NodeRole::ForRange},    {"forloopwithbreak", NodeRole::ForRange},
        {"foreachloop", NodeRole::ForEach}, {"foreachloopwithbreak", NodeRole::ForEach},
        {"whileloop", NodeRole::While},     {"isvalid", NodeRole::Validity}};
    const NodeRole role = macros.value(folded(titleOf(node.typeId)), NodeRole::Call);
    const size_t values = role == NodeRole::ForRange ? 2 : 1;
    return execPinsOf(node.outputs).size() == 2 && dataPinsOf(node.inputs).size() == values ? role : NodeRole::Call;
}

} // namespace

NodeRole roleOf(const Node& node) {
    if (isOfClass(node, "CallFunction"))
        return NodeRole::Call;
    if (isOfClass(node, "Knot") && node.inputs.size() == 1 && node.outputs.size() == 1)
        return NodeRole::Reroute;
    if (isOfClass(node, "Self"))
        return NodeRole::Self;
    if (isOfClass(node, "VariableGet") && node.isPure() && node.outputs.size() == 1)
        return NodeRole::Getter;
    if (isOfClass(node, "VariableSet_") && dataPinsOf(node.inputs).size() == 1)
        return NodeRole::Setter;
    if (isOfClass(node, "FunctionResult"))
        return NodeRole::Result;
    if (isOfClass(node, "ExecutionSequence") && !node.outputs.empty())
        return NodeRole::Sequence;
    if (isOfClass(node, "MacroInstance"))
        return roleOfMacro(node);
    if (dataPinsOf(node.inputs).size() != 1)
        return NodeRole::Call;
    if (isOfClass(node, "Switch"))
        return NodeRole::Switch;
    if (execPinsOf(node.outputs).size() != 2)
        return NodeRole::Call;
    if (isOfClass(node, "IfThenElse"))
        return NodeRole::Branch;
    return isOfClass(node, "DynamicCast") && node.outputs.size() > 2 ? NodeRole::Cast : NodeRole::Call;
}

bool isLoop(NodeRole role) {
    return role == NodeRole::ForRange || role == NodeRole::ForEach || role == NodeRole::While;
}

bool isTest(NodeRole role) {
    return role == NodeRole::Branch || role == NodeRole::Cast || role == NodeRole::Validity;
}

bool isLatent(const Node& node) {
    // A latent function calls its exit `then` like any other, and the pin that marks it is hidden.
    static const QSet<QString> titles{
        "delay",          "retriggerabledelay",  "delayuntilnexttick", "delayuntilnextframe", "movecomponentto",
        "asyncloadasset", "asyncloadclassasset", "loadstreamlevel",    "unloadstreamlevel"};
    return titles.contains(titleOf(node.typeId).toLower()) ||
           std::ranges::count(node.inputs, "LatentInfo", &Pin::name) > 0 || node.name.contains("Async") ||
           node.name.contains("Latent") || isOfClass(node, "Timeline") || isOfClass(node, "AIMoveTo") ||
           isOfClass(node, "PlayMontage");
}

bool keepsState(const Node& node) {
    const bool isMacro = isOfClass(node, "MacroInstance") || isOfClass(node, "MultiGate") || isOfClass(node, "DoOnce");
    return !node.isPure() && roleOf(node) == NodeRole::Call && (isMacro || isLatent(node));
}

bool isRandom(const Node& node) {
    return node.typeId.contains(QLatin1String("Random")) || node.typeId.endsWith(QLatin1String("NewGuid"));
}

int onlyWayOnAmong(const Pins& outputs) {
    QStringList exits;
    for (const int index : execPinsOf(outputs))
        exits += outputs[index].name;
    if (exits.contains("then_0") || exits.contains("LoopBody"))
        return static_cast<int>(exits.size()) - 1;
    return exits.contains("else") || exits.contains("CastFailed") ? -1 : static_cast<int>(exits.indexOf("then"));
}

std::vector<int> execPinsOf(const Pins& pins) {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(pins); ++index)
        if (pins[index].isExec())
            found.push_back(index);
    return found;
}

std::vector<int> dataPinsOf(const Pins& pins) {
    static const QSet<QString> hidden{"self", "WorldContextObject", "__WorldContext", "LatentInfo", "OutputDelegate"};
    std::vector<int> found;
    for (int index = 0; index < std::ssize(pins); ++index)
        if (!pins[index].isExec() && !hidden.contains(pins[index].name))
            found.push_back(index);
    return found;
}

QString variableOf(const Node& node) {
    return node.isPure() ? node.outputs.front().name : node.inputs[dataPinsOf(node.inputs).front()].name;
}

bool hasTarget(const Node& node) {
    return std::ranges::any_of(node.inputs, [](const Pin& pin) { return pin.name == "self" && !pin.links.empty(); });
}

QString describeNode(const Node& node) {
    return QString("%1 (%2)").arg(node.typeId.section('|', -1), node.name).simplified();
}

Outlet sourceOf(const Graph& graph, const Pin& input) {
    const Pin* pin = &input;
    for (size_t hops = 0; hops <= graph.nodes().size() && !pin->links.empty(); ++hops) {
        const PinAddress& link = pin->links.front();
        const Node* node = graph.node(link.node);
        if (!node || link.index < 0 || link.index >= std::ssize(node->outputs))
            break;
        if (roleOf(*node) != NodeRole::Reroute)
            return {node, link.index};
        pin = &node->inputs.front();
    }
    return {};
}

QSet<const Node*> nodesRunFrom(const Graph& graph, const std::vector<const Pin*>& exits) {
    QSet<const Node*> reached;
    for (std::vector<const Pin*> open = exits; !open.empty();) {
        const Pin* exit = open.back();
        open.pop_back();
        for (const PinAddress& link : exit->links) {
            const Node* node = graph.node(link.node);
            // A loop's Break only marks the loop, and runs nothing itself.
            if (!node || reached.contains(node) || (isLoop(roleOf(*node)) && link.index != firstExecPin(node->inputs)))
                continue;
            reached.insert(node);
            for (const int index : execPinsOf(node->outputs))
                open.push_back(&node->outputs[index]);
        }
    }
    return reached;
}

QSet<const Node*> nodesReadBy(const Graph& graph, const QSet<const Node*>& readers) {
    QSet<const Node*> read;
    for (std::vector<const Node*> open(readers.begin(), readers.end()); !open.empty();) {
        const Node* reader = open.back();
        open.pop_back();
        for (const Pin& pin : reader->inputs)
            for (const PinAddress& link : pin.links)
                if (const Node* node = graph.node(link.node); node && node->isPure() && !read.contains(node)) {
                    read.insert(node);
                    open.push_back(node);
                }
    }
    return read;
}

} // namespace callsheet::blueprints
