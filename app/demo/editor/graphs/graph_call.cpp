#include "app/demo/editor/graphs/graph_call.h"

#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

GraphPlace placeAt(World& world, const Json& reference, const char* key, bool isNode) {
    const QString path = textAt(reference, "refPath");
    const QString package = path.section('.', 0, 0);
    const QString inner = path.section(':', 1);
    const QString node = inner.section('.', 1);
    const Asset* blueprint = blueprintAt(world, package);
    const bool isInside = blueprint != nullptr && referenceTo(path.section(':', 0, 0)) == assetReference(package);
    const NodeGraph* graph = isInside ? blueprint->logic.graph(inner.section('.', 0, 0)) : nullptr;
    if (graph == nullptr || (isNode ? !graph->nodes.contains(node) : !node.isEmpty()))
        throw ToolFailure{QString("Parameter error: %1 is not valid %2 for property '%3'.")
                              .arg(reference.is_null() ? "None" : path, isNode ? "EdGraphNode" : "EdGraph", key)};
    return {{world, package}, graph->name, node};
}

} // namespace

Json graphReference(const QString& package, const QString& graph) {
    return referenceTo(package + '.' + package.mid(package.lastIndexOf('/') + 1) + ':' + graph);
}

Json GraphPlace::referenceToNode(const QString& name) const {
    return graphReference(blueprint.package(), graph + '.' + name);
}

Json GraphPlace::pinId(const World& world, const PinName& pin, bool isInput) const {
    const GraphNode& holder = nodes().nodes.at(pin.node);
    const auto index =
        isInput ? holder.input(pin.pin) - holder.inputs.data() : holder.output(pin.pin) - holder.outputs.data();
    Json id;
    id["direction"] = isInput ? "EGPD_Input" : "EGPD_Output";
    id[world.is59() ? "indexId" : "index_id"] = index;
    id["node"] = referenceToNode(pin.node);
    return id;
}

BlueprintEditor blueprintIn(const ToolCall& call) {
    return {call.world, call.object("blueprint", "Blueprint").path.section('.', 0, 0)};
}

GraphPlace graphIn(const ToolCall& call, const char* key) {
    return placeAt(call.world, call.value(key), key, false);
}

GraphPlace nodeIn(World& world, const Json& reference, const char* key) {
    return placeAt(world, reference, key, true);
}

QPoint pointIn(const Json& value) {
    return {static_cast<int>(numberAt(value, "x")), static_cast<int>(numberAt(value, "y"))};
}

QString classKeyIn(const ToolCall& call, const char* key) {
    const QString engineClass = call.className(key);
    const QString path = textAt(call.value(key), "refPath");
    return path.startsWith("/Script/") ? engineClass : path.section('.', 0, 0);
}

} // namespace callsheet::demo
