#pragma once

#include "core/blueprints/stock/graph_facts.h"
#include "core/conversation/entry.h"

namespace callsheet::blueprints {

/// A call of one of the editor's five node tools, in the same form for both dialects.
struct GraphCall {
    enum class Kind : std::uint8_t { Create, Delete, Connect, Break, SetValue };

    /// Nothing for any other tool, and for a call that names pins in two graphs or on the wrong side of a node.
    static std::optional<GraphCall> of(const ToolId& tool, const Json& arguments);
    static GraphCall from(const Json& json);
    [[nodiscard]] Json json() const;

    [[nodiscard]] QString blueprint() const { return graph.section(':', 0, 0); }
    /// The nodes that it names.
    [[nodiscard]] QStringList nodes() const;
    /// The tool, by its 5.8 name.
    [[nodiscard]] QString tool() const;
    /// Whether the graph has the nodes and pins that it names.
    [[nodiscard]] bool fits(const Graph& read) const;
    /// What it will do to a graph that it fits, as far as that can be told. A new node has no name yet.
    [[nodiscard]] GraphPatch effectOn(const GraphPart& part) const;
    /// The call outlives the task.
    Task<unreal::Written> send(unreal::EditorLink& link) const;

    Kind kind = Kind::Create;
    QString graph;
    PinAddress output;
    /// Also the node to delete.
    PinAddress input;
    QString value;
    /// What makes the node: for a new one, and for putting a deleted one back.
    QString id;
    QString declaringClass;
    QPoint position;
};

/// Whether `create_node` is sure to make this node again, with the same pins, from its own id.
Task<bool> canBeRemade(unreal::EditorLink& link, QString graph, Node node);

} // namespace callsheet::blueprints
