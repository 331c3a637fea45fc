#include "core/blueprints/reading/printer.h"

#include "core/blueprints/reading/block_printer.h"

namespace callsheet::blueprints {
namespace {

QString resultAnnotationOf(const Graph& graph) {
    const auto result = std::ranges::find(graph.nodes(), NodeRole::Result, roleOf);
    if (result == graph.nodes().end())
        return {};
    QStringList types;
    for (const int index : dataPinsOf(result->inputs))
        types += result->inputs[index].type.spelling();
    if (types.size() > 1)
        return " -> tuple[" + types.join(", ") + ']';
    return types.isEmpty() ? QString() : " -> " + types.front();
}

bool runsOnlyParent(const Graph& graph, const Pin& start) {
    const QSet<const Node*> nodes = nodesRunFrom(graph, {&start});
    return std::ranges::all_of(nodes, &Node::callsParent);
}

/// A comment on the nodes that no entry runs or reads. Empty if there are none.
QString looseNodesIn(const Graph& graph) {
    constexpr qsizetype mostNamed = 8;
    std::vector<const Pin*> starts;
    for (const EntryPoint& entry : entriesOf(graph))
        starts.push_back(&graph.node(entry.start.node)->outputs[entry.start.index]);
    QSet<const Node*> used = nodesRunFrom(graph, starts);
    used += nodesReadBy(graph, used);
    QStringList loose;
    for (const Node& node : graph.nodes())
        if (!used.contains(&node) && !node.isEntry() && roleOf(node) != NodeRole::Result)
            loose += node.typeId.section('|', -1).simplified();
    if (loose.isEmpty())
        return {};
    const qsizetype count = loose.size();
    loose.removeDuplicates();
    return QString("# %1 has %2 that no event runs: %3%4.\n")
        .arg(graph.name().simplified(), count == 1 ? "1 node" : QString("%1 nodes").arg(count),
             loose.mid(0, mostNamed).join(", "), loose.size() > mostNamed ? " and others" : "");
}

} // namespace

QString printEntry(const Outline& blueprint, const Graph& graph, const EntryPoint& entry) {
    const Node* start = graph.node(entry.start.node);
    if (!start || entry.start.index < 0 || entry.start.index >= std::ssize(start->outputs))
        return {};
    const bool isCustomEvent = start->name.contains("CustomEvent");
    const bool isFunction = start == graph.functionEntry() && entry.name != "ConstructionScript";
    const Pin& exit = start->outputs[entry.start.index];
    if (!isFunction && runsOnlyParent(graph, exit))
        return {};

    EntryNames names(blueprint, graph, entry);
    QStringList parameters;
    for (const int index : dataPinsOf(start->outputs)) {
        if (isFunction || isCustomEvent)
            parameters += names.nameOf({start, index}) + ": " + start->outputs[index].type.spelling();
        else if (names.isRead({start, index}))
            parameters += names.nameOf({start, index});
    }
    QStringList lines;
    if (start->name.startsWith("K2Node_Tunnel"))
        lines += QString("# %1 is a macro or a collapsed graph, not a function.").arg(graph.name().simplified());
    if (isCustomEvent && !parameters.isEmpty() &&
        std::ranges::any_of(nodesRunFrom(graph, {&exit}), [](const Node* node) { return isLatent(*node); }))
        lines += QString("# %1 waits, and another call meanwhile replaces its parameters.").arg(describeNode(*start));
    if (isCustomEvent)
        lines += "@event";
    lines += QString("def %1(%2)%3:")
                 .arg(identifierFor(entry.name), parameters.join(", "), isFunction ? resultAnnotationOf(graph) : "");
    lines += BlockPrinter(graph, entry, names).body();
    return lines.join('\n') + '\n';
}

QString printLogic(const Outline& blueprint) {
    QStringList parts;
    for (const Graph& graph : blueprint.graphs) {
        for (const EntryPoint& entry : entriesOf(graph)) {
            const QString text = printEntry(blueprint, graph, entry);
            // Other logic may call a custom event that does nothing.
            const bool isBare = text.isEmpty() && entry.start.node.contains("CustomEvent");
            parts += isBare ? QString("@event\ndef %1():\n    pass\n").arg(identifierFor(entry.name)) : text;
        }
        parts += looseNodesIn(graph);
    }
    parts.removeAll(QString());
    return parts.join('\n');
}

} // namespace callsheet::blueprints
