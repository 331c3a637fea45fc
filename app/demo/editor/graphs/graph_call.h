#pragma once

#include "app/demo/editor/graphs/blueprint.h"
#include "app/demo/editor/simulated_tool.h"

namespace callsheet::demo {

/// A graph, or a node of it, that an argument names.
struct GraphPlace {
    BlueprintEditor blueprint;
    QString graph;
    QString node;

    [[nodiscard]] const NodeGraph& nodes() const { return blueprint.graph(graph); }
    [[nodiscard]] const GraphNode& found() const { return nodes().nodes.at(node); }
    [[nodiscard]] Json referenceToNode(const QString& name) const;
    /// How the tools name a pin of this graph.
    [[nodiscard]] Json pinId(const World& world, const PinName& pin, bool isInput) const;
};

BlueprintEditor blueprintIn(const ToolCall& call);
/// These throw the editor's error for a path that names no graph, or no node.
GraphPlace graphIn(const ToolCall& call, const char* key = "graph");
GraphPlace nodeIn(World& world, const Json& reference, const char* key = "node");
Json graphReference(const QString& package, const QString& graph);
QPoint pointIn(const Json& value);
/// The key of the class that an argument names.
QString classKeyIn(const ToolCall& call, const char* key);

/// The tools for nodes, pins and wires.
std::vector<SimulatedTool> nodeTools();

} // namespace callsheet::demo
