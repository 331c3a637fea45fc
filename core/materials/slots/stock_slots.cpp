#include "core/materials/slots/stock_slots.h"

#include "core/base/text.h"

#include <QObject>

namespace callsheet::materials {

using changes::Reading;
using changes::Written;

changes::Edit WireSlot::edit(GraphPtr graph, const QString& node, const QString& pin, const QStringList& likely) {
    const QString name = shortNodeName(node);
    changes::Edit edit = partEdit(std::make_shared<WireSlot>(std::move(graph), node, pin, likely),
                                  node.isEmpty() ? pin : name + '.' + (pin == "None" ? "input" : pin), "wire", name);
    edit.details["pin"] = pin;
    return edit;
}

WireSlot::WireSlot(GraphPtr graph, QString node, QString pin, QStringList likely)
    : Slot(materialTarget(graph->calls.material())), m_graph(std::move(graph)), m_node(std::move(node)),
      m_pin(std::move(pin)), m_likely(std::move(likely)) {}

QStringList WireSlot::tools() const {
    if (m_node.isEmpty())
        return {"MaterialTools.connect_to_output", "MaterialTools.disconnect_from_output"};
    return {"MaterialTools.connect_expressions", "MaterialTools.disconnect_expressions"};
}

Task<Reading> WireSlot::read() {
    if (const Output* output = Output::named(m_pin); m_node.isEmpty() && output != nullptr) {
        const Wire wire = co_await m_graph->wireInto(*output);
        co_return readingOf(*m_graph, wire.text());
    }
    const auto inputs = co_await m_graph->calls.inputs(m_node);
    if (!inputs)
        co_return Reading::of(Result<Json>(fail(inputs.error())));
    const auto input = std::ranges::find(*inputs, m_pin, &Input::pin);
    if (input == inputs->end())
        co_return Reading{.gap = Reading::Gap::Gone};
    const Wire wire = co_await m_graph->normalised(input->wire);
    if (!mayBeMisnamed(*inputs, input - inputs->begin()))
        co_return readingOf(*m_graph, wire.text());
    for (const QString& likely : std::as_const(m_likely))
        if (Wire::fromText(likely).node == wire.node)
            co_return readingOf(*m_graph, likely);
    co_return Reading{.gap = Reading::Gap::Refused, .message = "The editor does not tell which output is wired in."};
}

Task<QString> WireSlot::objection(const changes::Part& part, const Json& fresh, const Json& seen, const Json& wanted) {
    if (const Wire source = Wire::fromText(textOf(wanted)); source.isWired()) {
        const auto nodes = co_await m_graph->calls.nodes();
        if (nodes && !nodes->contains(source.node))
            co_return QObject::tr("%1 no longer exists").arg(shortNodeName(source.node));
    }
    QString reason = co_await Slot::objection(part, fresh, seen, wanted);
    co_return reason;
}

Task<Written> WireSlot::write(const Json& /*current*/, const Json& wanted) {
    const Wire source = Wire::fromText(textOf(wanted));
    m_likely.prepend(textOf(wanted));
    Written written;
    if (const Output* output = Output::named(m_pin); m_node.isEmpty() && output != nullptr)
        written = co_await m_graph->calls.connectOutput(source, output->property);
    else
        written = co_await m_graph->calls.connect(source, m_node, m_pin);
    co_return written;
}

NewNodeSlot::NewNodeSlot(GraphPtr graph, QStringList nodesBefore)
    : Slot(materialTarget(graph->calls.material())), m_graph(std::move(graph)), m_nodesBefore(std::move(nodesBefore)) {}

Task<Reading> NewNodeSlot::read() {
    auto nodes = co_await m_graph->calls.nodes();
    if (nodes)
        nodes->removeIf([this](const QString& node) { return m_nodesBefore.contains(node); });
    co_return Reading::of(nodes);
}

ChangeEnded NewNodeSlot::judge(const changes::Part& /*part*/, const ChangeBegun& /*begun*/, const Written& written,
                               const Reading& reading) const {
    const QString node = written.path.section(':', 1);
    if (textsOf(reading.value).contains(node))
        return {.state = ChangeState::Applied, .after = kindOfNode(node), .details = {{"node", shortNodeName(node)}}};
    if (reading.hasValue() && reading.value.empty())
        return {.state = ChangeState::NotApplied, .note = shortened(written.message, 200)};
    return {};
}

} // namespace callsheet::materials
