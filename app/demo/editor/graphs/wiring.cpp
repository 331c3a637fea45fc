#include "app/demo/editor/graphs/wiring.h"

#include "app/demo/editor/graphs/literals.h"
#include "app/demo/editor/graphs/palette.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

bool isOpen(const GraphPin& pin) {
    return pin.type.kind == PinType::Kind::Wildcard;
}

/// Whether both pins of a node take their type together. Select's index has one of its own.
bool sharesType(const GraphPin& pin, const GraphPin& other) {
    return other.declared.kind == PinType::Kind::Wildcard && (pin.name == "Index") == (other.name == "Index");
}

template <typename Visit>
void forEachPin(GraphNode& node, const Visit& visit) {
    for (GraphPin& pin : node.inputs)
        visit(pin, true);
    for (GraphPin& pin : node.outputs)
        visit(pin, false);
}

bool operatorTakes(const QString& action, const PinType& type) {
    using enum PinType::Kind;
    if (type.container != PinType::Container::None)
        return false;
    if (type.kind == Int || type.kind == Float || type.kind == Byte || action.endsWith("Equal(==)") ||
        action == "NotEqual(!=)")
        return true;
    return !action.contains('(') && (type.name == "Vector" || type.name == "Vector2D" || type.name == "LinearColor" ||
                                     (type.name == "Rotator" && action == "Multiply"));
}

/// The key under which the palette lists the conversions of a type.
std::string conversionKey(const PinType& type) {
    if (type.is(PinType::Kind::Object))
        return "object";
    return type.is(PinType::Kind::Float) ? "float" : type.spelling().toStdString();
}

} // namespace

GraphNode& Wiring::nodeAt(const QString& name) {
    const auto found = m_graph.nodes.find(name);
    if (found == m_graph.nodes.end())
        throw ToolFailure{QString("%1 has no node %2.").arg(m_graph.name, name)};
    return found->second;
}

GraphPin& Wiring::pinAt(const PinName& name, bool isInput) {
    auto& pins = isInput ? nodeAt(name.node).inputs : nodeAt(name.node).outputs;
    const auto found = std::ranges::find(pins, name.pin, &GraphPin::name);
    if (found == pins.end())
        throw ToolFailure{QString("%1 has no %2 pin %3.").arg(name.node, isInput ? "input" : "output", name.pin)};
    return *found;
}

bool Wiring::fits(const PinType& from, const PinType& to) const {
    using enum PinType::Kind;
    if (from.kind != to.kind || from.container != to.container)
        return false;
    const auto keyOf = [&](const PinType& type) { return type.name == "self" ? m_package : type.name; };
    if (from.kind == Object || from.kind == Class)
        return descendsFrom(m_world, keyOf(from), keyOf(to));
    return from.kind == Float || from.name == to.name;
}

bool Wiring::narrow(GraphNode& node, const GraphPin& pin, PinType type) {
    using enum PinType::Kind;
    const bool takesWhole = node.kind == "Knot" || (node.kind == "Select" && pin.name != "Index");
    if ((type.kind == Exec && node.kind != "Knot") || (!takesWhole && type.container != pin.declared.container))
        return false;
    if (node.kind == "Select" && pin.name == "Index" && type.kind != Bool && type.kind != Int && type.kind != Byte)
        return false;
    if (type.name == "self")
        type.name = m_package;
    if (node.kind == "PromotableOperator") {
        if (!operatorTakes(node.action, type))
            return false;
        if (type.kind == Float || type.kind == Object)
            type.name = type.kind == Float ? "" : "Object";
    }
    forEachPin(node, [&](GraphPin& other, bool) {
        if (sharesType(pin, other))
            other.type = {type.kind, type.name, takesWhole ? type.container : other.declared.container};
    });
    if (node.kind == "PromotableOperator" && node.action == "Multiply" && type.name == "Rotator")
        node.inputs[pin.name == "B" ? 0 : 1].type = {Float};
    spreadTypes(node);
    return true;
}

void Wiring::spreadTypes(GraphNode& node) {
    forEachPin(node, [&](const GraphPin& pin, bool isInput) {
        for (const PinName& remote : pin.links)
            if (const GraphPin& other = pinAt(remote, !isInput); isOpen(other) && !isOpen(pin))
                narrow(nodeAt(remote.node), other, pin.type);
    });
}

