#include "core/blueprints/stock/graph_slots.h"

#include "core/base/text.h"
#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/graph/ownership.h"
#include <QObject>

namespace callsheet::blueprints {
namespace {

using changes::Reading;
using CallKind = GraphCall::Kind;

QString nodeInWords(const Graph& graph, const QString& name) {
    const Node* node = graph.node(name);
    return node != nullptr ? titleOf(node->typeId) : name;
}

/// The node at the far end of the first of these wires, as seen from the pin that can hold only one. Null if none is.
Json wireInWords(const Graph& graph, const GraphFacts& facts, const GraphFact& place) {
    const auto wire = std::ranges::find_if(facts, [&](const GraphFact& fact) { return fact.sharesPlaceWith(place); });
    return wire == facts.end() ? Json() : Json(nodeInWords(graph, wire->isExec ? wire->toNode : wire->node));
}

ChangeBegun callInWords(const GraphCall& call, const Graph& graph, const GraphPatch& patch) {
    ChangeBegun begun{.object = call.graph + '.' + call.input.node};
    const QString title = call.kind == CallKind::Create ? titleOf(call.id) : nodeInWords(graph, call.input.node);
    const char* part = "node";
    if (call.kind == CallKind::Create || call.kind == CallKind::Delete) {
        begun.field = title + " node";
        (call.kind == CallKind::Create ? begun.wanted : begun.before) = "in " + graph.name();
        if (call.kind == CallKind::Create)
            begun.object += QString("%1,%2").arg(call.position.x()).arg(call.position.y());
    } else if (const Node& to = *graph.node(call.input.node); call.kind == CallKind::SetValue) {
        part = "pin";
        begun.field = title + ' ' + to.inputs[call.input.index].name;
        begun.before = to.inputs[call.input.index].value;
        begun.wanted = call.value;
    } else {
        part = "wire";
        const GraphFact wire = wireFact(*graph.node(call.output.node), call.output.index, to, call.input.index);
        begun.field = "wire into " + title + ' ' + wire.toPin;
        if (wire.isExec) {
            begun.field = "wire after " + nodeInWords(graph, wire.node) + (wire.pin == "then" ? "" : ' ' + wire.pin);
            begun.object = call.graph + '.' + wire.node;
        }
        begun.before = wireInWords(graph, patch.removed, wire);
        begun.wanted = wireInWords(graph, patch.added, wire);
    }
    begun.details["blueprint"] = {{"part", part}, {"name", title}};
    return begun;
}

/// The nodes that a patch is about, and their wires and values. The slot's value is null: it keeps what it read.
class GraphSlot : public changes::Slot {
public:
    GraphSlot(changes::Job& job, RecordedGraphCall recorded, ChangeBegun words)
        : Slot({recorded.call.blueprint(), classNameIn(recorded.call.blueprint()), "Blueprint"}), m_job(job),
          m_call(std::move(recorded.call)), m_patch(std::move(recorded.patch)), m_mayBeHalfDone(recorded.mayBeHalfDone),
          m_words(std::move(words)) {}

    Task<Reading> read() final { return readInto(m_before, std::nullopt); }
    Task<Reading> readBack() final { return readInto(m_after, m_before.names); }
    Task<QString> objection(const changes::Part& /*part*/, const Json& /*fresh*/, const Json& /*seen*/,
                            const Json& /*wanted*/) override {
        co_return m_patch.obstacleIn(m_before.factsOf(watched()), m_mayBeHalfDone);
    }
    [[nodiscard]] ChangeBegun describe(const changes::Part& /*part*/, const Json& /*before*/,
                                       const Json& /*wanted*/) const final {
        constexpr qsizetype mostRecorded = 1000;
        ChangeBegun begun = m_words;
        begun.kind = ChangeKind::Modified;
        begun.label = m_target.label;
        begun.path = m_target.path;
        begun.className = m_target.className;
        if (makesNode())
            begun.details[knownNodesKey] = m_before.names.size() > mostRecorded ? Json() : Json(m_before.names);
        return begun;
    }

protected:
    [[nodiscard]] virtual bool makesNode() const = 0;
    [[nodiscard]] QStringList watched() const { return m_call.nodes() + m_patch.nodes(); }
    Task<Reading> readInto(GraphPart& part, std::optional<QStringList> known) {
        auto read = co_await readGraphPart(m_job.editor.link, m_call.graph, watched(), std::move(known));
        if (!read)
            co_return Reading::of(Result<Json>(fail(read.error())));
        part = std::move(*read);
        co_return Reading();
    }

