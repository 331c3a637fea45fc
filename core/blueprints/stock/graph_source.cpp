#include "core/blueprints/stock/graph_source.h"

#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::blueprints {
namespace {

void renameNode(RecordedGraphCall& recorded, const QString& from, const QString& to) {
    recorded.patch.rename(from, to);
    for (PinAddress* pin : {&recorded.call.output, &recorded.call.input})
        if (pin->node == from)
            pin->node = to;
}

struct GraphHistory {
    RecordedGraphCall recorded;
    /// An attempt to make the change's node whose name was never learnt.
    const ChangeBegun* unfinishedMaking = nullptr;
};

/// A node gets a new name each time that it is made, so the entries are followed from the change on.
GraphHistory historyOf(const Change& change, const Entries& entries) {
    const Json& details = change.begun->details;
    GraphHistory history{{.change = change,
                          .call = GraphCall::from(member(details, graphCallKey)),
                          .patch = GraphPatch::from(member(details, graphPatchKey)),
                          .mayBeHalfDone = change.wasNeverReadBack() || change.replayWasCutOff()}};
    QHash<int, QString> graphs;
    bool hasBegun = false;
    for (const EntryPtr& entry : entries) {
        if (const auto* begun = entry->as<ChangeBegun>()) {
            hasBegun = hasBegun || begun->change == change.number;
            if (begun->details.contains(graphCallKey))
                graphs[begun->change] = textAt(begun->details[graphCallKey], "graph");
            if (begun->change == change.number && begun->details.contains(knownNodesKey))
                history.unfinishedMaking = begun;
        }
        const auto* ended = entry->as<ChangeEnded>();
        if (ended == nullptr || !hasBegun || graphs.value(ended->change) != history.recorded.call.graph)
            continue;
        for (const auto& [from, to] : fieldsOf(member(ended->details, remadeNodesKey)))
            renameNode(history.recorded, QString::fromStdString(from), textOf(to));
        if (ended->change != change.number)
            continue;
        if (ended->details.contains(graphPatchKey))
            history.recorded.patch = GraphPatch::from(ended->details[graphPatchKey]);
        if (const ChangeBegun* making = history.unfinishedMaking;
            making != nullptr && (!ended->details.is_null() || ended->state == ChangeState::NotApplied ||
                                  ended->reverting != making->reverting))
            history.unfinishedMaking = nullptr;
    }
    return history;
}

/// Puts the name of the node that a cut-off attempt made into the record. False if that cannot be told.
Task<bool> findUnnamedNode(unreal::EditorLink& link, RecordedGraphCall& recorded, Json known) {
    if (!known.is_array())
        co_return false;
    const QStringList names = textsOf(known);
    const auto part = co_await readGraphPart(link, recorded.call.graph, QStringList(), names);
    if (!part)
        co_return false;
    std::vector<Node> found = part->graph.nodes();
    std::erase_if(
        found, [&](const Node& node) { return names.contains(node.name) || node.position != recorded.call.position; });
    if (found.size() == 1 && recorded.call.kind == GraphCall::Kind::Create)
        recorded.patch = {.added = {nodeFact(found[0])}};
    else if (found.size() == 1)
        renameNode(recorded, QString(recorded.call.input.node), found[0].name);
    co_return found.size() <= 1;
}

} // namespace

QStringList GraphSource::toolsFor(const changes::ReplayStep& step) {
    const GraphHistory history = historyOf(step.change, m_job.context().journal.entries());
    return graphReplayEdit(m_job, history.recorded, step.purpose == changes::Purpose::Redo).slot->tools();
}

GraphFacts GraphSource::plannedFacts(const GraphPart& part, const QStringList& nodes) const {
    GraphFacts facts = part.factsOf(nodes);
    for (const auto& [graph, patch] : m_planned) {
        if (graph != part.graph.path)
            continue;
        facts = without(without(facts, patch.removed), patch.added);
        facts.insert(facts.end(), patch.added.begin(), patch.added.end());
    }
    return facts;
}

Task<> GraphSource::plan(changes::ReplayStep& step) {
    using Action = changes::ReplayStep::Action;
    const bool redoing = step.purpose == changes::Purpose::Redo;
    // Reading from a missing asset would block its name.
    const QString package = unreal::packageOf(step.change.path);
    const auto exists = co_await m_job.editor.assets.exists(package);
    if (exists != true) {
        step.reason = QObject::tr("it no longer exists");
        co_return;
    }
    GraphHistory history = historyOf(step.change, m_job.context().journal.entries());
    RecordedGraphCall& recorded = history.recorded;
    bool isKnown = true;
    if (history.unfinishedMaking != nullptr)
        isKnown = co_await findUnnamedNode(m_job.editor.link, recorded,
                                           member(history.unfinishedMaking->details, knownNodesKey));
    const GraphPatch patch = redoing ? recorded.patch : recorded.patch.inverse();
    const auto part = co_await readGraphPart(m_job.editor.link, recorded.call.graph, patch.nodes());
    if (!part || !isKnown) {
        step.reason =
            part ? QObject::tr("whether its node was made cannot be told") : QObject::tr("its graph cannot be read");
        co_return;
    }

    const GraphFacts now = plannedFacts(*part, patch.nodes());
    const auto isThere = [&](const GraphFact& fact) { return fact.kind == GraphFact::Kind::Node && holds(now, fact); };
    // A node that is there already may have been worked on since.
    const bool hasItsNode =
        !recorded.mayBeHalfDone && patch.removed.empty() && std::ranges::any_of(patch.added, isThere);
    const QString obstacle = patch.obstacleIn(now, true);
    if (hasItsNode || (patch.isDoneIn(now) && obstacle.isEmpty() && !(patch.isEmpty() && redoing))) {
        step.action = Action::NothingToWrite;
        co_return;
    }
    step.reason = patch.obstacleIn(now, recorded.mayBeHalfDone);
    if (!step.reason.isEmpty())
        co_return;

    step.action = Action::Write;
    step.remark = QObject::tr("The nodes of these have changed, and are yet to be compiled: %1");
    m_planned.emplace_back(recorded.call.graph, patch);
    m_edits.push_back(graphReplayEdit(m_job, std::move(recorded), redoing));
    if (step.isPreview)
        co_return;
    const unreal::EditorReader reader = m_job.reader();
    const bool untouched = co_await m_madeAssets.isUntouched(reader, m_job.recorder.site.project, package);
    if (untouched)
        m_rewritten += package;
}

Task<changes::Edits> GraphSource::takeEdits() {
    m_planned.clear();
    changes::Edits edits = std::exchange(m_edits, changes::Edits());
    co_return edits;
}

/// A write of Callsheet's own to a new asset must not pass for a change by hand later.
Task<> GraphSource::afterWrites() {
    const unreal::EditorReader reader = m_job.reader();
    const QSet<QString> packages = std::exchange(m_rewritten, QSet<QString>());
    for (const QString& package : packages)
        co_await m_madeAssets.record(reader, m_job.recorder.site.project, package, m_job.context().origin);
    m_madeAssets.forget();
}

} // namespace callsheet::blueprints
