#include "core/blueprints/slots/entry_slots.h"

#include "core/base/text.h"
#include "core/blueprints/graph/ownership.h"
#include "core/blueprints/slots/member_slot.h"
#include "core/blueprints/slots/member_slots.h"
#include "core/blueprints/slots/records.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::blueprints {
namespace {

class FunctionSlot final : public MemberSlot {
public:
    using MemberSlot::MemberSlot;

    [[nodiscard]] QStringList tools() const override {
        return {"BlueprintTools.add_function_graph", "BlueprintTools.remove_function_graph"};
    }

private:
    Task<Result<bool>> exists() override {
        const auto graphs = co_await m_calls.graphs(m_target.path);
        co_return graphs.map(
            [&](const QStringList& all) { return all.contains(m_target.path + ':' + m_name, Qt::CaseInsensitive); });
    }
    Task<Written> add() override;
    Task<Written> remove() override { return m_calls.removeFunction(m_target.path, m_name); }
    Task<QString> reasonToStay(const Outline& outline) override {
        const Graph graph = outline.graph(m_name) != nullptr ? *outline.graph(m_name) : Graph();
        const bool isEmpty = std::ranges::all_of(graph.nodes(), [&](const Node& node) {
            const bool isEntry = &node == graph.functionEntry();
            const size_t pins = (isEntry ? node.outputs : node.inputs).size() - 1;
            return node.callsParent() || (node.name.startsWith("K2Node_Function") &&
                                          (m_description.contains("override") ||
                                           pins <= member(m_description, isEntry ? "inputs" : "outputs").size()));
        });
        const auto locals = co_await m_calls.variables(m_target.path, graph.path);
        QString reason = QObject::tr("%1 has nodes, pins or locals in it").arg(m_name);
        if (isEmpty && locals && locals->isEmpty())
            reason = co_await reasonInUse(outline);
        co_return reason;
    }
};

Task<Written> FunctionSlot::add() {
    Written written = co_await m_calls.addFunction(m_target.path, m_name);
    const QString graph = written.path;
    if (written.accepted() && graph.section(':', -1).compare(m_name, Qt::CaseInsensitive) != 0) {
        // The editor gives a name that is taken a number, and no record would cover that function.
        const QString given = graph.section(':', -1);
        co_await m_calls.removeFunction(m_target.path, given);
        written.message = QObject::tr("The name is taken by a member of the parent class.");
        co_return written;
    }
    const Json description = m_description;
    for (const bool isInput : {true, false})
        for (const Json& parameter : listOf(member(description, isInput ? "inputs" : "outputs"))) {
            const QString name = textAt(parameter, "name");
            const Type type = typeDescribedBy(parameter);
            if (written.accepted())
                written.add(co_await m_calls.addParameter(graph, name, type, isInput));
        }
    // A function that lacks a pin must not pass for the one that was asked for.
    if (written.delivery == Written::Delivery::Refused && !graph.isEmpty())
        co_await m_calls.removeFunction(m_target.path, m_name);
    if (!written.accepted() || member(description, "outputs").empty())
        co_return written;
    const auto made = co_await m_calls.graph(graph);
    const Node* entry = made ? made->functionEntry() : nullptr;
    if (entry == nullptr || made->nodes().size() != 2 || !nodesWiredTo(*entry).isEmpty())
        co_return written;
    const PinAddress start{entry->name, firstExecPin(entry->outputs)};
    const Node& result = made->nodes()[entry == made->nodes().data() ? 1 : 0];
    const PinAddress end{result.name, firstExecPin(result.inputs)};
    written.add(co_await m_calls.connect(graph, start, end));
    co_return written;
}

class EventSlot final : public MemberSlot {
public:
    using MemberSlot::MemberSlot;

