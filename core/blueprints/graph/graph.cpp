#include "core/blueprints/graph/graph.h"

#include "core/base/text.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

const Json& memberInEitherDialect(const Json& object, const char* on58, const char* on59) {
    return member(object, object.contains(on58) ? on58 : on59);
}

QString nodeNameIn(const Json& owner) {
    return unreal::pathIn(member(owner, "node")).section('.', -1);
}

Pins pinsIn(const Json& list) {
    // A large graph has thousands of pins, of a few types.
    thread_local QHash<QString, Type> types;
    Pins pins;
    for (const Json& info : listOf(list)) {
        const QString displayed = textOf(memberInEitherDialect(info, "type_id", "typeId"));
        if (!types.contains(displayed))
            types[displayed] = Type::ofPin(displayed);
        Pin pin{.name = textAt(info, "name"),
                .type = types.value(displayed),
                .value = textAt(info, "value"),
                .byReference = displayed.contains("(by ref)")};
        for (const Json& link : listOf(memberInEitherDialect(info, "connected_pins", "connectedPins")))
            pin.links.push_back(
                {nodeNameIn(link), static_cast<int>(integerOf(memberInEitherDialect(link, "index_id", "indexId")))});
        pins.push_back(std::move(pin));
    }
    return pins;
}

QString entryName(const Graph& graph, const Node& node, const Pin& exit) {
    if (&node == graph.functionEntry())
        return graph.name() == "UserConstructionScript" ? "ConstructionScript" : graph.name().remove(' ');
    QString title = node.typeId.section('|', -1);
    if (node.name.contains("InputKey"))
        return "Key_" + title + '_' + exit.name;
    if (node.name.contains("InputAction"))
        return QString(title).remove("EnhancedInputAction") + '_' + exit.name;
    if (node.name.contains("CustomEvent"))
        return title;
    if (const auto [event, owner] = boundEventOf(node); !owner.isEmpty())
        return owner + '_' + bareEventName(event);
    const QString event = title.startsWith("Event") ? title.mid(5) : title;
    return exit.name == "then" ? event : event + '_' + exit.name;
}

} // namespace

int indexOfPin(const Pins& pins, const QString& name) {
    auto found = std::ranges::find(pins, name, &Pin::name);
    if (found == pins.end())
        found = std::ranges::find(pins, folded(name), [](const Pin& pin) { return folded(pin.name); });
    return found == pins.end() ? -1 : static_cast<int>(found - pins.begin());
}

int firstExecPin(const Pins& pins) {
    const auto found = std::ranges::find_if(pins, &Pin::isExec);
    return found == pins.end() ? -1 : static_cast<int>(found - pins.begin());
}

Node Node::from(const Json& info) {
    const Json& position = member(info, "position");
    return {.name = nodeNameIn(info),
            .typeId = textOf(memberInEitherDialect(info, "type_id", "typeId")),
            .position = {static_cast<int>(integerOf(member(position, "x"))),
                         static_cast<int>(integerOf(member(position, "y")))},
            .inputs = pinsIn(memberInEitherDialect(info, "input_pins", "inputPins")),
            .outputs = pinsIn(memberInEitherDialect(info, "output_pins", "outputPins"))};
}

const Node* Graph::node(const QString& nodeName) const {
    const auto found = m_positions.constFind(nodeName);
    return found == m_positions.cend() ? nullptr : &m_nodes[*found];
}

const Node* Graph::functionEntry() const {
    const auto found =
        std::ranges::find_if(m_nodes, [](const Node& one) { return one.name.startsWith("K2Node_FunctionEntry"); });
    return found == m_nodes.end() ? nullptr : &*found;
}

void Graph::put(Node added) {
    if (const auto known = m_positions.constFind(added.name); known != m_positions.cend()) {
        m_nodes[*known] = std::move(added);
        return;
    }
    m_positions[added.name] = m_nodes.size();
    m_nodes.push_back(std::move(added));
}

QString titleOf(const QString& typeId) {
    return typeId.section('|', -1).section('(', 0, 0);
}

std::vector<EntryPoint> entriesOf(const Graph& graph) {
    std::vector<EntryPoint> entries;
    for (const Node& node : graph.nodes())
        for (int index = 0; node.isEntry() && index < std::ssize(node.outputs); ++index)
            if (node.outputs[index].isExec())
                entries.push_back({entryName(graph, node, node.outputs[index]), {node.name, index}});
    return entries;
}

std::optional<EntryPoint> entryNamed(const Graph& graph, const QString& name) {
    std::optional<EntryPoint> loose;
    for (const EntryPoint& entry : entriesOf(graph)) {
        if (folded(entry.name) == folded(name))
            return entry;
        if (entry.start.node.startsWith("K2Node_Event") &&
            folded(bareEventName(entry.name)) == folded(bareEventName(name)))
            loose = entry;
    }
    return loose;
}

std::pair<QString, QString> boundEventOf(const Node& node) {
    static const QRegularExpression boundEvent(R"(\|(\w+)\((.+)\)\z)", QRegularExpression::UseUnicodePropertiesOption);
    const auto match = boundEvent.match(node.isEntry() ? node.typeId : QString());
    return {match.captured(1), match.captured(2)};
}

QString bareEventName(const QString& name) {
    static const QRegularExpression prefix(R"(\A(?:(?:K2_|OnComponent|On|Event|Receive)_?(?=[A-Z]))+)");
    return QString(name).remove(prefix);
}

} // namespace callsheet::blueprints