    changes::Job& m_job;
    GraphCall m_call;
    /// In the direction of this write.
    GraphPatch m_patch;
    bool m_mayBeHalfDone;
    ChangeBegun m_words;
    GraphPart m_before;
    GraphPart m_after;
};

/// Makes the call, for the first time or again, and finds out what it did.
class GraphCallSlot final : public GraphSlot {
public:
    using GraphSlot::GraphSlot;

    [[nodiscard]] QStringList tools() const override { return {m_call.tool()}; }
    Task<QString> objection(const changes::Part& part, const Json& fresh, const Json& seen,
                            const Json& wanted) override {
        QString reason = co_await GraphSlot::objection(part, fresh, seen, wanted);
        // The call names its pins by their indexes.
        if (reason.isEmpty() &&
            (!m_call.fits(m_before.graph) || !without(m_call.effectOn(m_before).removed, m_patch.removed).empty()))
            reason = QObject::tr("its wires have been changed since");
        co_return reason;
    }
    Task<Written> write(const Json& /*current*/, const Json& /*wanted*/) override {
        return m_call.send(m_job.editor.link);
    }
    [[nodiscard]] ChangeEnded judge(const changes::Part& /*part*/, const ChangeBegun& begun, const Written& written,
                                    const Reading& reading) const override {
        if (!reading.hasValue())
            return {};
        const QStringList made = nodesMade(written.path.section('.', -1));
        const GraphPatch done = GraphPatch::between(m_before.factsOf(watched()), m_after.factsOf(watched() + made));
        // The editor answers an event that the graph has already, and the calls that follow can use it.
        if (done.isEmpty() && written.accepted() && makesNode())
            return {.state = ChangeState::Applied, .after = "there already", .details = {{graphPatchKey, done.json()}}};
        if (done.isEmpty())
            return {.state = ChangeState::NotApplied,
                    .after = begun.before,
                    .note =
                        written.accepted() ? QObject::tr("The graph is as it was.") : shortened(written.message, 200)};

        ChangeEnded ended{
            .state = ChangeState::Applied, .after = begun.wanted, .details = {{graphPatchKey, done.json()}}};
        if (m_call.kind == CallKind::SetValue && m_call.fits(m_after.graph))
            ended.after = m_after.graph.node(m_call.input.node)->inputs[m_call.input.index].value;
        if (!written.accepted())
            ended = {.state = ChangeState::NotApplied,
                     .after = ended.after,
                     .note = shortened(written.message, 200),
                     .partly = true,
                     .details = ended.details};
        const QStringList earlier = nodesStated(m_patch.added);
        for (qsizetype index = 0; index < std::min(earlier.size(), made.size()); ++index)
            ended.details[remadeNodesKey][earlier[index].toStdString()] = made[index];
        return ended;
    }

private:
    [[nodiscard]] bool makesNode() const override { return m_call.kind == CallKind::Create; }
    /// The node that the editor answered if it is new, and then any that came wired to it or to the call's own: a
    /// conversion, or the event of an Assign node.
    [[nodiscard]] QStringList nodesMade(const QString& answered) const {
        const QStringList own = m_call.nodes() << answered;
        QStringList made;
        for (const Node& node : m_after.graph.nodes()) {
            const auto isOwn = [&](const QString& name) { return own.contains(name); };
            if (!m_before.names.contains(node.name) &&
                (node.name == answered || std::ranges::any_of(nodesWiredTo(node), isOwn)))
                made.insert(node.name == answered ? 0 : made.size(), node.name);
        }
        return made;
    }
};

/// Takes a call back, step by step from whatever part of that is done already.
class GraphUndoSlot final : public GraphSlot {
public:
    using GraphSlot::GraphSlot;

