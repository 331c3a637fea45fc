#include "core/blueprints/stock/graph_facts.h"

#include "core/blueprints/graph/blueprint_calls.h"
#include "core/unreal/editor/references.h"

#include "core/blueprints/graph/ownership.h"
#include <QObject>
#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

using FactKind = GraphFact::Kind;

/// The editor spells a number in its own way, and a pin that was never set may be empty.
bool isSamePinValue(const QString& one, const QString& other, bool isWords) {
    static const QRegularExpression nothing(R"(\A(false|None|[0.,\s]*)\z)");
    if (one == other || isWords)
        return one == other;
    const auto isSameNumber = [](const QString& left, const QString& right) {
        bool leftIsNumber = false;
        bool rightIsNumber = false;
        return left.toDouble(&leftIsNumber) == right.toDouble(&rightIsNumber) && leftIsNumber && rightIsNumber;
    };
    return (one.contains(nothing) && other.contains(nothing)) ||
           std::ranges::equal(one.split(','), other.split(','), isSameNumber);
}

Json factsToJson(const GraphFacts& facts) {
    Json list = Json::array();
    for (const GraphFact& fact : facts)
        if (fact.kind == FactKind::Node)
            list.push_back({{"node", fact.node}, {"title", fact.text}});
        else if (fact.kind == FactKind::Value)
            list.push_back({{"node", fact.node}, {"pin", fact.pin}, {"value", fact.text}, {"words", fact.isWords}});
        else
            list.push_back({{"node", fact.node},
                            {"pin", fact.pin},
                            {"to", fact.toNode},
                            {"to_pin", fact.toPin},
                            {"exec", fact.isExec}});
    return list;
}

GraphFacts factsFromJson(const Json& list) {
    GraphFacts facts;
    for (const Json& item : listOf(list)) {
        const FactKind ofPin = item.contains("to") ? FactKind::Wire : FactKind::Value;
        facts.push_back({.kind = item.contains("pin") ? ofPin : FactKind::Node,
                         .node = textAt(item, "node"),
                         .pin = textAt(item, "pin"),
                         .text = textAt(item, item.contains("pin") ? "value" : "title"),
                         .toNode = textAt(item, "to"),
                         .toPin = textAt(item, "to_pin"),
                         .isExec = member(item, "exec") == true,
                         .isWords = member(item, "words") == true});
    }
    return facts;
}

/// Null if the far end was not read.
const Node* farEnd(const Graph& graph, const PinAddress& link, Pins Node::* side) {
    const Node* node = graph.node(link.node);
    return node != nullptr && link.index >= 0 && link.index < std::ssize(node->*side) ? node : nullptr;
}

} // namespace

bool GraphFact::sharesPlaceWith(const GraphFact& other) const {
    if (kind != other.kind || isExec != other.isExec)
        return false;
    if (kind == Kind::Wire && !isExec)
        return toNode == other.toNode && toPin == other.toPin;
    return node == other.node && pin == other.pin;
}

bool GraphFact::agreesWith(const GraphFact& other) const {
    return kind == other.kind && node == other.node && pin == other.pin && toNode == other.toNode &&
           toPin == other.toPin && isSamePinValue(text, other.text, isWords || other.isWords);
}

bool holds(const GraphFacts& facts, const GraphFact& fact) {
    return std::ranges::any_of(facts, [&](const GraphFact& one) { return one.agreesWith(fact); });
}

GraphFacts without(GraphFacts facts, const GraphFacts& others) {
    std::erase_if(facts, [&](const GraphFact& fact) { return holds(others, fact); });
    return facts;
}

