#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// The inputs and outputs of a function or a custom event, without the exec pins.
struct Signature {
    QString name;
    std::vector<GraphPin> inputs;
    std::vector<GraphPin> outputs;
    bool isEvent = false;
    bool compiled = false;
};

/// The functions and custom events that a Blueprint itself defines.
std::vector<Signature> signaturesOf(const Asset& blueprint);
/// The function or custom event of this name in the Blueprint or its nearest ancestor that has one.
std::optional<Signature> signatureNamed(const World& world, const QString& package, const QString& name);

/// The variables that a Blueprint itself defines, and one for each component that it adds or widget that it exposes.
std::vector<Variable> variablesAndComponentsOf(const Asset& blueprint);
/// The name by which graphs know a component; empty for one that they cannot see.
QString variableNameOf(const Component& component);
/// Whether the Blueprint or an ancestor has a variable or component of this name.
bool hasVariable(const World& world, const QString& package, const QString& name);
/// Also counts functions and custom events.
bool hasMember(const World& world, const QString& package, const QString& name);

/// An unnamed node for each event that the Blueprint can override.
std::vector<GraphNode> overridableEvents(const World& world, const QString& package);
/// An unnamed node for each event of a component.
std::vector<GraphNode> eventsOfComponent(const Component& component);
GraphNode customEventNode(const QString& name);
/// A call of a function or custom event. `owner` is empty for the Blueprint's own.
GraphNode callNode(const Signature& signature, const QString& owner);
/// A call of the parent's version of this event or function.
GraphNode parentCallNode(const GraphNode& entry, const std::vector<GraphPin>& results = {});
GraphNode resultNode(const std::vector<GraphPin>& results);

/// What a copy of the Blueprint starts as, with the values that it inherits.
Actor instanceOf(const World& world, const QString& package);
/// The values that a Blueprint's defaults, or its component of this name, have from its Blueprint ancestors.
Json inheritedEdits(const World& world, const QString& package, const QString& component);

} // namespace callsheet::demo
