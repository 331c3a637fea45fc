#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// Edits the wires and values of one graph by the editor's rules. What the editor refuses throws `ToolFailure`.
class Wiring {
public:
    Wiring(const World& world, QString package, NodeGraph& graph)
        : m_world(world), m_package(std::move(package)), m_graph(graph) {}

    /// Replaces the wire of a data input or an exec output. May put a conversion between the two.
    void connect(const PinName& output, const PinName& input);
    void disconnect(const PinName& output, const PinName& input);
    void setValue(const PinName& input, const QString& text);
    /// Gives the new pin's name, and whether it is an input.
    std::pair<QString, bool> addPin(const QString& node);
    void removePin(const PinName& name, bool isInput);
    void removeNode(const QString& node);

private:
    GraphNode& nodeAt(const QString& name);
    GraphPin& pinAt(const PinName& name, bool isInput);
    [[nodiscard]] bool fits(const PinType& from, const PinType& to) const;
    /// Lets a wildcard pin, and those that go with it, take this type. False if it cannot.
    bool narrow(GraphNode& node, const GraphPin& pin, PinType type);
    void spreadTypes(GraphNode& node);
    /// Lets an operator that has a type take a second one, as for a vector times a float.
    bool mixOperands(GraphNode& node, GraphPin& pin, const PinType& type);
    void widenIfUnwired(GraphNode& node);
    void link(const PinName& output, const PinName& input);
    void unlink(const PinName& output, const PinName& input);
    /// Gives the nodes at the far ends.
    QStringList unlinkAll(const PinName& name, bool isInput);

    const World& m_world;
    QString m_package;
    NodeGraph& m_graph;
};

/// The id that the editor reports for a node as it is now, in English.
QString reportedIdOf(const GraphNode& node);

} // namespace callsheet::demo
