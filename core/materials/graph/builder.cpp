#include "core/materials/graph/builder.h"

#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/unreal/editor/references.h"

#include <ranges>

namespace callsheet::materials {
namespace {

using Form = Term::Form;

const NodeClass& classOfConstant(TermPtr constant) {
    return *NodeClass::known(constant->width == 1 ? "Constant" : QString("Constant%1Vector").arg(constant->width));
}

Json valuesOfConstant(TermPtr constant) {
    Json values = constant->width > 2 ? Json{{"a", 1}} : Json();
    for (int index = 0; index < constant->width; ++index)
        values[std::string(1, "rgba"[index])] = constant->numbers[index];
    return constant->width > 2 ? Json{{"constant", values}} : values;
}

bool fitsInProperties(TermPtr input, const NodeClass::Pin& pin) {
    return input != nullptr && input->form == Form::Constant && input->width == pin.constants.size();
}

} // namespace

QStringList buildingTools() {
    return {"MaterialTools.add_expression", "MaterialTools.connect_expressions", "ObjectTools.set_properties"};
}

void Builder::note(const unreal::Written& write, const QString& what) {
    written.add(write);
    if (write.delivery == unreal::Written::Delivery::Refused)
        m_graph.editor.link.halt({QString("The editor refused %1. %2").arg(what, shortened(write.message, 400))});
}

Task<> Builder::readCandidates(TermPtr term) {
    // Past this, looking for a part would take longer than making it again.
    constexpr int mostRead = 100;
    QSet<QString> kinds;
    for (const TermPtr part : partsOf(term)) {
        if (!m_graph.wiresOf(part).empty())
            continue;
        if (part->form == Form::Constant)
            kinds += classOfConstant(part).kind;
        else
            kinds += part->form == Form::Mask ? "ComponentMask" : part->name;
    }
    int count = 0;
    const QStringList names = m_graph.names();
    for (const QString& name : names | std::views::reverse)
        if (const Wire wire{name}; kinds.contains(kindOfNode(name)) && ++count <= mostRead)
            co_await m_graph.termOf(wire);
}

Task<> Builder::confirm(QString name, Json values, std::vector<Wire> inputs) {
    m_graph.forget(name);
    const Graph::Node read = *co_await m_graph.node(name);
    QString mistake;
    for (const auto& [key, wanted] : fieldsOf(values))
        if (!changes::matchesWithinTolerance(QString::fromStdString(key), member(read.values, key), wanted))
            mistake = QString("its %1 is %2").arg(QString::fromStdString(key), toText(member(read.values, key)));
    for (size_t pin = 0; pin < inputs.size(); ++pin)
        if (inputs[pin] != (pin < read.inputs.size() ? read.inputs[pin].wire : Wire()))
            mistake = QString("its input %1 is wired otherwise").arg(pin + 1);
    if (!mistake.isEmpty())
        m_graph.editor.link.halt(
            Error{"The node " + shortNodeName(name) + " did not come out as planned: " + mistake + '.'});
    const Wire own{name};
    co_await m_graph.termOf(own);
}

Task<const NodeClass*> Builder::sortIntoRealPins(QString name, const NodeClass& guessed, std::vector<Wire>& inputs) {
    const NodeClass* type = (co_await m_graph.node(name))->type;
    if (type == nullptr)
        co_return &guessed;
    std::vector<Wire> sorted(type->pins.size());
    for (size_t index = 0; index < inputs.size(); ++index) {
        const QString& given = guessed.pins[index].name;
        const int pin = given.startsWith('#') ? given.mid(1).toInt() : type->pinNamed(given);
        if (pin >= 0 && pin < std::ssize(sorted) && !sorted[pin].isWired())
            sorted[pin] = inputs[index];
        else if (inputs[index].isWired())
            m_graph.editor.link.halt(Error{type->kind + " takes only: " + argumentsOf(*type) + '.'});
    }
    inputs = std::move(sorted);
    co_return type;
}

Task<QString> Builder::makeNode(const NodeClass& type, Json values, std::vector<Wire> inputs, int column) {
    QString name;
    if (!type.parameter.isEmpty())
        for (const QString& holder : m_graph.nodesOfParameter({textAt(values, "parameterName"), &type}))
            name = m_graph.spare.remove(holder) ? holder : name;
    if (name.isEmpty()) {
        const QPoint place = m_graph.placeFor(type, column);
        const unreal::Written added = co_await m_graph.calls.add(type.path, place);
        note(added, "a " + type.kind + " node");
        name = added.path.section(':', 1);
        if (name.isEmpty()) {
            m_graph.editor.link.halt(Error{"The editor made no " + type.kind + " node."});
            co_return name;
        }
        m_graph.noteAdded(name);
    }
    if (!values.empty()) {
        const QString path = m_graph.calls.pathOf(name);
        const QString text = toText(values);
        const unreal::Written set = co_await m_graph.editor.objects.setProperties(path, text);
        note(set, "the values of " + shortNodeName(name));
    }
    const NodeClass* real = &type;
    if (type.guessesPins)
        real = co_await sortIntoRealPins(name, type, inputs);
    for (size_t pin = 0; pin < inputs.size(); ++pin) {
        if (!inputs[pin].isWired())
            continue;
        const unreal::Written wired = co_await m_graph.calls.connect(inputs[pin], name, real->pins[pin].name);
        note(wired, "the wire from " + inputs[pin].text() + " to " + shortNodeName(name));
    }
    co_await confirm(name, values, inputs);
    co_return failed() ? QString() : name;
}

Task<Json> Builder::withAssets(const NodeClass& type, Json values) {
    if (!type.parameter.isEmpty() && !values.contains(type.valueProperty())) {
        const QString name = textAt(values, "parameterName");
        const Parameter* parameter = m_graph.vocabulary.parameterNamed(name);
        if (parameter == nullptr || parameter->type->kind != type.kind)
            m_graph.editor.link.halt(Error{"The formula needs the parameter " + name + ", which is not there."});
        else
            values[type.valueProperty()] = parameter->value;
    }
    const QString texture = unreal::pathIn(member(values, "texture"));
    if (type.usual.contains("samplerType") && !values.contains("samplerType") && !texture.isEmpty()) {
        const QString sampler = co_await m_graph.palette.samplerFor(texture);
        values["samplerType"] = sampler;
    }
    co_return values;
}

Task<> Builder::addParameter(Parameter parameter, int column) {
    Json values{{"parameterName", parameter.name}, {parameter.type->valueProperty(), parameter.value}};
    values = co_await withAssets(*parameter.type, values);
    const QString name = co_await makeNode(*parameter.type, values, std::vector<Wire>(), column);
    if (name.isEmpty())
        co_return;
    m_graph.spare += name;
    m_graph.vocabulary.parameters.push_back(std::move(parameter));
}

Task<QString> Builder::makeNodeOf(TermPtr term) {
    const NodeClass& type = *term->type;
    Json values = co_await withAssets(type, term->values);
    // An empty or unset value in the data only says that the class has the property.
    for (const QString& property : type.written)
        if (const Json& usual = member(type.usual, property.toStdString()); !usual.is_string())
            values.emplace(property.toStdString(), usual);
    std::vector<Wire> inputs;
    QSet<QString> taken;
    for (size_t pin = 0; pin < type.pins.size(); ++pin) {
        const TermPtr input = term->inputs[pin];
        const QStringList& constants = type.pins[pin].constants;
        const bool isInline = fitsInProperties(input, type.pins[pin]);
        for (qsizetype channel = 0; channel < constants.size(); ++channel)
            if (isInline)
                values[constants[channel].toStdString()] = input->numbers[channel];
            else
                values.erase(constants[channel].toStdString());
        Wire wire;
        if (input != nullptr && !isInline)
            wire = co_await wireFor(input, taken);
        taken += wire.node;
        inputs.push_back(wire);
    }
    // A sample takes its kind from the texture that is wired in.
    if (const auto* source = term->is("TextureSample") && inputs[1].isWired() ? &inputs[1].node : nullptr) {
        const Graph::Node* holder = co_await m_graph.node(*source);
        if (holder->values.contains("samplerType"))
            values.emplace("samplerType", holder->values["samplerType"]);
    }
    QString name = co_await makeNode(type, values, inputs, m_columns.value(term));
    co_return name;
}

Task<Wire> Builder::makeMask(Wire whole, QString channels, int column) {
    Json values;
    for (const char* channel : {"r", "g", "b", "a"})
        values[channel] = channels.contains(channel);
    const std::vector<Wire> inputs{whole};
    const QString name = co_await makeNode(*NodeClass::known("ComponentMask"), values, inputs, column);
    co_return Wire{name};
}

Task<Wire> Builder::makeWire(TermPtr term) {
    const QSet<QString> none;
    Wire wire;
    if (term->form == Form::Constant) {
        wire.node = co_await makeNode(classOfConstant(term), valuesOfConstant(term), std::vector<Wire>(),
                                      m_columns.value(term));
    } else if (term->form == Form::Node) {
        wire.node = co_await makeNodeOf(term);
        wire.output = term->isColourNode() ? "RGBA" : "";
    } else if (term->form == Form::Named) {
        m_graph.editor.link.halt(Error{"The node " + shortNodeName(term->name) + " is no longer there."});
    } else if (term->form == Form::Output) {
        wire = co_await wireFor(term->inputs[0], none);
        wire.output = term->name;
        wire = co_await m_graph.normalised(wire);
    } else {
        wire = co_await wireFor(term->inputs[0], none);
        const bool hasChannelOutputs = wire.output == "RGBA" && term->inputs[0]->isColourNode();
        if (hasChannelOutputs && !term->name.contains('a'))
            wire.output.clear();
        if (hasChannelOutputs && term->name.size() == 1)
            wire.output = term->name.toUpper();
        else if (!hasChannelOutputs || term->name != "rgb")
            wire = co_await makeMask(wire, term->name, m_columns.value(term));
    }
    co_return wire;
}

Task<Wire> Builder::wireFor(TermPtr term, QSet<QString> taken) {
    if (failed())
        co_return Wire();
    std::vector<Wire> wires = m_graph.wiresOf(term);
    if (wires.empty() && !m_made.contains(term)) {
        const Wire made = co_await makeWire(term);
        m_made[term] = made;
    }
    if (wires.empty())
        wires.push_back(m_made.value(term));
    for (const Wire& wire : wires) {
        const NodeClass* type = NodeClass::known(kindOfNode(wire.node));
        if (!taken.contains(wire.node) || (type != nullptr && !type->hasSeveralOutputs)) {
            m_graph.spare.remove(wire.node);
            co_return Wire(wire);
        }
    }
    // The editor would name the same output for both wires, so the second goes through a node that changes nothing.
    Wire apart;
    if (term->width > 0) {
        apart = co_await makeMask(wires[0], QString("rgba").left(term->width), m_columns.value(term));
    } else {
        const Json values{{"constB", 1}};
        const std::vector<Wire> inputs{wires[0], {}};
        apart.node = co_await makeNode(*NodeClass::known("Multiply"), values, inputs, m_columns.value(term));
    }
    co_return apart;
}

Task<Wire> Builder::build(TermPtr term) {
    if (term == nullptr)
        co_return Wire();
    const std::vector<TermPtr> parts = partsOf(term);
    for (const TermPtr part : parts | std::views::reverse)
        for (const TermPtr input : part->inputs) {
            const bool sharesNode = part->form == Form::Mask && input->isColourNode() && part->name.size() != 2;
            m_columns[input] = std::max(m_columns.value(input), m_columns.value(part) + (sharesNode ? 0 : 1));
        }
    co_await readCandidates(term);
    Wire wire = co_await wireFor(term, QSet<QString>());
    co_return wire;
}

} // namespace callsheet::materials