bool Wiring::mixOperands(GraphNode& node, GraphPin& pin, const PinType& type) {
    using enum PinType::Kind;
    if (node.kind != "PromotableOperator" || node.action.contains('(') || node.inputs.size() != 2)
        return false;
    const GraphPin& other = node.inputs[pin.name == "A" ? 1 : 0];
    GraphPin& result = node.outputs[0];
    const bool scales = node.action == "Multiply" || (node.action == "Divide" && pin.name == "B");
    if (other.type.is(Struct) && scales && (type.is(Float) || type.is(Int))) {
        pin.type = {type.kind};
        pin.value.clear();
        return true;
    }
    const bool isScaled = node.action == "Multiply" || (node.action == "Divide" && pin.name == "A");
    if (!isScaled || !type.is(Struct) || !operatorTakes(node.action, type) || other.type.is(Struct) ||
        !(result.links.empty() || result.type == type))
        return false;
    pin.type = result.type = type;
    pin.value.clear();
    return true;
}

void Wiring::widenIfUnwired(GraphNode& node) {
    forEachPin(node, [&](GraphPin& pin, bool) {
        bool wired = false;
        forEachPin(node, [&](const GraphPin& other, bool) { wired |= sharesType(pin, other) && !other.links.empty(); });
        if (pin.declared.kind == PinType::Kind::Wildcard && !wired) {
            pin.type = pin.declared;
            pin.value.clear();
        }
    });
}

void Wiring::unlink(const PinName& output, const PinName& input) {
    std::erase(pinAt(output, false).links, input);
    std::erase(pinAt(input, true).links, output);
}

QStringList Wiring::unlinkAll(const PinName& name, bool isInput) {
    QStringList nodes;
    for (const PinName& remote : std::vector(pinAt(name, isInput).links)) {
        unlink(isInput ? remote : name, isInput ? name : remote);
        nodes += remote.node;
    }
    return nodes;
}

void Wiring::link(const PinName& output, const PinName& input) {
    const bool isExec = pinAt(output, false).type.kind == PinType::Kind::Exec;
    const QStringList dropped = unlinkAll(isExec ? output : input, !isExec);
    pinAt(output, false).links.push_back(input);
    pinAt(input, true).links.push_back(output);
    for (const QString& node : dropped)
        widenIfUnwired(nodeAt(node));
}

void Wiring::connect(const PinName& output, const PinName& input) {
    const GraphPin& from = pinAt(output, false);
    GraphPin& to = pinAt(input, true);
    const auto refusal = [&] {
        return ToolFailure{
            QString("Could not connect pin %1 to %2. The pins may be incompatible types.").arg(output.pin, input.pin)};
    };
    if (output.node == input.node)
        throw refusal();
    if (isOpen(to) && !isOpen(from) && !narrow(nodeAt(input.node), to, from.type))
        throw refusal();
    if (isOpen(from) && !isOpen(to) && !narrow(nodeAt(output.node), from, to.type))
        throw refusal();
    if (isOpen(from) || fits(from.type, to.type) || mixOperands(nodeAt(input.node), to, from.type)) {
        link(output, input);
        return;
    }
    const Json& conversions = member(paletteData()["conversions"], conversionKey(from.type));
    const GraphNode* conversion = engineNode(textAt(conversions, conversionKey(to.type)));
    if (conversion == nullptr)
        throw refusal();
    const GraphNode& between =
        m_graph.add(*conversion, (nodeAt(output.node).position + nodeAt(input.node).position) / 2);
    link(output, {between.name, between.inputs[0].name});
    link({between.name, between.outputs[0].name}, input);
}

void Wiring::disconnect(const PinName& output, const PinName& input) {
    unlink(output, input);
    widenIfUnwired(nodeAt(output.node));
    widenIfUnwired(nodeAt(input.node));
}

