#pragma once

#include "core/blueprints/graph/outline.h"

/// What a node is, as far as its object's name and its pins tell. Its `typeId` is trusted only for the title.
namespace callsheet::blueprints {

enum class NodeRole : std::uint8_t {
    Call,
    Reroute,
    Self,
    Getter,
    Setter,
    Result,
    Branch,
    Cast,
    Validity,
    Sequence,
    Switch,
    ForRange,
    ForEach,
    While,
};

NodeRole roleOf(const Node& node);
bool isLoop(NodeRole role);
/// Whether the node has a true exit and then a false one.
bool isTest(NodeRole role);
/// Whether the node goes on only in a later frame.
bool isLatent(const Node& node);
/// Whether the node remembers earlier runs, so that two copies do not act like one.
bool keepsState(const Node& node);
/// Whether two evaluations of a pure node can differ although nothing ran between them.
bool isRandom(const Node& node);

/// For a node with these outputs that can take several of its exits, the place among the exits of the one that leads on
/// after a `match`. -1 for a node that takes just one.
int onlyWayOnAmong(const Pins& outputs);

std::vector<int> execPinsOf(const Pins& pins);
/// The pins that carry values, without the target and those that the editor fills in itself.
std::vector<int> dataPinsOf(const Pins& pins);
/// The variable of a getter or a setter.
QString variableOf(const Node& node);
/// Whether the node's target is wired, and so may be another object.
bool hasTarget(const Node& node);
/// Such as `Delay (K2Node_CallFunction_3)`, for a comment.
QString describeNode(const Node& node);

/// An output pin and its node.
struct Outlet {
    const Node* node = nullptr;
    int index = 0;
};
/// Where an input's value comes from, past any reroutes. The node is null if no wire leads to an output.
Outlet sourceOf(const Graph& graph, const Pin& input);
/// The nodes that run after these, and these themselves.
QSet<const Node*> nodesRunFrom(const Graph& graph, const std::vector<const Pin*>& exits);
/// The pure nodes that these nodes read, directly or through others.
QSet<const Node*> nodesReadBy(const Graph& graph, const QSet<const Node*>& readers);

} // namespace callsheet::blueprints
