#include "core/blueprints/slots/blueprint_source.h"

#include "core/base/text.h"
#include "core/blueprints/slots/entry_slots.h"
#include "core/blueprints/slots/logic_slot.h"
#include "core/blueprints/slots/member_slots.h"
#include "core/blueprints/slots/records.h"
#include "core/blueprints/stock/placed_copies.h"
#include "core/changes/properties_slot.h"
#include "core/unreal/editor/references.h"

#include "core/blueprints/slots/compiled_values.h"
#include "core/changes/values.h"
#include <QObject>

namespace callsheet::blueprints {
namespace {

using Action = changes::ReplayStep::Action;

} // namespace

bool BlueprintSource::owns(const Change& change) const {
    static const QStringList parts{"variable", "component", "attachment", "function",
                                   "event",    "logic",     "value",      "parent"};
    return parts.contains(textAt(partDetailsOf(change), "part")) && !m_assets.goesWithItsAsset(change);
}

void BlueprintSource::prepare(const Changes& chosen) {
    m_assets.prepare(chosen);
    m_previewed.clear();
    m_chosen = chosen;
}

changes::Edit BlueprintSource::editFor(const Change& change) {
    const Json& details = partDetailsOf(change);
    const QString part = textAt(details, "part");
    const QString name = textAt(details, "name");
    const Json& wanted = change.begun->wanted;
    if (part == "variable")
        return variableEdit(m_job, change.path, textAt(details, "function"), name, change.before, wanted);
    if (part == "component")
        return componentEdit(m_job, change.path, name, change.before, wanted,
                             change.ended ? textAt(change.ended->details, "digest") : QString());
    if (part == "attachment")
        return attachmentEdit(m_job, change.path, name, change.before, wanted);
    if (part == "function")
        return functionEdit(m_job, change.path, name, change.before, wanted);
    if (part == "event")
        return eventEdit(m_job, change.path, name, change.before, wanted);
    if (part == "parent")
        return parentEdit(m_job, change.path, change.before, wanted);
    if (part == "logic")
        return LogicSlot::editFor(m_job, change.path, LogicSlot::rewriteOf(change, m_purpose));
    const changes::Part property = changes::PropertiesSlot::partFor(change.field);
    QStringList names = property.steps.mid(0, 1);
    if (names.contains("staticMesh"))
        names += "overrideMaterials";
    return {.slot = std::make_shared<changes::PropertiesSlot>(m_job, blueprintTarget(change.path), change.begun->object,
                                                              names),
            .parts = {property}};
}

bool BlueprintSource::mayBeLost(const Change& change) const {
    return m_purpose == changes::Purpose::Revert && change.begun->site.editorRun != m_job.recorder.site.editorRun;
}

QString BlueprintSource::newMemberOf(const Change& change) const {
    const QString given = textAt(partDetailsOf(change), "name");
    const QString name = given.isEmpty() ? changes::stepsOf(change.field).value(0) : given;
    const bool isNew = std::ranges::any_of(m_chosen, [&](const Change& other) {
        const Json& details = partDetailsOf(other);
        const bool isCallable =
            member(details, "part") != "event" || member(other.begun->wanted, "event") == Json(name);
        return other.call == change.call && other.path == change.path && other.before.is_null() && isCallable &&
               member(details, "part") != "value" && textAt(details, "name").compare(name, Qt::CaseInsensitive) == 0;
    });
    return isNew ? name : QString();
}

Task<MemberUses> BlueprintSource::usesAfterRevert(const Change& change, const Outline& outline) {
    MemberUses uses = co_await MemberUses::read(m_job.editor, outline, m_job.recorder.all());
    struct Leaving {
        QString member;
        QString graph;
        QStringList nodes;
    };
    std::vector<Leaving> bodies;
    for (const Change& other : m_chosen) {
        const Change& now = *m_job.recorder.all().find(other.number);
        // A component's event that the call added goes with the component, unless something is left wired to it.
        if (now.call == change.call && member(partDetailsOf(now), "part") == "event" && now.before.is_null())
            if (const Graph* graph = outline.graph(textAt(now.begun->wanted, "graph")))
                if (const auto entry = entryNamed(*graph, textAt(partDetailsOf(now), "name"));
                    entry && !nextAfter(*graph, entry->start))
                    uses.leaveOut(graph->path, QStringList(entry->start.node));
        if (now.call != change.call || member(partDetailsOf(now), "part") != "logic" || !now.isInEffect() ||
            member(partDetailsOf(change), "part") != "logic")
            continue;
        const LogicSlot::Rewrite rewrite = LogicSlot::rewriteOf(now, m_purpose);
        LogicSlot slot(m_job, now.path, rewrite, nullptr);
        co_await slot.read();
        bodies.push_back(Leaving{newMemberOf(now), now.path + ':' + rewrite.graph, slot.leaving()});
        if (slot.standing() != LogicSlot::Standing::ChangedByHand)
            uses.leaveOut(bodies.back().graph, slot.leaving());
    }
    // The body of a function that stays may call another, which then stays too.
    for (size_t round = 0; round < bodies.size(); ++round)
        for (const Leaving& body : bodies)
            if (!body.member.isEmpty() && !uses.reasonToStay(body.member).isEmpty())
                uses.countAgain(body.graph, body.nodes);
    co_return uses;
}

Task<QString> BlueprintSource::reasonToSpare(const Change& change) {
    const QString name = newMemberOf(change);
    if (name.isEmpty())
        co_return QString();
    if (!m_uses.contains(change.path)) {
        const auto outline = co_await readOutline(m_job.editor, unreal::packageOf(change.path));
        if (!outline)
            co_return QObject::tr("what uses %1 cannot be read").arg(name);
        MemberUses uses = co_await usesAfterRevert(change, *outline);
        m_uses.emplace(change.path, std::move(uses));
    }
    co_return m_uses.at(change.path).reasonToStay(name);
}

Task<> BlueprintSource::planLogic(changes::ReplayStep& step) {
    const LogicSlot::Rewrite rewrite = LogicSlot::rewriteOf(step.change, step.purpose);
    changes::Edit edit = LogicSlot::editFor(m_job, step.change.path, rewrite);
    edit.parts[0].change = step.change.number;
    const auto slot = std::static_pointer_cast<LogicSlot>(edit.slot);
    const changes::Reading reading = co_await slot->read();
    // An editor that has crashed may have lost the entry, and the logic with it.
    const bool isLost = reading.gap == changes::Reading::Gap::Refused && mayBeLost(step.change) &&
                        !rewrite.to.handMade && (!rewrite.to.body || !newMemberOf(step.change).isEmpty());
    if (isLost || (reading.hasValue() && slot->standing() == LogicSlot::Standing::AtGoal)) {
        step.action = Action::NothingToWrite;
        co_return;
    }
    step.reason = QObject::tr("its %1 cannot be read").arg(step.change.field);
    if (reading.hasValue())
        step.reason = co_await slot->objection(edit.parts[0], edit.seen, edit.seen, edit.wanted);
    step.action = step.reason.isEmpty() ? Action::Write : Action::Skip;
    if (step.action == Action::Write)
        add(std::move(edit));
}

/// What uses a member is looked for just before its removal, since the earlier steps take such nodes away.
Task<> BlueprintSource::planMember(changes::ReplayStep& step) {
    changes::Edit edit = editFor(step.change);
    edit.parts[0].change = step.change.number;
    if (step.purpose == changes::Purpose::Revert)
        std::swap(edit.seen, edit.wanted);
    const changes::Reading reading = co_await edit.slot->read();
    const bool isLost =
        reading.gap == changes::Reading::Gap::Refused && edit.wanted.is_null() && mayBeLost(step.change);
    if (isLost || (reading.hasValue() && reading.value == edit.wanted)) {
        step.action = Action::NothingToWrite;
    } else if (reading.hasValue()) {
        step.action = Action::Write;
        if (edit.wanted.contains("values"))
            step.remark = QObject::tr(
                "What is back has lost its placed copies' own values. A variable has lost its category too, and is editable only if this conversation made it so: %1");
        add(std::move(edit));
    } else {
        step.reason = QObject::tr("its %1 cannot be read").arg(step.change.field);
    }
}

Task<> BlueprintSource::plan(changes::ReplayStep& step) {
    const Change& change = step.change;
    const QString package = unreal::packageOf(change.path);
    const QString part = textAt(partDetailsOf(change), "part");
    const QString address = change.path + ' ' + textAt(partDetailsOf(change), "name");
    // Reading from a missing asset would block its name.
    const auto exists = co_await m_job.editor.assets.exists(package);
    const bool followsEarlierStep =
        step.isPreview && (m_previewed.contains(address) || (exists == false && m_assets.isMadeHere(change.path)) ||
                           (step.purpose == changes::Purpose::Redo && m_previewed.contains(change.path)));
    if (exists == true && !step.isPreview && step.purpose == changes::Purpose::Revert &&
        (part == "logic" || part == "value"))
        step.reason = co_await reasonToSpare(change);
    if (!step.reason.isEmpty())
        co_return;
    if (followsEarlierStep)
        step.action = Action::Write;
    else if (exists == false && m_assets.isMadeHere(change.path) && step.purpose == changes::Purpose::Revert)
        step.action = Action::NothingToWrite;
    else if (exists != true)
        step.reason = QObject::tr("it no longer exists");
    else if (part == "logic")
        co_await planLogic(step);
    else if (part == "value" || part == "parent" || part == "attachment")
        co_await PlainSlotSource::plan(step);
    else
        co_await planMember(step);
    if (step.action == Action::Write && step.isPreview)
        m_previewed << address << change.path;
    if (step.action == Action::Write && !step.isPreview)
        co_await m_assets.noteWrite(change.path);
}

Task<changes::Edits> BlueprintSource::takeEdits() {
    m_uses.clear();
    changes::Edits edits = co_await PlainSlotSource::takeEdits();
    m_values.clear();
    std::ranges::copy_if(edits, std::back_inserter(m_values),
                         [](const changes::Edit& edit) { return edit.details.is_null(); });
    co_return edits;
}

Task<> compileAfterReplay(level::LevelJob& job, QString blueprint, bool isWidget) {
    const Compiled compiled = co_await compileAndFollow(job, blueprint, isWidget);
    // Only the last compile of a Blueprint tells how it is left.
    const QString warning = QObject::tr("%1 does not compile now.").arg(blueprint.section('.', -1));
    job.findings.warnings.removeIf([&](const QString& earlier) { return earlier.startsWith(warning); });
    if (compiled.written.delivery == Written::Delivery::Refused)
        job.findings.warnings += warning + ' ' + shortened(compiled.written.message, 400);
}

Task<> BlueprintSource::afterWrites() {
    const QStringList blueprints = m_assets.written();
    for (const QString& blueprint : blueprints)
        co_await compileAfterReplay(m_job, blueprint, false);
    // Only what took is looked at again.
    std::erase_if(m_values, [&](const changes::Edit& edit) {
        return m_job.recorder.all().find(edit.parts[0].change)->isInEffect() != (m_purpose == changes::Purpose::Redo);
    });
    const QStringList wiped = co_await restoreWipedValues(m_job, m_values);
    if (!wiped.isEmpty())
        m_job.findings.warnings += QObject::tr("Compiling wiped the value of %1.").arg(wiped.join(", "));
    co_await m_assets.recordWrites();
}

} // namespace callsheet::blueprints
