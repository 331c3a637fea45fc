#pragma once

#include "app/demo/editor/content.h"

namespace callsheet::demo {

constexpr auto expressionClass = "MaterialExpression";

/// A node's class without `MaterialExpression`.
QString kindOf(const Expression& node);
const Json& propertyOf(const Expression& node, const char* name);

/// An unnamed input is `None`.
QStringList inputNamesOf(const Expression& node);
/// An unnamed output is empty.
QStringList outputNamesOf(const Expression& node);
/// The channels that an output takes from the node's value, such as `rgb`; empty if it takes the whole value.
QString channelsOf(const Expression& node, int output);

/// Null if the graph has no such node.
Expression* expressionNamed(MaterialGraph& graph, const QString& name);
const Expression* expressionNamed(const MaterialGraph& graph, const QString& name);

Expression& addExpression(MaterialGraph& graph, const QString& className, QPoint position);
/// Also cuts the node's wires.
void deleteExpression(MaterialGraph& graph, const QString& name);

// An empty name picks the first pin. These throw `ToolFailure` for a name that no pin has.
MaterialWire wireFrom(const Expression& node, const QString& outputName);
int inputIndexOf(const Expression& node, const QString& inputName);

/// How many wires lie between each node that reaches an output and that output, along the first way found.
std::map<QString, int> depthsOfUsedNodes(const MaterialGraph& graph);
/// Puts the nodes that reach an output in columns.
void layOut(MaterialGraph& graph);

} // namespace callsheet::demo
