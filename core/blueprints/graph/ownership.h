#pragma once

#include "core/blueprints/graph/body.h"

#include <QSet>

/// Telling Callsheet's nodes from hand-made ones, by their wires.
namespace callsheet::blueprints {

/// The exec output that an entry's logic hangs from: the entry's own, or that of the parent's call which comes first.
PinAddress anchorOf(const Graph& graph, const PinAddress& start);
/// The exec input that this exec output is wired to.
std::optional<PinAddress> nextAfter(const Graph& graph, const PinAddress& output);
/// The nodes that an exec output runs, with the pure nodes that feed them.
QSet<QString> nodesRunFrom(const Graph& graph, const PinAddress& output);
/// The nodes at the other ends of a node's wires, one for each wire.
QStringList nodesWiredTo(const Node& node);

/// Where a body is in a graph.
struct Placement {
    [[nodiscard]] QStringList all() const { return names + conversions; }

    /// The name of each of the body's nodes, in its order.
    QStringList names;
    QStringList conversions;
};

/// The node and the pin that one end of a body's wire stands for. The index is -1 if the node lacks the pin.
PinAddress addressOf(const Graph& graph, const PinAddress& start, const Logic& logic, const QStringList& names,
                     const Body::End& end, bool isInput);

/// Nothing unless the entry runs exactly this logic: the same wires and no others, and the values that were read back.
std::optional<Placement> placementOf(const Graph& graph, const PinAddress& start, const Logic& logic);

/// Completes a body that has just been built as these nodes with what the editor made of it. Fails, naming the line,
/// if a wire, a value or a type is not as planned.
Result<Logic> confirmed(const Graph& graph, const PinAddress& start, Logic logic, const QStringList& names);

/// A failure that names the node, and its line if that is known.
Error mistakeAt(const Body::Planned& node, const QString& cause);

} // namespace callsheet::blueprints