    [[nodiscard]] QStringList tools() const override {
        return {"BlueprintTools.add_event", "BlueprintTools.delete_node"};
    }
    Task<changes::Reading> readBack() override {
        changes::Reading reading = co_await read();
        // A node that reads back under another name could not be found again, and no record would cover it.
        if (reading.hasValue() && reading.value.is_null() && !m_made.isEmpty())
            co_await m_calls.deleteNode(m_graph.path, m_made);
        co_return reading;
    }

private:
    Task<Result<bool>> exists() override {
        auto graph = co_await m_calls.graph(m_target.path + ':' + textAt(m_description, "graph"));
        if (!graph)
            co_return fail(graph.error());
        m_graph = std::move(*graph);
        m_start = entryNamed(m_graph, m_name).value_or(EntryPoint()).start;
        co_return !m_start.node.isEmpty();
    }
    Task<Written> add() override;
    Task<Written> bindToWidget(QString event);
    Task<Written> remove() override {
        const QString parentCall = anchorOf(m_graph, m_start).node;
        Written written = co_await m_calls.deleteNode(m_graph.path, m_start.node);
        if (parentCall != m_start.node && written.accepted())
            written.add(co_await m_calls.deleteNode(m_graph.path, parentCall));
        co_return written;
    }
    Task<QString> reasonToStay(const Outline& outline) override {
        const QString anchor = anchorOf(m_graph, m_start).node;
        QStringList wired = nodesWiredTo(*m_graph.node(m_start.node)) + nodesWiredTo(*m_graph.node(anchor));
        wired.removeIf([&](const QString& node) { return node == anchor || node == m_start.node; });
        QString reason = wired.isEmpty() ? QString() : QObject::tr("something is wired to %1").arg(m_name);
        if (reason.isEmpty() && m_start.node.contains("CustomEvent"))
            reason = co_await reasonInUse(outline);
        co_return reason;
    }

    /// As `exists` last read it.
    Graph m_graph;
    PinAddress m_start;
    /// The node that `add` made, unless the editor answered with one that was there.
    QString m_made;
};

/// No tool lists the events of a project's own widget, and a def's name does not say whether one starts with `On`.
Task<Written> EventSlot::bindToWidget(QString event) {
    const QString widget = textAt(m_description, "widget");
    const QString classPath = textAt(m_description, "class");
    Written written = co_await m_calls.addWidgetEvent(m_target.path, widget, classPath, event);
    if (written.delivery == Written::Delivery::Refused && !event.startsWith("On")) {
        event.prepend("On");
        written = co_await m_calls.addWidgetEvent(m_target.path, widget, classPath, event);
    }
    co_return written;
}

Task<Written> EventSlot::add() {
    const QPoint position(static_cast<int>(integerOf(member(m_description, "x"))),
                          static_cast<int>(integerOf(member(m_description, "y"))));
    const QString event = textAt(m_description, "event");
    const QString component = textAt(m_description, "component");
    const QString id = textAt(m_description, "node");
    Written written;
    if (!id.isEmpty())
        written = co_await m_calls.createNode(m_graph.path, id, QString(), position);
    else if (m_description.contains("widget"))
        written = co_await bindToWidget(event);
    else if (component.isEmpty())
        written = co_await m_calls.addEvent(m_target.path, event, position);
    else
        written = co_await m_calls.addComponentEvent(m_graph.path, component, event);
    if (const QString node = written.path.section('.', -1); m_graph.node(node) == nullptr)
        m_made = node;
    co_return written;
}

class ErasureSlot final : public changes::Slot {
public:
    ErasureSlot(level::LevelJob& job, const QString& blueprint, QString graph, QString name)
        : Slot(blueprintTarget(blueprint)), m_job(job), m_calls(job.editor.link), m_graph(std::move(graph)),
          m_name(std::move(name)) {}