    [[nodiscard]] QStringList tools() const override {
        QStringList names;
        const auto need = [&](const GraphFacts& facts, GraphFact::Kind kind, const char* tool) {
            if (std::ranges::count(facts, kind, &GraphFact::kind) > 0)
                names += QString("BlueprintTools.") + tool;
        };
        need(m_patch.removed, GraphFact::Kind::Node, "delete_node");
        need(m_patch.removed, GraphFact::Kind::Wire, "break_pins");
        need(m_patch.added, GraphFact::Kind::Node, "create_node");
        need(m_patch.added, GraphFact::Kind::Wire, "connect_pins");
        need(m_patch.added, GraphFact::Kind::Value, "set_pin_value");
        return names;
    }
    Task<Written> write(const Json& /*current*/, const Json& /*wanted*/) override {
        keepOtherValues();
        Written written;
        co_await writeNodes(written);
        // A value may give a node the pins for its wires, and a wire may give a pin the type for its value.
        for (const GraphFact::Kind kind : kindsInOrder)
            co_await writeFacts(kind, written);
        co_return written;
    }
    [[nodiscard]] ChangeEnded judge(const changes::Part& /*part*/, const ChangeBegun& begun, const Written& written,
                                    const Reading& reading) const override {
        ChangeEnded ended{.details = m_remade.is_null() ? Json() : Json{{remadeNodesKey, m_remade}}};
        if (!reading.hasValue())
            return ended;
        const GraphFacts now = m_after.factsOf(watched());
        const bool done = m_patch.isDoneIn(now);
        ended.state = done ? ChangeState::Applied : ChangeState::NotApplied;
        ended.after = done ? begun.wanted : begun.before;
        ended.partly = !done && (m_mayBeHalfDone || !GraphPatch::between(m_before.factsOf(watched()), now).isEmpty());
        if (!done)
            ended.note = (QObject::tr("The graph did not come back as it was.") + ' ' + shortened(written.message, 200))
                             .trimmed();
        return ended;
    }

private:
    static constexpr std::array kindsInOrder{GraphFact::Kind::Value, GraphFact::Kind::Wire, GraphFact::Kind::Value};

    [[nodiscard]] bool makesNode() const override {
        return !nodesStated(without(m_patch.added, m_before.factsOf(watched()))).isEmpty();
    }

    /// An operator forgets its values with its last wire, so those that the patch is not about become part of it.
    void keepOtherValues() {
        const QStringList own = nodesStated(m_patch.removed) + nodesStated(m_patch.added);
        for (const GraphFact& fact : without(m_before.factsOf(watched()), m_patch.removed))
            if (fact.kind == GraphFact::Kind::Value && !own.contains(fact.node) && !isReplaced(fact))
                m_patch.added.push_back(fact);
    }
    [[nodiscard]] bool isReplaced(const GraphFact& fact) const {
        return std::ranges::any_of(m_patch.added, [&](const GraphFact& goal) { return goal.sharesPlaceWith(fact); });
    }

