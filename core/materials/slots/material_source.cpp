#include "core/materials/slots/material_source.h"

#include "core/base/text.h"
#include "core/conversation/asset_part.h"
#include "core/materials/language/printer.h"
#include "core/materials/slots/output_slot.h"
#include "core/materials/slots/parameter_default_slot.h"
#include "core/materials/slots/stock_slots.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::materials {
namespace {

using changes::Purpose;
using changes::ReplayStep;
using Action = ReplayStep::Action;

QString partOfRecord(const Change& change) {
    return textAt(change.begun->details, "part");
}

Parameter parameterOfRecord(const Change& change) {
    return {textAt(change.begun->details, "name"), NodeClass::known(textAt(change.begun->details, "node_class"))};
}

} // namespace

bool MaterialSource::owns(const Change& change) const {
    if (member(change.begun->details, "source") != "material" || m_assets.goesWithItsAsset(change))
        return false;
    const QString part = partOfRecord(change);
    return part == "value" || part == "wire" || part == "node" ||
           (part == "output" && Output::named(change.field) != nullptr) ||
           (part == "parameter" && parameterOfRecord(change).type != nullptr);
}

void MaterialSource::prepare(const Changes& chosen) {
    m_assets.prepare(chosen);
    m_previewed.clear();
    m_lastChanges.clear();
    // A move changes paths, so each material is finished before one.
    QHash<QString, int> latest;
    for (const Change& change : chosen) {
        if (isAssetMove(change))
            latest.clear();
        if (!owns(change))
            continue;
        m_lastChanges.remove(std::exchange(latest[change.path], change.number));
        m_lastChanges += change.number;
    }
}

Task<> MaterialSource::readAhead(const Changes& changes) {
    m_finishing.clear();
    for (const Change& change : changes)
        if (m_lastChanges.contains(change.number))
            m_finishing += change.path;
    co_return;
}

GraphPtr MaterialSource::graphOf(const QString& material) {
    GraphPtr& graph = m_graphs[material];
    if (!graph)
        graph = std::make_shared<Graph>(m_job.editor, material);
    return graph;
}

changes::Edit MaterialSource::editFor(const Change& change) {
    const Json& details = change.begun->details;
    const GraphPtr graph = graphOf(change.path);
    const QString part = partOfRecord(change);
    const QString node = Wire::fromText(textAt(details, "name")).node;
    if (part == "parameter")
        return ParameterDefaultSlot::edit(graph, parameterOfRecord(change));
    if (part == "value")
        return valueEdit(m_job, change.path, node, change.field.section('.', node.isEmpty() ? 0 : 1));
    if (part == "node")
        return {.slot = std::make_shared<NewNodeSlot>(graph, QStringList())};
    if (part == "wire")
        return WireSlot::edit(graph, node, textAt(details, "pin"),
                              {textOf(m_purpose == Purpose::Redo ? change.before : change.after)});
    const Wire recorded =
        Wire::fromText(textOf(m_purpose == Purpose::Redo ? detailOf(change, "new_wire") : member(details, "old_wire")));
    const Output& output = *Output::named(change.field);
    return partEdit(std::make_shared<OutputSlot>(m_job, graph, output, recorded, member(details, "parameters")),
                    output.name, "output", output.name);
}

Task<> MaterialSource::planUnused(ReplayStep& step) {
    const Change& change = step.change;
    const GraphPtr graph = graphOf(change.path);
    co_await graph->open();
    // A parameter's own node counts even if it has been renamed.
    QStringList nodes(Wire::fromText(textOf(detailOf(change, "node"))).node);
    if (partOfRecord(change) == "parameter")
        nodes += graph->nodesOfParameter(parameterOfRecord(change));
    if (step.purpose == Purpose::Redo) {
        step.action = graph->names().contains(nodes.value(0)) ? Action::NothingToWrite : Action::Skip;
        step.reason = step.action == Action::Skip ? QObject::tr("its node is gone") : QString();
        co_return;
    }
    const bool isUsed = co_await graph->usesAny(nodes);
    if (isUsed)
        step.reason = QObject::tr("an output of the material still uses it");
    else
        step.action = Action::NothingToWrite;
    step.note = QObject::tr("its node stays, unused");
}

Task<bool> MaterialSource::isStillNeeded(Change change) {
    const Output* output = Output::named(textAt(change.begun->details, "needed_by"));
    const Changes& all = m_job.recorder.all().all();
    const auto wiring = std::ranges::find_if(all, [&](const Change& other) {
        return output != nullptr && other.call == change.call && other.path == change.path &&
               other.field == output->name;
    });
    if (wiring == all.end())
        co_return false;
    const QStringList own{QString(), textOf(wiring->before), textOf(wiring->after)};
    const GraphPtr graph = graphOf(change.path);
    co_await graph->open();
    const TermPtr now = co_await graph->termOf(*output);
    co_return !own.contains(formulaOf(now, graph->vocabulary));
}

Task<> MaterialSource::planInExisting(ReplayStep& step) {
    const Change& change = step.change;
    const QString part = partOfRecord(change);
    const bool unmakes =
        part == "node" || (part == "parameter" && step.goal().is_null() && step.purpose == Purpose::Revert);
    const bool followsPreview = step.isPreview && m_previewed.contains(change.path);
    bool isNeeded = false;
    if (step.purpose == Purpose::Revert && !followsPreview)
        isNeeded = co_await isStillNeeded(change);
    if (isNeeded)
        step.reason = QObject::tr("an output of the material still uses it");
    else if (followsPreview && (unmakes || (part == "output" && step.purpose == Purpose::Redo)))
        step.action = Action::Write;
    else if (unmakes)
        co_await planUnused(step);
    else
        co_await PlainSlotSource::plan(step);
}

Task<> MaterialSource::plan(ReplayStep& step) {
    const QString material = step.change.path;
    // Reading from a missing asset would block its name.
    const auto exists = co_await m_job.editor.assets.exists(unreal::packageOf(material));
    if (exists == true)
        co_await planInExisting(step);
    else if (exists == false && m_assets.isMadeHere(material) && step.purpose == Purpose::Revert)
        step.action = Action::NothingToWrite;
    else if (exists == false && m_assets.isMadeHere(material) && step.isPreview)
        step.action = Action::Write;
    else
        step.reason = QObject::tr("it no longer exists");
    if (step.action == Action::Write && step.isPreview) {
        m_previewed += material;
    } else if (step.action == Action::Write) {
        m_uncompiled += material;
        co_await m_assets.noteWrite(material);
    }
}

Task<changes::Edits> MaterialSource::takeEdits() {
    m_graphs.clear();
    return PlainSlotSource::takeEdits();
}

Task<> MaterialSource::afterWrites() {
    const QStringList materials = std::exchange(m_finishing, QStringList());
    for (const QString& material : materials) {
        if (!m_uncompiled.remove(material))
            continue;
        GraphCalls calls(m_job.editor.link, material);
        const changes::Written compiled = co_await calls.recompile();
        m_errors = compiled.message;
        if (compiled.delivery == changes::Written::Delivery::Refused)
            m_job.findings.warnings +=
                QObject::tr("%1 does not compile now.").arg(material.section('.', -1)) + ' ' + shortened(m_errors, 400);
    }
    if (m_uncompiled.isEmpty())
        co_await m_assets.recordWrites();
}

} // namespace callsheet::materials
