#include "core/blueprints/compiler/members.h"

#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/blueprints/graph/ownership.h"

namespace callsheet::blueprints {
namespace {

using formula::Definition;
using formula::Expression;

std::optional<bool> purityOfCalls(const Outline& outline, const QString& function) {
    for (const Graph& graph : outline.graphs)
        for (const Node& node : graph.nodes())
            if (node.name.startsWith("K2Node_CallFunction") && folded(titleOf(node.typeId)) == folded(function) &&
                (node.typeId.startsWith("CallFunction|") || node.typeId.startsWith('|')))
                return node.isPure();
    return std::nullopt;
}

} // namespace

const Callable* Members::callable(const QString& name) const {
    const auto found = std::ranges::find(callables, folded(name), [](const Callable& one) { return folded(one.name); });
    return found == callables.end() ? nullptr : &*found;
}

std::optional<Variable> Members::value(const QString& name) const {
    if (const Variable* variable = outline.variable(name))
        return *variable;
    if (const Component* component = outline.component(name); component != nullptr && !component->inherited)
        return Variable{component->name, Type::objectOf(classNameIn(component->classPath))};
    return std::nullopt;
}

QString calledName(const Expression& expression) {
    if (expression.kind != Expression::Kind::Call)
        return {};
    const Expression& callee = expression.operands[0];
    const bool isPlain = callee.kind == Expression::Kind::Name || callee.dottedName() == "self." + callee.text;
    return isPlain ? callee.text.mid(callee.text.startsWith("K2_") ? 3 : 0) : QString();
}

bool isWaitingNode(const QString& title) {
    static const QStringList titles = textsOf(resourceJson("gameplay-nodes.json")["waiting"]);
    return titles.contains(QString(title).remove('_'), Qt::CaseInsensitive);
}

std::pair<const Graph*, EntryPoint> findEntry(const Outline& outline, const QString& name) {
    std::pair<const Graph*, EntryPoint> found;
    for (const Graph& graph : outline.graphs)
        if (const auto entry = entryNamed(graph, name);
            entry && (found.first == nullptr || folded(entry->name) == folded(name)))
            found = {&graph, *entry};
    return found;
}

Pins valuePinsOf(const Pins& pins) {
    Pins data;
    std::ranges::copy_if(pins, std::back_inserter(data),
                         [](const Pin& pin) { return !pin.isExec() && pin.type.kind != Type::Kind::Delegate; });
    return data;
}

Pins resultsOf(const Graph& function) {
    const auto result = std::ranges::find_if(
        function.nodes(), [](const Node& node) { return node.name.startsWith("K2Node_FunctionResult"); });
    return result == function.nodes().end() ? Pins() : valuePinsOf(result->inputs);
}

std::vector<Callable> existingCallables(const Outline& outline) {
    std::vector<Callable> callables;
    for (const Graph& graph : outline.graphs)
        for (const EntryPoint& entry : entriesOf(graph)) {
            const Node& node = *graph.node(entry.start.node);
            if (&node == graph.functionEntry() && entry.name != "ConstructionScript")
                callables.push_back({.name = entry.name,
                                     .inputs = valuePinsOf(node.outputs),
                                     .outputs = resultsOf(graph),
                                     .isPure = purityOfCalls(outline, entry.name)});
            else if (node.name.contains("CustomEvent"))
                callables.push_back(
                    {.name = entry.name,
                     .inputs = valuePinsOf(node.outputs),
                     .waits = std::ranges::any_of(nodesRunFrom(graph, entry.start), [&](const QString& name) {
                         return isWaitingNode(titleOf(graph.node(name)->typeId));
                     })});
        }
    return callables;
}

bool callsAny(const Definition& definition, const std::function<bool(const QString&)>& isWanted) {
    bool found = false;
    formula::visitExpressions(definition.body, [&](const Expression& expression) {
        const QString name = calledName(expression);
        found = found || (!name.isEmpty() && isWanted(name));
    });
    return found;
}

void markWaiting(std::vector<Callable>& callables, const Members& members) {
    for (bool more = true; std::exchange(more, false);)
        for (Callable& callable : callables)
            if (callable.definition != nullptr && !callable.waits &&
                !callable.definition->decorators.contains("event") &&
                callsAny(*callable.definition, [&](const QString& name) {
                    const Callable* called = members.callable(name);
                    return called != nullptr ? called->waits : isWaitingNode(name);
                }))
                more = callable.waits = true;
}

} // namespace callsheet::blueprints
