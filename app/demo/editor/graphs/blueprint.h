#pragma once

#include "app/demo/editor/graphs/wiring.h"

namespace callsheet::demo {

/// Edits one Blueprint by the editor's rules, for its tools and for a person alike. Each edit leaves the Blueprint
/// unsaved and uncompiled. What the editor refuses throws `ToolFailure`.
class BlueprintEditor {
public:
    BlueprintEditor(World& world, const QString& package);

    /// Gives an empty Blueprint asset its parent's components and its first graphs.
    void start(const QString& parentKey);
    void setParent(const QString& parentKey);
    [[nodiscard]] QString parentKey() const;

    [[nodiscard]] const QString& package() const { return m_package; }
    [[nodiscard]] const Asset& asset() const { return m_asset; }
    [[nodiscard]] const NodeGraph& graph(const QString& name) const;
    NodeGraph& edit(const QString& graphName);
    Wiring wiring(const QString& graphName) { return {m_world, m_package, edit(graphName)}; }

    /// With a graph, the variable is a local of that function.
    void addVariable(const QString& name, const PinType& type, const QString& graphName = {});
    /// Also deletes the nodes that use the variable.
    void removeVariable(const QString& name, const QString& graphName = {});
    [[nodiscard]] const Variable& variable(const QString& name) const;
    Variable& editVariable(const QString& name);

    /// Gives the graph's name, which differs if a function of this name was removed since the last compile.
    QString addFunction(const QString& name);
    void removeFunction(const QString& name);
    /// Gives the new pin: an output of the entry, or an input of the first result node. Callers do not get it.
    PinName addParameter(const QString& graphName, const QString& name, const PinType& type, bool isInput);
    void removeParameter(const QString& graphName, const QString& name, bool isInput);

    // These give the node's name. An event that the graph has already is not made again.
    QString addEvent(const QString& name, QPoint position);
    QString addComponentEvent(const QString& graphName, const Component& component, const QString& event);
    /// `id` is in the editor's language.
    QString createNode(const QString& graphName, const QString& id, QPoint position,
                       const QString& declaringClass = {});
    /// Adds a call of the parent's version of an event or function, and wires it to that entry.
    QString addParentCall(const QString& graphName, const QString& entry, const std::vector<GraphPin>& results = {});

private:
    QString addOnce(const QString& graphName, const GraphNode& node, QPoint position);

    World& m_world;
    QString m_package;
    Asset& m_asset;
};

} // namespace callsheet::demo