QStringList nodesMentioned(const GraphFacts& facts) {
    QStringList names;
    for (const GraphFact& fact : facts)
        names << fact.node << fact.toNode;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QStringList nodesStated(const GraphFacts& facts) {
    QStringList names;
    for (const GraphFact& fact : facts)
        if (fact.kind == FactKind::Node)
            names += fact.node;
    return names;
}

GraphFact nodeFact(const Node& node) {
    // Other nodes, such as operators, change their titles with their wires.
    const bool keepsTitle = node.name.startsWith("K2Node_CallFunction") || node.name.startsWith("K2Node_MacroInstance");
    return {.node = node.name, .text = keepsTitle ? titleOf(node.typeId) : QString()};
}

GraphFact wireFact(const Node& from, int output, const Node& to, int input) {
    return {.kind = FactKind::Wire,
            .node = from.name,
            .pin = from.outputs[output].name,
            .toNode = to.name,
            .toPin = to.inputs[input].name,
            .isExec = from.outputs[output].isExec()};
}

GraphFact valueFact(const Node& node, const Pin& input) {
    return {.kind = FactKind::Value,
            .node = node.name,
            .pin = input.name,
            .text = input.value,
            .isWords = input.type.is(Type::Kind::String) || input.type.is(Type::Kind::Text)};
}

GraphPatch GraphPatch::from(const Json& json) {
    return {factsFromJson(member(json, "removed")), factsFromJson(member(json, "added"))};
}

Json GraphPatch::json() const {
    return {{"removed", factsToJson(removed)}, {"added", factsToJson(added)}};
}

void GraphPatch::rename(const QString& from, const QString& to) {
    for (GraphFacts* facts : {&removed, &added})
        for (GraphFact& fact : *facts)
            for (QString* name : {&fact.node, &fact.toNode})
                if (*name == from)
                    *name = to;
}

bool GraphPatch::isDoneIn(const GraphFacts& now) const {
    const auto lingers = [&](const GraphFact& fact) { return fact.kind != FactKind::Value && holds(now, fact); };
    return without(added, now).empty() && std::ranges::none_of(removed, lingers);
}

QString GraphPatch::obstacleIn(const GraphFacts& now, bool mayBeHalfDone) const {
    const QStringList going = nodesStated(removed);
    const QStringList known = nodesStated(now) + going + nodesStated(added);
    if (!std::ranges::all_of(nodes(), [&](const QString& name) { return known.contains(name); }))
        return QObject::tr("one of its nodes is no longer there");
    for (const GraphFact& other : without(without(now, removed), added)) {
        // A node that has only been half put back still has its default values.
        if (mayBeHalfDone && other.kind == FactKind::Value && nodesStated(added).contains(other.node))
            continue;
        const auto isInItsPlace = [&](const GraphFact& own) { return own.sharesPlaceWith(other); };
        const bool wouldBeCut =
            other.kind == FactKind::Wire && (going.contains(other.node) || going.contains(other.toNode));
        if (!wouldBeCut && std::ranges::none_of(removed, isInItsPlace) && std::ranges::none_of(added, isInItsPlace))
            continue;
        if (other.kind == FactKind::Value)
            return QObject::tr("its %1 has been changed since, to %2").arg(other.pin, other.text);
        return other.kind == FactKind::Wire ? QObject::tr("its wires have been changed since")
                                            : QObject::tr("another node has its place now");
    }
    return mayBeHalfDone || without(removed, now).empty() ? QString()
                                                          : QObject::tr("its wires have been changed since");
}

GraphFacts GraphPart::factsOf(QStringList watched) const {
    watched.removeDuplicates();
    GraphFacts facts;
    for (const QString& name : std::as_const(watched)) {
        const Node* node = graph.node(name);
        if (node == nullptr)
            continue;
        facts.push_back(nodeFact(*node));
        for (int index = 0; index < std::ssize(node->inputs); ++index) {
            const Pin& input = node->inputs[index];
            if (!input.isExec() && input.links.empty())
                facts.push_back(valueFact(*node, input));
            for (const PinAddress& link : input.links)
                if (const Node* from = farEnd(graph, link, &Node::outputs))
                    facts.push_back(wireFact(*from, link.index, *node, index));
        }
        for (int index = 0; index < std::ssize(node->outputs); ++index)
            for (const PinAddress& link : node->outputs[index].links)
                if (const Node* to = farEnd(graph, link, &Node::inputs); to != nullptr && !watched.contains(to->name))
                    facts.push_back(wireFact(*node, index, *to, link.index));
    }
    return facts;
}

Task<Result<GraphPart>> readGraphPart(unreal::EditorLink& link, QString graph, QStringList wanted,
                                      std::optional<QStringList> known) {
    const Json search = {{"graph", unreal::referenceTo(graph)}, {"title", ""}};
    const auto paths = co_await unreal::readAs(link.read("BlueprintTools.find_nodes", search), unreal::pathsIn);
    if (!paths)
        co_return fail(paths.error());
    GraphPart part{.graph = Graph(graph)};
    const QSet<QString> old = known ? QSet<QString>(known->begin(), known->end()) : QSet<QString>();
    QStringList next;
    for (const QString& path : *paths) {
        part.names += path.section('.', -1);
        if (wanted.contains(part.names.last()) || (known && !old.contains(part.names.last())))
            next += part.names.last();
    }

    BlueprintCalls calls(link);
    for (int ring = 0; ring < 2; ++ring) {
        const auto read = co_await calls.nodes(graph, next);
        if (!read)
            co_return fail(read.error());
        next.clear();
        for (const Node& node : read->nodes()) {
            part.graph.put(node);
            next += nodesWiredTo(node);
        }
        next.removeDuplicates();
        next.removeIf([&](const QString& name) { return part.graph.node(name) != nullptr; });
    }
    co_return part;
}

} // namespace callsheet::blueprints
