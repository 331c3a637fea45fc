#pragma once

#include "core/blueprints/graph/graph.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::blueprints {

/// One thing that is true of a graph. Pins go by their names, which outlast their indexes.
struct GraphFact {
    enum class Kind : std::uint8_t { Node, Value, Wire };

    /// Whether both say the same, however a value is spelt.
    [[nodiscard]] bool agreesWith(const GraphFact& other) const;
    /// Whether the two are about one place that can hold only one of them: a node's name, an input's value, or the wire
    /// of an exec output or a data input.
    [[nodiscard]] bool sharesPlaceWith(const GraphFact& other) const;

    Kind kind = Kind::Node;
    /// For a wire, these two are its output.
    QString node;
    QString pin;
    /// An unwired input's value, or the title of a node whose name says little.
    QString text;
    QString toNode;
    QString toPin;
    bool isExec = false;
    /// Whether the value is a text, of which every character counts.
    bool isWords = false;
};
using GraphFacts = std::vector<GraphFact>;

bool holds(const GraphFacts& facts, const GraphFact& fact);
/// Those of `facts` that do not hold in `others`.
GraphFacts without(GraphFacts facts, const GraphFacts& others);
/// The names of all the nodes that the facts mention, or of only those whose existence they state.
QStringList nodesMentioned(const GraphFacts& facts);
QStringList nodesStated(const GraphFacts& facts);

GraphFact nodeFact(const Node& node);
GraphFact wireFact(const Node& from, int output, const Node& to, int input);
GraphFact valueFact(const Node& node, const Pin& input);

/// What an edit takes from a graph, and what it puts there.
struct GraphPatch {
    static GraphPatch between(const GraphFacts& before, const GraphFacts& after) {
        return {without(before, after), without(after, before)};
    }
    static GraphPatch from(const Json& json);
    [[nodiscard]] Json json() const;
    [[nodiscard]] GraphPatch inverse() const { return {added, removed}; }
    [[nodiscard]] bool isEmpty() const { return removed.empty() && added.empty(); }
    [[nodiscard]] QStringList nodes() const { return nodesMentioned(removed) + nodesMentioned(added); }
    void rename(const QString& from, const QString& to);

    [[nodiscard]] bool isDoneIn(const GraphFacts& now) const;
    /// Why it must not be applied where these facts hold of its nodes; empty if it may be.
    [[nodiscard]] QString obstacleIn(const GraphFacts& now, bool mayBeHalfDone) const;

    GraphFacts removed;
    GraphFacts added;
};

/// A part of a graph, as it has just been read.
struct GraphPart {
    /// Of those of these nodes that it has.
    [[nodiscard]] GraphFacts factsOf(QStringList watched) const;

    /// Of every node in the graph.
    QStringList names;
    /// The nodes that were asked for and are there, and those that they are wired to.
    Graph graph;
};

/// With `known`, also reads every node that is not among those.
Task<Result<GraphPart>> readGraphPart(unreal::EditorLink& link, QString graph, QStringList wanted,
                                      std::optional<QStringList> known = std::nullopt);

} // namespace callsheet::blueprints
