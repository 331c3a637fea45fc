#include "core/blueprints/slots/body_builder.h"

#include "core/base/text.h"
#include "core/blueprints/graph/outline.h"
#include "core/blueprints/graph/ownership.h"

namespace callsheet::blueprints {

Result<> BodyBuilder::note(const Written& written, const Body::Planned& node, const QString& failure) {
    m_written.add(written);
    if (written.accepted())
        return {};
    return fail(mistakeAt(node, failure + ' ' + shortened(written.message, 300)));
}

Task<Result<std::pair<QString, bool>>> BodyBuilder::findOwnId(const Body::Planned& node) {
    const QString title = node.id.section('|', -1);
    const QString category = node.id.section('|', 0, 0) + '|';
    const bool isVariable = category == "Variables|";
    // One search finds most members. A function with a category of its own needs another.
    QStringList filters(title);
    if (isVariable || category == "CallFunction|")
        filters = QStringList{category, folded(title)};
    for (const QString& filter : std::as_const(filters)) {
        if (!m_searches.contains(m_graph.path + filter)) {
            const auto found = co_await m_calls.nodeTypes(m_graph.path, filter);
            m_searches[m_graph.path + filter] = found.value_or(QStringList());
        }
        QStringList ids = m_searches[m_graph.path + filter];
        ids.removeIf([&](const QString& id) {
            if (isVariable)
                return !id.startsWith(category) || !titleOf(id).startsWith(title.left(3)) ||
                       !namesVariable(titleOf(id), title.mid(3));
            return id.startsWith("Class|") || folded(titleOf(id)) != folded(title);
        });
        std::ranges::stable_partition(ids, [](const QString& id) { return id.contains("|Default|"); });
        if (!ids.isEmpty())
            co_return std::pair(ids.first(), ids.count(ids.first()) > 1 && filters.size() > 1);
    }
    co_return fail(mistakeAt(node, "is not in the palette of " + m_graph.name() + '.'));
}

Task<Result<>> BodyBuilder::makeNode(const Body::Planned& node) {
    QString id = node.id;
    QString declaringClass = node.declaringClass;
    if (node.isOwnMember) {
        const auto own = co_await findOwnId(node);
        if (!own)
            co_return fail(own.error());
        id = own->first;
        declaringClass = own->second ? m_graph.path.section(':', 0, 0) + "_C" : QString();
    }
    const Written made = co_await m_calls.createNode(m_graph.path, id, declaringClass, node.position);
    Result<> result = note(made, node, "could not be made in " + m_graph.name() + '.');
    const QString name = made.path.section('.', -1);
    if (result && (name.isEmpty() || m_graph.node(name) != nullptr))
        result = fail(mistakeAt(node, "was answered with no new node."));
    if (result)
        m_names += name;
    for (int added = 0; result && added < node.addedPins; ++added) {
        const Written grown = co_await m_calls.addPin(m_graph.path, name);
        result = note(grown, node, "takes no more pins.");
    }
    co_return result;
}

Task<Result<>> BodyBuilder::readPins() {
    const auto read = co_await m_calls.nodes(m_graph.path, m_names);
    if (!read)
        co_return fail(read.error());
    for (const Node& node : read->nodes())
        m_graph.put(node);
    co_return Result<>();
}

Task<Result<>> BodyBuilder::setValues(bool classes) {
    Result<> result;
    bool hasSet = false;
    for (int index = 0; index < m_names.size(); ++index) {
        const Body::Planned& node = m_body.nodes[index];
        for (const Body::Literal& literal : node.literals) {
            if (literal.isClass != classes || !result)
                continue;
            const PinAddress pin = addressOf(m_graph, m_start, m_logic, m_names, Body::End{index, literal.pin}, true);
            if (pin.index < 0)
                co_return fail(mistakeAt(node, "has no pin " + literal.pin + '.'));
            const Pin& known = m_graph.node(pin.node)->inputs[pin.index];
            if (known.value == literal.text && known.type.kind != Type::Kind::Wildcard)
                continue;
            const Written set = co_await m_calls.setValue(m_graph.path, pin, literal.text);
            result = note(set, node, "did not take the value " + shortened(literal.text, 80) + '.');
            hasSet = true;
        }
    }
    if (result && classes && hasSet)
        result = co_await readPins();
    co_return result;
}

Task<Result<>> BodyBuilder::connect(const Body::Wire& wire) {
    const int index = wire.to.node >= 0 ? wire.to.node : wire.from.node;
    const Body::Planned node = index >= 0 ? m_body.nodes[index] : Body::Planned{.id = "existing()"};
    const PinAddress output = addressOf(m_graph, m_start, m_logic, m_names, wire.from, false);
    const PinAddress input = addressOf(m_graph, m_start, m_logic, m_names, wire.to, true);
    if (output.index < 0 || input.index < 0)
        co_return fail(mistakeAt(
            node, "needs a pin that the editor did not make: " + (input.index < 0 ? wire.to : wire.from).pin + '.'));
    const Written wired = co_await m_calls.connect(m_graph.path, output, input);
    co_return note(wired, node, "could not be wired.");
}

Task<Result<>> BodyBuilder::build() {
    Result<> result;
    for (const Body::Planned& node : m_body.nodes)
        if (result)
            result = co_await makeNode(node);
    if (result)
        result = co_await readPins();
    if (result)
        result = co_await setValues(true);
    for (const Body::Wire& wire : m_body.wires)
        if (result && wire.from.node != Body::anchor)
            result = co_await connect(wire);
    if (result)
        result = co_await setValues(false);
    for (const Body::Wire& wire : m_body.wires)
        if (result && wire.from.node == Body::anchor)
            result = co_await connect(wire);
    co_return result;
}

} // namespace callsheet::blueprints
