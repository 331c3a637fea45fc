#include "core/blueprints/graph/ownership.h"

#include "core/base/text.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <ranges>

namespace callsheet::blueprints {
namespace {

/// Null if the node or the pin is not there.
const Pin* pinAt(const Graph& graph, const PinAddress& address, bool isInput) {
    const Node* node = graph.node(address.node);
    if (node == nullptr || address.index < 0)
        return nullptr;
    const Pins& pins = isInput ? node->inputs : node->outputs;
    return address.index < std::ssize(pins) ? &pins[address.index] : nullptr;
}

std::optional<PinAddress> onlyLinkOf(const Graph& graph, const PinAddress& address, bool isInput) {
    const Pin* pin = pinAt(graph, address, isInput);
    return pin != nullptr && pin->links.size() == 1 ? std::optional(pin->links[0]) : std::nullopt;
}

QString digestOfNodes(const Graph& graph, const QStringList& names) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& name : names) {
        const Node& node = *graph.node(name);
        // A variable's category is part of its id, and is no part of the logic.
        Json facts = Json::array({node.typeId.section('|', -1), node.outputs.size()});
        for (const Pin& pin : node.inputs)
            facts.push_back(pin.links.empty() ? pin.value : QString());
        hash.addData(toBytes(facts));
    }
    return QString::fromLatin1(hash.result().toHex().left(24));
}

std::vector<double> numbersIn(const QString& text) {
    static const QRegularExpression number(R"(-?\d+\.?\d*(e[-+]?\d+)?)", QRegularExpression::CaseInsensitiveOption);
    std::vector<double> numbers;
    for (const auto& match : number.globalMatch(text))
        numbers.push_back(match.captured().toDouble());
    return numbers;
}

/// The editor writes a value in its own way, such as `1.000000` for `1`.
bool holdsLiteral(const Pin& pin, const QString& text) {
    const Type::Kind kind = pin.type.kind;
    if (pin.value == text || kind == Type::Kind::String)
        return pin.value == text;
    if (kind == Type::Kind::Text || kind == Type::Kind::Object || kind == Type::Kind::Class)
        return pin.value.contains(text) || (!pin.value.isEmpty() && text.endsWith('.' + pin.value));
    const std::vector<double> wanted = numbersIn(text);
    if (wanted.empty() || (!pin.type.isNumber() && kind != Type::Kind::Struct))
        return folded(pin.value) == folded(text) || (text.isEmpty() && pin.value == "None");
    return std::ranges::equal(numbersIn(pin.value), wanted, [](double read, double given) {
        return std::abs(read - given) <= 1e-6 * std::max(1.0, std::abs(given));
    });
}

/// Follows a body's wires through a graph.
class Follower {
public:
    Follower(const Graph& graph, const PinAddress& start, const Logic& logic, const Body& body)
        : m_graph(graph), m_start(start), m_logic(logic), m_body(body) {
        placement.names.resize(std::ssize(body.nodes));
    }

    /// Names each node by the wire that leads to it. False if one is not reached.
    bool nameNodes();
    /// The first wire that is not as planned; null if all are.
    const Body::Wire* wrongWire();
    /// Whether the nodes have no wire but the planned ones.
    [[nodiscard]] bool hasNoOtherWire() const;

    Placement placement;

private:
    [[nodiscard]] PinAddress address(const Body::End& end, bool isInput) const {
        return addressOf(m_graph, m_start, m_logic, placement.names, end, isInput);
    }
    /// An exec output and a data input have one wire each. This gives what is at its other end.
    [[nodiscard]] std::optional<PinAddress> farEnd(const Body::Wire& wire) const;

    const Graph& m_graph;
    const PinAddress& m_start;
    const Logic& m_logic;
    const Body& m_body;
};

std::optional<PinAddress> Follower::farEnd(const Body::Wire& wire) const {
    const auto link = onlyLinkOf(m_graph, address(wire.isExec ? wire.from : wire.to, !wire.isExec), !wire.isExec);
    return link && wire.converted ? onlyLinkOf(m_graph, {link->node, 0}, true) : link;
}

bool Follower::nameNodes() {
    const auto name = [this](const Body::Wire& wire) {
        const int sought = wire.isExec ? wire.to.node : wire.from.node;
        if (sought < 0 || sought >= placement.names.size() || !placement.names[sought].isEmpty())
            return;
        if (const auto link = farEnd(wire); link && m_graph.node(link->node) != nullptr)
            placement.names[sought] = link->node;
    };
    // Exec wires are planned from the entry on, and data wires toward their users.
    std::ranges::for_each(m_body.wires, name);
    std::ranges::for_each(m_body.wires | std::views::reverse, name);
    return !placement.names.contains(QString()) && QStringList(placement.names).removeDuplicates() == 0;
}

const Body::Wire* Follower::wrongWire() {
    for (const Body::Wire& wire : m_body.wires) {
        if (farEnd(wire) != address(wire.isExec ? wire.to : wire.from, wire.isExec))
            return &wire;
        if (const auto link = wire.converted ? onlyLinkOf(m_graph, address(wire.to, true), true) : std::nullopt)
            placement.conversions += link->node;
    }
    return nullptr;
}

bool Follower::hasNoOtherWire() const {
    qsizetype left = 0;
    for (const Body::Wire& wire : m_body.wires)
        left += int{wire.from.node >= 0} + int{wire.to.node >= 0} + (wire.converted ? 2 : 0);
    for (const QString& name : placement.all())
        left -= nodesWiredTo(*m_graph.node(name)).size();
    return left == 0;
}

