#include "app/demo/editor/materials/expressions.h"

#include "app/demo/editor/behaviour.h"
#include "app/demo/editor/classes.h"

#include <deque>

namespace callsheet::demo {
namespace {

/// Each is written as `Name:channels`.
QStringList outputsOfClass(const Expression& node) {
    return textsOf(classes::inheritedValue(node.className, "outputs"));
}

int pinIndex(const Expression& node, const QStringList& pins, const QString& name, const char* side) {
    for (int index = 0; index < pins.size(); ++index)
        if (name.isEmpty() || (name != "None" && pins[index].compare(name, Qt::CaseInsensitive) == 0))
            return index;
    throw ToolFailure{QString("Failed to connect: %1 has no %2 '%3'.").arg(node.name, side, name)};
}

} // namespace

QString kindOf(const Expression& node) {
    return node.className.mid(QLatin1String(expressionClass).size());
}

const Json& propertyOf(const Expression& node, const char* name) {
    return classes::valueIn(node.className, node.edits, name);
}

QStringList inputNamesOf(const Expression& node) {
    QStringList names = textsOf(classes::inheritedValue(node.className, "inputs"));
    for (const Json& input : listOf(propertyOf(node, "inputs")))
        names += textAt(input, "inputName");
    return names;
}

QStringList outputNamesOf(const Expression& node) {
    QStringList names = outputsOfClass(node);
    for (QString& name : names)
        name = name.section(':', 0, 0);
    return names;
}

QString channelsOf(const Expression& node, int output) {
    return outputsOfClass(node).value(output).section(':', 1);
}

Expression* expressionNamed(MaterialGraph& graph, const QString& name) {
    return const_cast<Expression*>(expressionNamed(std::as_const(graph), name));
}

const Expression* expressionNamed(const MaterialGraph& graph, const QString& name) {
    const auto found = std::ranges::find(graph.nodes, name, &Expression::name);
    return found == graph.nodes.end() ? nullptr : &*found;
}

Expression& addExpression(MaterialGraph& graph, const QString& className, QPoint position) {
    if (className == expressionClass || !classes::isA(className, expressionClass))
        throw ToolFailure{className + " is not a kind of material expression."};
    graph.nodes.push_back(
        {.name = QString("%1_%2").arg(className).arg(graph.made[className]++),
         .className = className,
         .edits = {{"materialExpressionEditorX", position.x()}, {"materialExpressionEditorY", position.y()}}});
    return graph.nodes.back();
}

void deleteExpression(MaterialGraph& graph, const QString& name) {
    const auto comesFromIt = [name](const auto& wire) { return wire.second.node == name; };
    std::erase_if(graph.outputs, comesFromIt);
    for (Expression& node : graph.nodes)
        std::erase_if(node.inputs, comesFromIt);
    std::erase_if(graph.nodes, [name](const Expression& node) { return node.name == name; });
}

MaterialWire wireFrom(const Expression& node, const QString& outputName) {
    return {node.name, pinIndex(node, outputNamesOf(node), outputName, "output")};
}

int inputIndexOf(const Expression& node, const QString& inputName) {
    return pinIndex(node, inputNamesOf(node), inputName, "input");
}

std::map<QString, int> depthsOfUsedNodes(const MaterialGraph& graph) {
    std::map<QString, int> depths;
    std::deque<std::pair<QString, int>> waiting;
    for (const auto& [output, wire] : graph.outputs)
        waiting.emplace_back(wire.node, 1);
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto [name, depth] = waiting.front();
        const Expression* node = expressionNamed(graph, name);
        if (node == nullptr || !depths.emplace(name, depth).second)
            continue;
        for (const auto& [input, wire] : node->inputs)
            waiting.emplace_back(wire.node, depth + 1);
        waiting.emplace_back(textAt(node->edits, "declaration"), depth + 1);
    }
    return depths;
}

void layOut(MaterialGraph& graph) {
    std::map<int, int> rowsInColumn;
    for (const auto& [name, depth] : depthsOfUsedNodes(graph))
        expressionNamed(graph, name)
            ->edits.update({{"materialExpressionEditorX", -260 * depth},
                            {"materialExpressionEditorY", 180 * rowsInColumn[depth]++}});
}

} // namespace callsheet::demo
