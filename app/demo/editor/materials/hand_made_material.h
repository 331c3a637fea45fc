#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// Builds and edits a material as a person would. A source is a node's name, or `Node.R` for another output than the
/// first. What cannot be done throws `ToolFailure`.
class HandMadeMaterial {
public:
    /// Opens the material, after making it if it does not exist. All edits until the next step of the undo history are
    /// one step.
    HandMadeMaterial(World& world, QString package);

    [[nodiscard]] const QString& package() const { return m_package; }

    /// Adds a node of a kind such as `Multiply`, and gives its name. Each of `inputs` is an input and its source.
    QString node(const QString& kind, const Json& values = {},
                 const std::vector<std::pair<QString, QString>>& inputs = {});
    /// Leads a source through a named reroute, and gives the name of the node that uses it.
    QString namedReroute(const QString& source);
    /// An empty source cuts the wire, here and in `output`.
    HandMadeMaterial& wire(const QString& source, const QString& node, const QString& input = {});
    HandMadeMaterial& output(const QString& source, const QString& output);
    /// Sets properties of a node or, without one, of the material.
    HandMadeMaterial& set(const QString& node, const Json& values);
    HandMadeMaterial& remove(const QString& node);
    HandMadeMaterial& layOut();

    /// Gives the errors.
    QStringList compile();
    /// Compiles and saves. Throws if there are errors.
    void finish();

private:
    MaterialGraph& edit();
    Expression& existing(const QString& node);
    MaterialWire wireOf(const QString& source);

    World& m_world;
    QString m_package;
};

/// A material's `properties`, and under `outputs` the tree of nodes that reaches each output. Names, positions and
/// loose nodes are left out, so two materials that work alike give the same.
Json stateOfMaterial(const World& world, const QString& package);

} // namespace callsheet::demo