    /// Takes away the patch's nodes and wires, and makes the node that was deleted.
    Task<> writeNodes(Written& written) {
        BlueprintCalls calls(m_job.editor.link);
        const GraphFacts now = m_before.factsOf(watched());
        const QStringList going = nodesStated(m_patch.removed);
        for (const GraphFact& fact : std::as_const(m_patch.removed)) {
            const GraphCall wire = callFor(CallKind::Break, fact, m_before.graph);
            Written one;
            if (fact.kind == GraphFact::Kind::Node && holds(now, fact))
                one = co_await calls.deleteNode(m_call.graph, fact.node);
            else if (fact.kind == GraphFact::Kind::Wire && holds(now, fact) && !going.contains(fact.node) &&
                     !going.contains(fact.toNode) && !isReplaced(fact))
                one = co_await wire.send(m_job.editor.link);
            written.add(one);
        }
        if (!makesNode())
            co_return;
        const Written made = co_await calls.createNode(m_call.graph, m_call.id, m_call.declaringClass, m_call.position);
        written.add(made);
        if (const QString name = made.path.section('.', -1); made.accepted() && !name.isEmpty()) {
            m_remade[m_call.input.node.toStdString()] = name;
            m_patch.rename(std::exchange(m_call.input.node, name), name);
        }
    }

    /// Makes those of the patch's values or wires that are missing.
    Task<> writeFacts(GraphFact::Kind kind, Written& written) {
        if (std::ranges::count(m_patch.added, kind, &GraphFact::kind) == 0)
            co_return;
        GraphPart part;
        co_await readInto(part, std::nullopt);
        const GraphFacts missing = without(m_patch.added, part.factsOf(watched()));
        for (const GraphFact& fact : missing) {
            const GraphCall call =
                callFor(kind == GraphFact::Kind::Wire ? CallKind::Connect : CallKind::SetValue, fact, part.graph);
            if (fact.kind != kind || !call.fits(part.graph))
                continue;
            const Written one = co_await call.send(m_job.editor.link);
            written.add(one);
        }
    }

    [[nodiscard]] GraphCall callFor(CallKind kind, const GraphFact& fact, const Graph& graph) const {
        const auto addressOf = [&](const QString& name, const QString& pin, Pins Node::* side) {
            const Node* node = graph.node(name);
            return PinAddress{name, node != nullptr ? indexOfPin(node->*side, pin) : -1};
        };
        GraphCall call{.kind = kind, .graph = m_call.graph, .value = fact.text};
        if (kind == CallKind::SetValue) {
            call.input = addressOf(fact.node, fact.pin, &Node::inputs);
        } else {
            call.output = addressOf(fact.node, fact.pin, &Node::outputs);
            call.input = addressOf(fact.toNode, fact.toPin, &Node::inputs);
        }
        return call;
    }

    Json m_remade;
};

} // namespace

changes::Edit graphCallEdit(changes::Job& job, const GraphCall& call, const GraphPart& part) {
    const GraphPatch patch = call.effectOn(part);
    ChangeBegun words = callInWords(call, part.graph, patch);
    words.details[graphCallKey] = call.json();
    words.details[graphPatchKey] = patch.json();
    const auto slot = std::make_shared<GraphCallSlot>(job, RecordedGraphCall{.call = call, .patch = patch}, words);
    changes::Edit edit{.slot = slot};
    if (!patch.isEmpty() || call.kind == CallKind::Create)
        edit.parts.push_back({.field = words.field});
    return edit;
}

changes::Edit graphReplayEdit(changes::Job& job, RecordedGraphCall recorded, bool redoing) {
    const Change& change = recorded.change;
    ChangeBegun words{.object = change.begun->object,
                      .field = change.field,
                      .before = redoing ? change.before : change.after,
                      .wanted = redoing ? change.after : change.before,
                      .details = {{"blueprint", member(change.begun->details, "blueprint")}}};
    changes::Edit edit{.parts = {{.field = change.field, .change = change.number}}};
    if (redoing) {
        edit.slot = std::make_shared<GraphCallSlot>(job, std::move(recorded), std::move(words));
    } else {
        recorded.patch = recorded.patch.inverse();
        edit.slot = std::make_shared<GraphUndoSlot>(job, std::move(recorded), std::move(words));
    }
    return edit;
}

} // namespace callsheet::blueprints
