#include "core/blueprints/reading/hazards.h"

namespace callsheet::blueprints {
namespace {

bool isAboutValues(const Node& node) {
    static const QStringList categories{"Math|",
                                        "Utilities|Operators|",
                                        "Utilities|Array|",
                                        "Utilities|String|",
                                        "Utilities|Select",
                                        "Development|Print"};
    return roleOf(node) != NodeRole::Call ||
           std::ranges::any_of(categories, [&](const QString& category) { return node.typeId.startsWith(category); });
}

/// The variable that the node sets or changes in place. Empty if there is none.
QString variableChangedBy(const Graph& graph, const Node& node) {
    if (roleOf(node) == NodeRole::Setter)
        return variableOf(node);
    const std::vector<int> values = dataPinsOf(node.inputs);
    if (roleOf(node) != NodeRole::Call || values.empty())
        return {};
    const Pin& first = node.inputs[values.front()];
    const Node* source = first.type.isList || first.byReference ? sourceOf(graph, first).node : nullptr;
    const bool isVariable = source && (roleOf(*source) == NodeRole::Getter || roleOf(*source) == NodeRole::Setter);
    return isVariable ? variableOf(*source) : QString();
}

/// Whether the body can change what this input gives.
bool canChange(const Graph& graph, EntryNames& names, const Pin& input, const QSet<const Node*>& body) {
    QSet<QString> changed;
    bool callsOwn = false;
    bool changesWorld = false;
    for (const Node* node : body) {
        changed += variableChangedBy(graph, *node);
        callsOwn |= names.ownCallee(*node) != nullptr;
        changesWorld |= !isAboutValues(*node) && !node->name.contains("MacroInstance");
    }
    const Node* first = sourceOf(graph, input).node;
    QSet<const Node*> sources{first};
    if (first && first->isPure())
        sources += nodesReadBy(graph, sources);
    return first && std::ranges::any_of(sources, [&](const Node* source) {
               const NodeRole role = roleOf(*source);
               if (role == NodeRole::Getter || role == NodeRole::Setter)
                   return changed.contains(variableOf(*source)) || (callsOwn && !names.isLocal(*source));
               return source->isPure() ? isRandom(*source) || (changesWorld && !isAboutValues(*source))
                                       : body.contains(source);
           });
}

} // namespace

bool mayNotFinish(const Graph& graph, EntryNames& names, const Pin& exit) {
    return std::ranges::any_of(nodesRunFrom(graph, {&exit}), [&](const Node* node) {
        return (keepsState(*node) && titleOf(node->typeId) != "FlipFlop") || names.callsWaitingEvent(*node);
    });
}

QStringList hazardsOfLoop(const Graph& graph, EntryNames& names, const Node& loop) {
    QStringList comments;
    const QSet<const Node*> body = nodesRunFrom(graph, {&loop.outputs[firstExecPin(loop.outputs)]});
    if (std::ranges::any_of(body, [&](const Node* node) { return isLatent(*node) || names.callsWaitingEvent(*node); }))
        comments += QString("# %1 does not wait for its body: every round starts at once.").arg(describeNode(loop));
    const Pin& limit = loop.inputs[dataPinsOf(loop.inputs).back()];
    if (roleOf(loop) != NodeRole::While && canChange(graph, names, limit, body))
        comments += QString("# %1 reads its %2 anew in each round.").arg(describeNode(loop), limit.name.simplified());
    return comments;
}

QSet<const Node*> nodesOfOtherEntries(const Graph& graph, const EntryPoint& entry) {
    std::vector<const Pin*> exits;
    for (const Node& node : graph.nodes())
        for (const int index : node.isEntry() ? execPinsOf(node.outputs) : std::vector<int>())
            if (PinAddress{node.name, index} != entry.start)
                exits.push_back(&node.outputs[index]);
    return nodesRunFrom(graph, exits);
}

} // namespace callsheet::blueprints
