#include "core/blueprints/reading/entry_names.h"

#include "core/base/text.h"
#include "core/blueprints/reading/phrase.h"

namespace callsheet::blueprints {
namespace {

const QStringList reservedWords =
    QString("and as assert async await break case class continue def del elif else except false finally for from "
            "global if import in is lambda match none nonlocal not or pass raise return self super true try while with "
            "yield abs clamp cos enumerate existing float floor int isinstance len lerp max min print range round sin "
            "sqrt str vector rotator transform")
        .split(' ');

bool isVariableAccess(const Node& node) {
    const NodeRole role = roleOf(node);
    return role == NodeRole::Getter || role == NodeRole::Setter;
}

QString holderOf(const Node& node) {
    return isVariableAccess(node) ? variableOf(node) : node.name;
}

} // namespace

EntryNames::EntryNames(const Outline& blueprint, const Graph& graph, const EntryPoint& entry)
    : m_isFunction(graph.functionEntry() != nullptr), m_localPrefix(localPrefixFor(entry.name)),
      m_taken(reservedWords.begin(), reservedWords.end()) {
    for (const Variable& variable : blueprint.variables)
        m_members += folded(variable.name);
    for (const Component& component : blueprint.components)
        m_members += folded(component.name);
    if (blueprint.schemas.is_object())
        for (const auto& property : blueprint.schemas.items())
            m_taken += folded(QString::fromStdString(property.key()));
    for (const Graph& one : blueprint.graphs)
        for (const Node& node : one.nodes())
            if (node.name.startsWith("K2Node_CustomEvent") || node.name.startsWith("K2Node_FunctionEntry")) {
                const QString name = node.name.contains("Custom") ? node.typeId.section('|', -1) : one.name();
                m_callees[folded(name)] = {&one, {identifierFor(name), {node.name, firstExecPin(node.outputs)}}};
                m_taken += folded(name);
            }
    m_taken += m_members;

    const Node& start = *graph.node(entry.start.node);
    setAssigned(start);
    for (const int index : dataPinsOf(start.outputs)) {
        rename({&start, index}, identifierFor(start.outputs[index].name));
        m_taken += folded(start.outputs[index].name);
        m_parameters += start.outputs[index].name;
    }
    QSet<const Node*> nodes = nodesRunFrom(graph, {&start.outputs[entry.start.index]});
    nodes += nodesReadBy(graph, nodes);
    for (const Node* node : std::as_const(nodes)) {
        for (const Pin& pin : node->inputs) {
            const Outlet source = pin.isExec() ? Outlet() : sourceOf(graph, pin);
            if (!source.node)
                continue;
            m_read += &source.node->outputs[source.index];
            if (isVariableAccess(*source.node))
                m_readVariables += variableOf(*source.node);
        }
        if (isVariableAccess(*node))
            m_taken += folded(variableName(*node));
    }
}

QString EntryNames::spareName(const void* key, const QString& wanted) {
    QString& name = m_outputs[key];
    if (!name.isEmpty())
        return name;
    const QString stem = identifierFor(spacedName(wanted).toLower().simplified().replace(' ', '_'));
    for (name = stem; m_taken.contains(folded(name));)
        name = stem + QString::number(++m_counts[stem] + 1);
    m_taken += folded(name);
    return name;
}

QString EntryNames::nameOf(Outlet output, const QString& wanted) {
    const Pin& pin = output.node->outputs[output.index];
    const QString own = pin.name.startsWith("ReturnValue") ? "result" : pin.name;
    return spareName(&pin, wanted.isEmpty() ? own : wanted);
}

bool EntryNames::isLocal(const Node& access) const {
    const QString variable = variableOf(access);
    if (variable.startsWith(m_localPrefix) && !hasTarget(access))
        return true;
    return m_isFunction && indexOfPin(access.inputs, "self") < 0 && !m_members.contains(folded(variable)) &&
           !m_parameters.contains(variable);
}

bool EntryNames::isUnread(const Node& setter) const {
    return isLocal(setter) && !m_readVariables.contains(variableOf(setter));
}

QString EntryNames::variableName(const Node& access) const {
    const QString variable = variableOf(access);
    const bool isHidden = variable.startsWith(m_localPrefix) && !hasTarget(access);
    return identifierFor(isHidden ? variable.mid(m_localPrefix.size()) : variable);
}

const EntryPoint* EntryNames::ownCallee(const Node& call) const {
    const bool mayBeMember = std::ranges::count(call.inputs, "self", &Pin::name) > 0 || call.typeId.startsWith('|') ||
                             call.typeId.startsWith("CallFunction|");
    if (!call.name.startsWith("K2Node_CallFunction") || !mayBeMember || hasTarget(call))
        return nullptr;
    const auto found = m_callees.find(folded(titleOf(call.typeId)));
    return found == m_callees.end() ? nullptr : &found->second.entry;
}

bool EntryNames::callsWaitingEvent(const Node& call) {
    if (!ownCallee(call))
        return false;
    Callee& callee = m_callees.at(folded(titleOf(call.typeId)));
    if (callee.waits)
        return *callee.waits;
    // An event may call itself.
    callee.waits = false;
    if (callee.graph->functionEntry() || callee.entry.start.index < 0)
        return false;
    const Pin& start = callee.graph->node(callee.entry.start.node)->outputs[callee.entry.start.index];
    const bool waits = std::ranges::any_of(nodesRunFrom(*callee.graph, {&start}), [&](const Node* node) {
        return isLatent(*node) || callsWaitingEvent(*node);
    });
    callee.waits = waits;
    return waits;
}

void EntryNames::setAssigned(const Node& node) {
    // A name has a class only after one cast in the text, so each printing of a cast counts as another node.
    const QString holder = holderOf(node);
    if (!m_bits.contains(holder) || roleOf(node) == NodeRole::Cast)
        m_bits[holder] = m_bitCount++;
    assigned.resize(m_bitCount);
    assigned.setBit(m_bits[holder]);
}

bool EntryNames::isAssigned(const Node& node) const {
    const qsizetype bit = m_bits.value(holderOf(node), assigned.size());
    return bit < assigned.size() && assigned.testBit(bit);
}

} // namespace callsheet::blueprints