void Wiring::setValue(const PinName& input, const QString& text) {
    GraphPin& pin = pinAt(input, true);
    const auto stored = pin.byReference ? std::nullopt : storedLiteral(m_world, pin.type, text);
    if (!stored)
        throw ToolFailure{QString("Could not set value \"%1\" on pin %2.").arg(text, pin.name)};
    pin.value = *stored;
    if (!pin.type.is(PinType::Kind::Class))
        return;
    // A node that is given a class answers with objects of that class.
    const QString key = classKeyAt(m_world, pin.value);
    for (GraphPin& result : nodeAt(input.node).outputs)
        if (result.type.kind == PinType::Kind::Object && result.declared.name == pin.type.name)
            result.type.name = key.isEmpty() ? result.declared.name : key;
}

std::pair<QString, bool> Wiring::addPin(const QString& name) {
    GraphNode& node = nodeAt(name);
    const auto addOutput = [&](const QString& pin) {
        node.outputs.push_back(pinOf(pin, {}));
        return std::pair(pin, false);
    };
    if (node.kind == "ExecutionSequence")
        return addOutput(QString("then_%1").arg(node.outputs.size()));
    if (node.kind == "MultiGate")
        return addOutput(QString("Out %1").arg(node.outputs.size()));
    if (node.kind == "SwitchInteger")
        return addOutput(QString::number(node.outputs.size() - 1));
    if (node.kind == "SwitchString" || node.kind == "SwitchName")
        return addOutput(QString("Case_%1").arg(node.outputs.size() - 1));
    const bool isOperator = node.kind == "CommutativeAssociativeBinaryOperator" ||
                            (node.kind == "PromotableOperator" && !node.action.contains('('));
    if ((!isOperator && node.kind != "MakeArray") || (isOperator && node.inputs.size() == 26))
        throw ToolFailure{QString("Node %1 does not support adding pins.").arg(name)};
    const auto count = static_cast<int>(node.inputs.size());
    GraphPin added = pinOf(isOperator ? QString(QChar('A' + count)) : QString("[%1]").arg(count),
                           node.outputs[0].declared.element());
    added.type = node.outputs[0].type.element();
    node.inputs.push_back(added);
    return {added.name, true};
}

void Wiring::removePin(const PinName& name, bool isInput) {
    const QStringList remote = unlinkAll(name, isInput);
    GraphNode& node = nodeAt(name.node);
    std::erase_if(isInput ? node.inputs : node.outputs, [&](const GraphPin& pin) { return pin.name == name.pin; });
    for (const QString& other : remote)
        widenIfUnwired(nodeAt(other));
}

void Wiring::removeNode(const QString& name) {
    QStringList remote;
    forEachPin(nodeAt(name),
               [&](const GraphPin& pin, bool isInput) { remote += unlinkAll({name, pin.name}, isInput); });
    for (const QString& other : remote)
        widenIfUnwired(nodeAt(other));
    m_graph.nodes.erase(QString(name));
}

QString reportedIdOf(const GraphNode& node) {
    if (node.kind == "SpawnActorFromClass") {
        const QString& spawned = node.output("ReturnValue")->type.name;
        return "Game|SpawnActor" +
               (node.input("Class")->value.isEmpty() ? "NONE" : displayNameOfClass(spawned).remove(' '));
    }
    if (node.kind != "PromotableOperator" || isOpen(node.inputs[0]))
        return node.id;
    const auto wordFor = [](const PinType& type) {
        static const QHash<QString, QString> words{{"int", "Integer"}, {"bool", "Boolean"}, {"@Object", "Object"}};
        return type.kind == PinType::Kind::Enum ? "Enum"
                                                : words.value(type.spelling(), spacedName(type.spelling()).remove(' '));
    };
    static const QHash<QString, QString> signs{{"Add", "+"}, {"Subtract", "-"}, {"Multiply", "*"}, {"Divide", "/"}};
    const QString sign = signs.value(node.action, node.action.section('(', 1).remove(')'));
    const QString left = wordFor(node.inputs[0].type);
    const QString right = wordFor(node.inputs[1].type);
    const QString category = node.inputs[1].type.kind == PinType::Kind::Struct ? right : left;
    if (sign != "==" && sign != "!=")
        return "Math|" + category + '|' + left.toLower() + sign + right.toLower();
    const bool isMath = !QStringList{"String", "Name", "Text", "Enum", "Object"}.contains(category);
    return (isMath ? "Math|" : "Utilities|") + category + (sign == "==" ? "|Equal(" : "|NotEqual(") + category + ')';
}

} // namespace callsheet::demo
