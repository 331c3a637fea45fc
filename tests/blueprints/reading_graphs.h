#pragma once

#include "core/blueprints/reading/printer.h"

namespace callsheet::test {

/// Draws a graph by hand, with no editor. A pin is `Name:Displayed Type=value`, or only a name for an exec pin. A
/// wire's end is `node.Pin`, or only the node for its first pin.
class DrawnGraph {
public:
    explicit DrawnGraph(QString name = "EventGraph") : m_name(std::move(name)) {}

    QString add(const QString& nodeClass, const QString& typeId, const QStringList& inputs,
                const QStringList& outputs) {
        const QString name = QString("K2Node_%1_%2").arg(nodeClass).arg(m_nodes.size());
        m_positions[name] = m_nodes.size();
        m_nodes.push_back({.name = name, .typeId = typeId, .inputs = pinsOf(inputs), .outputs = pinsOf(outputs)});
        return name;
    }
    void wire(const QString& from, const QString& to) {
        const auto [output, source] = pinAt(from, &blueprints::Node::outputs);
        const auto [input, target] = pinAt(to, &blueprints::Node::inputs);
        output->links.push_back(target);
        input->links.push_back(source);
    }
    void chain(const QStringList& nodes) {
        for (qsizetype index = 1; index < nodes.size(); ++index)
            wire(nodes[index - 1], nodes[index].section('.', 0, 0));
    }

    QString event(const QString& name = "BeginPlay") { return add("Event", "AddEvent|Event" + name, {}, {"then"}); }
    QString call(const QString& typeId, const QStringList& inputs = {}, const QStringList& outputs = {}) {
        return add("CallFunction", typeId, QStringList{"execute"} + inputs, QStringList{"then"} + outputs);
    }
    QString print(const QString& text) {
        return call("Development|PrintString", {"InString:String=" + text, "bPrintToLog:Boolean=true"});
    }
    QString printOf(const QString& value) {
        QString node = print("Hello");
        wire(value, node + ".InString");
        return node;
    }
    QString delay() { return call("Utilities|FlowControl|Delay", {"Duration:Float (single-precision)=0.5"}); }
    QString get(const QString& variable, const QString& type) {
        return add("VariableGet", "|Get" + variable, {}, {variable + ':' + type});
    }
    QString set(const QString& variable, const QString& type, const QString& value) {
        QString node =
            add("VariableSet", "|Set" + variable, {"execute", variable + ':' + type}, {"then", "Output_Get:" + type});
        wire(value, node + '.' + variable);
        return node;
    }
    /// An operand that starts with `=` is a literal.
    QString pure(const QString& typeId, const QString& type, const QStringList& operands, const QString& result = {}) {
        QStringList pins;
        for (const QString& operand : operands)
            pins += QChar('A' + static_cast<int>(pins.size())) + (':' + type) + (operand[0] == '=' ? operand : "");
        QString node = add("CallFunction", typeId, pins, {"ReturnValue:" + (result.isEmpty() ? type : result)});
        for (qsizetype index = 0; index < operands.size(); ++index)
            if (operands[index][0] != '=')
                wire(operands[index], node + '.' + pins[index][0]);
        return node;
    }
    QString branch(const QString& variable) {
        QString node =
            add("IfThenElse", "Utilities|FlowControl|Branch", {"execute", "Condition:Boolean"}, {"then", "else"});
        wire(get(variable, "Boolean"), node + ".Condition");
        return node;
    }
    QString sequence() {
        return add("ExecutionSequence", "Utilities|FlowControl|Sequence", {"execute"}, {"then_0", "then_1"});
    }
    QString forLoop() {
        return add("MacroInstance", "Utilities|FlowControl|ForLoopwithBreak",
                   {"execute", "FirstIndex:Integer=0", "LastIndex:Integer=4", "Break"},
                   {"LoopBody", "Index:Integer", "Completed"});
    }

    [[nodiscard]] QString text() const {
        blueprints::Graph graph("/Game/BP_A.BP_A:" + m_name);
        for (const blueprints::Node& node : m_nodes)
            graph.put(node);
        return blueprints::printLogic({.path = "/Game/BP_A.BP_A", .graphs = {graph}});
    }

private:
    static blueprints::Pins pinsOf(const QStringList& specifications) {
        blueprints::Pins pins;
        for (const QString& pin : specifications) {
            const QString type = pin.contains(':') ? pin.section(':', 1).section('=', 0, 0) : "Exec";
            pins.push_back(
                {.name = pin.section(':', 0, 0), .type = blueprints::Type::ofPin(type), .value = pin.section('=', 1)});
        }
        return pins;
    }
    std::pair<blueprints::Pin*, blueprints::PinAddress> pinAt(const QString& end,
                                                              blueprints::Pins blueprints::Node::* side) {
        blueprints::Node& node = m_nodes[m_positions.value(end.section('.', 0, 0))];
        const int index = end.contains('.') ? blueprints::indexOfPin(node.*side, end.section('.', 1)) : 0;
        return {&(node.*side).at(index), {node.name, index}};
    }

    QString m_name;
    std::vector<blueprints::Node> m_nodes;
    QHash<QString, size_t> m_positions;
};

} // namespace callsheet::test
