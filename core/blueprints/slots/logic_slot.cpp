#include "core/blueprints/slots/logic_slot.h"

#include "core/blueprints/graph/layout.h"
#include "core/blueprints/reading/printer.h"
#include "core/blueprints/slots/body_builder.h"
#include "core/blueprints/slots/records.h"

namespace callsheet::blueprints {
namespace {

qsizetype nodeCountOf(const Logic& logic) {
    return logic.body ? std::ssize(logic.body->nodes) : 0;
}

/// The places that were recorded for each write to this entry since it was last known to be whole.
std::vector<QPoint> spotsOfCutOffWrites(const Journal& journal, const QString& blueprint, const QString& field) {
    std::set<int> unfinished;
    for (const Change& change : journal.changes().all())
        if (change.path == blueprint && change.field == field && change.state != ChangeState::Reverted &&
            (change.wasNeverReadBack() || change.replayWasCutOff() || change.ended->partly))
            unfinished.insert(change.number);
    std::vector<QPoint> spots;
    for (const EntryPtr& entry : unfinished.empty() ? EntrySpan() : EntrySpan(journal.entries()))
        if (const auto* begun = entry->as<ChangeBegun>(); begun != nullptr && unfinished.contains(begun->change))
            for (const Json& spot : listOf(member(begun->details, "spots")))
                spots.emplace_back(integerOf(member(spot, "x")), integerOf(member(spot, "y")));
    return spots;
}

} // namespace

changes::Edit LogicSlot::editFor(level::LevelJob& job, const QString& blueprint, Rewrite rewrite,
                                 const Outline* outline) {
    changes::Edit edit = partEdit(nullptr, "logic", rewrite.entry, rewrite.fromText, rewrite.toText);
    edit.details["blueprint"].update(
        {{"graph", rewrite.graph}, {"added", nodeCountOf(rewrite.to)}, {"removed", nodeCountOf(rewrite.from)}});
    edit.slot = std::make_shared<LogicSlot>(job, blueprint, std::move(rewrite), outline);
    return edit;
}

LogicSlot::Rewrite LogicSlot::rewriteOf(const Change& change, changes::Purpose purpose) {
    const Json& details = change.begun->details;
    const bool wasBuilt = change.ended && change.ended->details.contains("built");
    Rewrite rewrite{.graph = textAt(partDetailsOf(change), "graph"),
                    .entry = textAt(partDetailsOf(change), "name"),
                    .from = Logic::from(member(details, "old")),
                    .to = Logic::from(wasBuilt ? change.ended->details["built"] : member(details, "new")),
                    .fromText = textOf(change.before),
                    .toText = textOf(wasBuilt ? change.after : change.begun->wanted)};
    if (purpose == changes::Purpose::Revert) {
        std::swap(rewrite.from, rewrite.to);
        std::swap(rewrite.fromText, rewrite.toText);
    }
    return rewrite;
}

LogicSlot::LogicSlot(level::LevelJob& job, const QString& blueprint, Rewrite rewrite, const Outline* outline)
    : Slot(blueprintTarget(blueprint)), m_calls(job.editor.link), m_rewrite(std::move(rewrite)), m_outline(outline),
      m_spots(spotsOfCutOffWrites(job.context().journal, blueprint, m_rewrite.entry + " logic")),
      m_graph(blueprint + ':' + m_rewrite.graph) {}

QStringList LogicSlot::tools() const {
    return {"BlueprintTools.create_node", "BlueprintTools.connect_pins", "BlueprintTools.break_pins",
            "BlueprintTools.set_pin_value", "BlueprintTools.delete_node"};
}

QStringList LogicSlot::straysAmong(const QSet<QString>& spared) const {
    QStringList strays;
    for (const Node& node : m_graph.nodes())
        if (!node.isEntry() && !spared.contains(node.name) && std::ranges::count(m_spots, node.position) > 0)
            strays += node.name;
    QStringList conversions;
    for (const Node& node : m_graph.nodes())
        if (!strays.isEmpty() && isConversion(node) && strays.contains(node.outputs[0].links[0].node) &&
            !strays.contains(node.name))
            conversions += node.name;
    // A conversion is known only by its wire to a node, and so must be deleted before that node.
    return conversions + strays;
}

void LogicSlot::assess() {
    m_rewrite.from.findKeptNode(m_graph);
    m_rewrite.to.findKeptNode(m_graph);
    const auto from = placementOf(m_graph, m_start, m_rewrite.from);
    auto to = placementOf(m_graph, m_start, m_rewrite.to);
    // Hand-made nodes that happen to do the same must not come to pass for Callsheet's.
    if (from && !m_rewrite.from.body && to && !to->names.isEmpty())
        to.reset();
    QSet<QString> spared;
    for (const QString& name : to.value_or(Placement()).all())
        spared += name;
    QStringList foreign{m_start.node, anchorOf(m_graph, m_start).node};
    for (const EntryPoint& other : m_spots.empty() ? std::vector<EntryPoint>() : entriesOf(m_graph))
        if (other.start != m_start)
            spared += nodesRunFrom(m_graph, other.start);
    for (const Logic* logic : {&m_rewrite.from, &m_rewrite.to})
        if (logic->handMade) {
            foreign += logic->handMade->node;
            spared += logic->handMade->node;
        }
    const QStringList strays = straysAmong(spared);
    m_goalIsBuilt = to.has_value();
    m_leaving = strays + (from && !to ? from->conversions + from->names : QStringList());
    m_leaving.removeDuplicates();

    const auto isOurs = [&](const QString& name) { return m_leaving.contains(name) || foreign.contains(name); };
    const auto first = nextAfter(m_graph, anchorOf(m_graph, m_start));
    const bool isExplained = (from || to || (!m_spots.empty() && (!first || isOurs(first->node)))) &&
                             std::ranges::all_of(strays, [&](const QString& name) {
                                 return std::ranges::all_of(nodesWiredTo(*m_graph.node(name)), isOurs);
                             });
    const bool canReach = !m_rewrite.to.handMade || m_graph.node(m_rewrite.to.handMade->node) != nullptr;
    if (!isExplained || !canReach)
        m_standing = Standing::ChangedByHand;
    else if (!strays.isEmpty() || (!from && !to))
        m_standing = Standing::PartWay;
    else
        m_standing = to ? Standing::AtGoal : Standing::AtStart;
}

Task<Result<>> LogicSlot::rereadGraph() {
    auto graph = co_await m_calls.graph(m_graph.path);
    if (!graph)
        co_return fail(graph.error());
    m_graph = std::move(*graph);
    m_isGraphCurrent = true;
    const auto entry = entryNamed(m_graph, m_rewrite.entry);
    if (!entry)
        co_return fail(m_rewrite.entry + " is no longer there.");
    m_start = entry->start;
    co_return Result<>();
}

Task<Result<>> LogicSlot::rereadNodes(QStringList names) {
    while (!names.isEmpty()) {
        const auto read = co_await m_calls.nodes(m_graph.path, std::exchange(names, QStringList()));
        if (!read)
            co_return fail(read.error());
        for (const Node& node : read->nodes()) {
            m_graph.put(node);
            names += nodesWiredTo(node);
        }
        names.removeIf([&](const QString& name) { return m_graph.node(name) != nullptr; });
        names.removeDuplicates();
    }
    m_isGraphCurrent = true;
    co_return Result<>();
}

Task<changes::Reading> LogicSlot::read() {
    m_isGraphCurrent = false;
    changes::Reading reading = co_await readBack();
    // New nodes keep clear of all that the graph holds at the last moment.
    if (reading.hasValue() && m_outline != nullptr && m_rewrite.to.body)
        layOut(*m_rewrite.to.body, m_graph, anchorOf(m_graph, m_start).node, m_leaving);
    co_return reading;
}

Task<changes::Reading> LogicSlot::readBack() {
    Result<> read;
    if (!m_isGraphCurrent)
        read = co_await rereadGraph();
    if (read)
        assess();
    if (read && m_standing == Standing::AtGoal && m_outline != nullptr)
        m_rewrite.toText = printEntry(*m_outline, m_graph, EntryPoint{m_rewrite.entry, m_start});
    co_return changes::Reading::of(
        read.map([&] { return m_standing == Standing::AtGoal ? m_rewrite.toText : m_rewrite.fromText; }));
}

Task<QString> LogicSlot::objection(const changes::Part& /*part*/, const Json& /*fresh*/, const Json& /*seen*/,
                                   const Json& /*wanted*/) {
    co_return m_standing == Standing::ChangedByHand
        ? QObject::tr("its %1 has been changed by hand since").arg(m_rewrite.entry)
        : QString();
}

ChangeBegun LogicSlot::describe(const changes::Part& part, const Json& before, const Json& wanted) const {
    ChangeBegun begun = Slot::describe(part, before, wanted);
    const auto addSpot = [&](QPoint spot) { begun.details["spots"].push_back({{"x", spot.x()}, {"y", spot.y()}}); };
    for (const Body::Planned& node : m_rewrite.to.body.value_or(Body()).nodes)
        addSpot(node.position);
    for (const QString& name : m_leaving)
        addSpot(m_graph.node(name)->position);
    if (part.change == 0) {
        begun.details["old"] = m_rewrite.from.toJson();
        begun.details["new"] = m_rewrite.to.toJson();
    }
    return begun;
}

Task<Written> LogicSlot::rewire(std::optional<PinAddress> first) {
    const PinAddress anchor = anchorOf(m_graph, m_start);
    const std::optional<PinAddress> now = nextAfter(m_graph, anchor);
    Written written;
    if (first && first != now)
        written = co_await m_calls.connect(m_graph.path, anchor, *first);
    else if (!first && now)
        written = co_await m_calls.disconnect(m_graph.path, anchor, *now);
    m_isGraphCurrent = m_isGraphCurrent && !written.sent();
    co_return written;
}

Task<Written> LogicSlot::deleteNodes(QStringList names) {
    Written written;
    for (const QString& name : std::as_const(names))
        written.add(co_await m_calls.deleteNode(m_graph.path, name));
    m_isGraphCurrent = m_isGraphCurrent && names.isEmpty();
    co_return written;
}

Task<Result<>> LogicSlot::buildGoal(Written& written) {
    const Logic goal = m_rewrite.to;
    const Body body = goal.body.value_or(Body());
    const std::optional<PinAddress> oldFirst = nextAfter(m_graph, anchorOf(m_graph, m_start));
    const PinAddress start = m_start;
    BodyBuilder builder(m_calls, m_graph, start, goal, body, *m_rewrite.searches);
    Result<> built = co_await builder.build();
    written.add(builder.written());
    m_isGraphCurrent = false;
    QStringList touched = builder.names() + QStringList{m_start.node, anchorOf(m_graph, m_start).node};
    touched.removeDuplicates();
    const Result<> reread = co_await rereadNodes(touched);
    if (!reread)
        co_return built ? reread : built;
    const auto sound = built.and_then([&] { return confirmed(m_graph, m_start, goal, builder.names()); });
    if (sound) {
        m_rewrite.to = *sound;
        co_return Result<>();
    }
    QStringList made;
    for (const Node& node : m_graph.nodes())
        if (isConversion(node) && builder.names().contains(node.outputs[0].links[0].node))
            made += node.name;
    made += builder.names();
    made.removeDuplicates();
    written.add(co_await rewire(oldFirst));
    written.add(co_await deleteNodes(made));
    co_return fail(sound.error());
}

Task<Written> LogicSlot::write(const Json& /*current*/, const Json& /*wanted*/) {
    // Until the reading back, these are known by their places, should a deletion not take.
    for (const QString& name : std::as_const(m_leaving))
        m_spots.push_back(m_graph.node(name)->position);
    const QStringList leaving = m_leaving;
    m_nodesBefore = m_graph.nodes().size();
    Written written;
    Result<> built;
    if (m_rewrite.to.body && !m_rewrite.to.body->wires.empty() && !m_goalIsBuilt)
        built = co_await buildGoal(written);
    else if (!m_goalIsBuilt)
        written = co_await rewire(m_rewrite.to.handMade);
    if (built && written.sent() && !written.accepted())
        built = fail(written.message);
    if (built)
        written.add(co_await deleteNodes(leaving));
    else
        written.message = built.error().message;
    co_return written;
}

ChangeEnded LogicSlot::judge(const changes::Part& /*part*/, const ChangeBegun& begun, const Written& written,
                             const changes::Reading& reading) const {
    if (!reading.hasValue())
        return {};
    if (m_standing == Standing::AtGoal)
        return {.state = ChangeState::Applied, .after = reading.value, .details = {{"built", m_rewrite.to.toJson()}}};
    const bool isAsBefore = placementOf(m_graph, m_start, m_rewrite.from) && m_graph.nodes().size() == m_nodesBefore;
    return {.state = ChangeState::NotApplied, .after = begun.before, .note = written.message, .partly = !isAsBefore};
}

} // namespace callsheet::blueprints