    Task<changes::Reading> read() override {
        m_outline = co_await readOutline(m_job.editor, unreal::packageOf(m_target.path));
        co_return changes::Reading::of(m_outline.map([&](const Outline& outline) {
            const Graph* graph = outline.graph(m_graph);
            const auto entry = graph != nullptr ? entryNamed(*graph, m_name) : std::nullopt;
            return entry && (!keepsEntry(*graph, *entry) || nextAfter(*graph, anchorOf(*graph, entry->start)));
        }));
    }
    Task<Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override { return {"BlueprintTools.delete_node"}; }
    Task<QString> objection(const changes::Part& /*part*/, const Json& fresh, const Json& /*seen*/,
                            const Json& /*wanted*/) override {
        if (fresh != true)
            co_return m_name + " is no longer there.";
        co_return MemberUses(*m_outline).reasonToStay(m_name);
    }
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& /*before*/,
                                       const Json& /*wanted*/) const override {
        return {.label = QObject::tr("Removed %1 from %2").arg(m_name, m_target.label),
                .field = part.field,
                .packages = {unreal::packageOf(m_target.path)}};
    }
    [[nodiscard]] ChangeEnded judge(const changes::Part& /*part*/, const ChangeBegun& /*begun*/, const Written& written,
                                    const changes::Reading& reading) const override {
        if (!reading.hasValue())
            return {};
        return {.state = reading.value == false ? ChangeState::Applied : ChangeState::NotApplied,
                .note = shortened(written.message, 200)};
    }

private:
    /// No tool can make a construction script or a parent's call again, and a key's other exit may be in use.
    static bool keepsEntry(const Graph& graph, const EntryPoint& entry) {
        const Pins& outputs = graph.node(entry.start.node)->outputs;
        return entry.name == "ConstructionScript" ||
               (graph.functionEntry() == nullptr && anchorOf(graph, entry.start) != entry.start) ||
               std::ranges::any_of(outputs, [&](const Pin& pin) {
                   return pin.isExec() && !pin.links.empty() && &pin != &outputs[entry.start.index];
               });
    }

    level::LevelJob& m_job;
    BlueprintCalls m_calls;
    QString m_graph;
    QString m_name;
    Result<Outline> m_outline;
};

Task<Written> ErasureSlot::write(const Json& /*current*/, const Json& /*wanted*/) {
    const Graph graph = *m_outline->graph(m_graph);
    const EntryPoint entry = entryNamed(graph, m_name).value_or(EntryPoint());
    const bool keeps = keepsEntry(graph, entry);
    Written written;
    if (graph.functionEntry() != nullptr && !keeps) {
        written = co_await m_calls.removeFunction(m_target.path, m_graph);
        co_return written;
    }
    const PinAddress anchor = anchorOf(graph, entry.start);
    QSet<QString> doomed = nodesRunFrom(graph, anchor);
    for (const EntryPoint& other : entriesOf(graph))
        if (other.start != entry.start)
            doomed -= nodesRunFrom(graph, other.start);
    if (const auto first = nextAfter(graph, anchor); first && !doomed.contains(first->node))
        written = co_await m_calls.disconnect(graph.path, anchor, *first);
    if (!keeps)
        doomed += entry.start.node;
    for (const QString& node : std::as_const(doomed))
        written.add(co_await m_calls.deleteNode(graph.path, node));
    co_return written;
}

} // namespace

changes::Edit functionEdit(level::LevelJob& job, const QString& blueprint, const QString& name, const Json& before,
                           const Json& after) {
    return partEdit(std::make_shared<FunctionSlot>(job, blueprint, name, before.is_null() ? after : before), "function",
                    name, before, after);
}

changes::Edit eventEdit(level::LevelJob& job, const QString& blueprint, const QString& name, const Json& before,
                        const Json& after) {
    return partEdit(std::make_shared<EventSlot>(job, blueprint, name, before.is_null() ? after : before), "event", name,
                    before, after);
}

changes::Edit erasureEdit(level::LevelJob& job, const QString& blueprint, const QString& graph, const QString& name) {
    changes::Edit edit =
        partEdit(std::make_shared<ErasureSlot>(job, blueprint, graph, name), "logic", name, true, false);
    edit.details.clear();
    return edit;
}

} // namespace callsheet::blueprints
