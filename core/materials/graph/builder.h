#pragma once

#include "core/materials/graph/graph.h"

namespace callsheet::materials {

/// Gives terms their nodes: those that the graph has already, or new ones. It changes no node that is in use, and
/// deletes none, since that has crashed an editor. Each node is read back before anything is wired to it, and a
/// mistake halts the editor's link.
class Builder {
public:
    explicit Builder(Graph& graph) : m_graph(graph) {}

    /// The wire that carries the term.
    Task<Wire> build(TermPtr term);
    /// A node that holds the parameter, and that no wire leads to or from yet.
    Task<> addParameter(Parameter parameter, int column);

    /// All the writes so far, as one.
    unreal::Written written;

private:
    /// Reads the nodes that could carry parts of the term, such as those that an earlier formula left behind.
    Task<> readCandidates(TermPtr term);
    /// `taken` are the sources that the node which this is for has already.
    Task<Wire> wireFor(TermPtr term, QSet<QString> taken);
    Task<Wire> makeWire(TermPtr term);
    /// Gives the node's name; empty after a mistake.
    Task<QString> makeNode(const NodeClass& type, Json values, std::vector<Wire> inputs, int column);
    /// Gives the class as the new node shows it. The arguments outlive the task.
    Task<const NodeClass*> sortIntoRealPins(QString name, const NodeClass& guessed, std::vector<Wire>& inputs);
    Task<QString> makeNodeOf(TermPtr term);
    Task<Wire> makeMask(Wire whole, QString channels, int column);
    Task<Json> withAssets(const NodeClass& type, Json values);
    Task<> confirm(QString name, Json values, std::vector<Wire> inputs);
    void note(const unreal::Written& write, const QString& what);
    [[nodiscard]] bool failed() const { return m_graph.editor.link.halted().has_value(); }

    Graph& m_graph;
    QHash<TermPtr, int> m_columns;
    QHash<TermPtr, Wire> m_made;
};

/// The editor's tools that building may need.
QStringList buildingTools();

} // namespace callsheet::materials