Result<> confirmNode(const Graph& graph, const Body::Planned& planned, const Node& node) {
    for (const Body::Literal& literal : planned.literals) {
        const Pin* pin = pinAt(graph, {node.name, indexOfEnd(node.inputs, literal.pin)}, true);
        if (pin == nullptr || !holdsLiteral(*pin, literal.text))
            return fail(mistakeAt(planned, "did not take the value " + shortened(literal.text, 80) + '.'));
    }
    const QString result = node.outputs.empty() ? QString() : node.outputs[0].type.spelling();
    if (!planned.result.isEmpty() && result != planned.result)
        return fail(mistakeAt(planned, "gives " + result + ", not " + planned.result + '.'));
    return {};
}

} // namespace

Error mistakeAt(const Body::Planned& node, const QString& cause) {
    const QString line = node.line > 0 ? QString("Line %1: ").arg(node.line) : QString();
    return {line + node.id.section('|', -1) + ' ' + cause};
}

std::optional<PinAddress> nextAfter(const Graph& graph, const PinAddress& output) {
    return onlyLinkOf(graph, output, false);
}

PinAddress anchorOf(const Graph& graph, const PinAddress& start) {
    const auto next = nextAfter(graph, start);
    const Node* first = next ? graph.node(next->node) : nullptr;
    return first != nullptr && first->callsParent() ? PinAddress{first->name, firstExecPin(first->outputs)} : start;
}

QStringList nodesWiredTo(const Node& node) {
    QStringList names;
    for (const Pins* pins : {&node.inputs, &node.outputs})
        for (const Pin& pin : *pins)
            for (const PinAddress& link : pin.links)
                names += link.node;
    return names;
}

QSet<QString> nodesRunFrom(const Graph& graph, const PinAddress& output) {
    QSet<QString> reached;
    std::vector<const Node*> waiting;
    const auto reach = [&](const PinAddress& link, bool onlyIfPure) {
        const Node* node = graph.node(link.node);
        if (node != nullptr && (!onlyIfPure || node->isPure()) && !reached.contains(node->name)) {
            reached += node->name;
            waiting.push_back(node);
        }
    };
    if (const auto first = nextAfter(graph, output))
        reach(*first, false);
    while (!waiting.empty()) {
        const Node& node = *waiting.back();
        waiting.pop_back();
        for (const Pins* pins : {&node.inputs, &node.outputs})
            for (const Pin& pin : *pins)
                for (const PinAddress& link : pin.links)
                    if (pin.isExec() == (pins == &node.outputs))
                        reach(link, !pin.isExec());
    }
    return reached;
}

PinAddress addressOf(const Graph& graph, const PinAddress& start, const Logic& logic, const QStringList& names,
                     const Body::End& end, bool isInput) {
    if (end.node == Body::anchor)
        return anchorOf(graph, start);
    if (end.node == Body::existing)
        return logic.handMade.value_or(PinAddress{.index = -1});
    const QString name = end.node == Body::entry ? start.node : names.value(end.node);
    const Node* node = graph.node(name);
    return {name, node == nullptr ? -1 : indexOfEnd(isInput ? node->inputs : node->outputs, end.pin)};
}

std::optional<Placement> placementOf(const Graph& graph, const PinAddress& start, const Logic& logic) {
    if (!logic.body || logic.body->wires.empty()) {
        const auto first = logic.body ? std::nullopt : logic.handMade;
        return nextAfter(graph, anchorOf(graph, start)) == first ? std::optional(Placement()) : std::nullopt;
    }
    Follower follower(graph, start, logic, *logic.body);
    if (!follower.nameNodes())
        return std::nullopt;
    // A body that was never read back has no digest, and its pins' other values are not known.
    const bool isSame = follower.wrongWire() == nullptr && follower.hasNoOtherWire() &&
                        digestOfNodes(graph, follower.placement.names) == logic.body->digest;
    return isSame ? std::optional(follower.placement) : std::nullopt;
}

Result<Logic> confirmed(const Graph& graph, const PinAddress& start, Logic logic, const QStringList& names) {
    if (!logic.body)
        return logic;
    Body& body = *logic.body;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Node* node = graph.node(names[index]);
        if (node == nullptr)
            return fail(mistakeAt(body.nodes[index], "is not in the graph."));
        if (const auto sound = confirmNode(graph, body.nodes[index], *node); !sound)
            return fail(sound.error());
        body.nodes[index].position = node->position;
    }
    for (Body::Wire& wire : body.wires) {
        const auto link = onlyLinkOf(graph, addressOf(graph, start, logic, names, wire.to, true), true);
        const Node* source = link && !wire.isExec ? graph.node(link->node) : nullptr;
        wire.converted = source != nullptr && !names.contains(source->name) && isConversion(*source);
    }
    Follower follower(graph, start, logic, body);
    follower.placement.names = names;
    if (const Body::Wire* wire = follower.wrongWire()) {
        const int index = std::max(wire->from.node, wire->to.node);
        return fail(index < 0 ? Error{"The entry is not wired as planned."}
                              : mistakeAt(body.nodes[index], "is not wired as planned."));
    }
    if (!follower.hasNoOtherWire())
        return fail("The new nodes have a wire that was not planned.");
    body.digest = digestOfNodes(graph, names);
    body.names = names;
    return logic;
}

} // namespace callsheet::blueprints
