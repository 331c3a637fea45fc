#include "core/blueprints/tool/edit_approval.h"

#include "core/blueprints/reading/printer.h"
#include "core/blueprints/slots/records.h"
#include "core/blueprints/tool/settings_plan.h"
#include "core/unreal/checks/call_reach.h"

namespace callsheet::blueprints {
namespace {

PlanRow rowOfPart(const QString& blueprint, const QString& field, const Json& before, const Json& after) {
    const changes::Target target = blueprintTarget(blueprint);
    return {ChangeKind::Modified, target.label, target.path, target.className, field, before, after};
}

PlanRow rowOfEdit(const changes::Edit& edit) {
    return rowOfPart(edit.slot->target().path, edit.parts[0].field, edit.seen, edit.wanted);
}

PlanRow rowOfLogic(const Outline& present, const QString& name, const QString& text) {
    const auto [graph, entry] = findEntry(present, name);
    return rowOfPart(present.path, name + " logic", graph != nullptr ? printEntry(present, *graph, entry) : QString(),
                     text);
}

QString titleOfEdit(const Outline& present) {
    const bool isNew = present.graphs.empty();
    if (present.isWidget)
        return (isNew ? QObject::tr("Make the widget %1") : QObject::tr("Change the widget %1")).arg(present.name());
    return (isNew ? QObject::tr("Make the Blueprint %1") : QObject::tr("Change the Blueprint %1")).arg(present.name());
}

} // namespace

void EditApproval::addMembers(const changes::Edits& edits) {
    std::ranges::transform(edits, std::back_inserter(m_memberRows), rowOfEdit);
}

void EditApproval::addWidgets(const std::vector<PlanRow>& rows, const std::vector<PlanRow>& removals) {
    m_memberRows.insert(m_memberRows.end(), rows.begin(), rows.end());
    addValues(removals);
    m_removesWidgets = !removals.empty();
}

void EditApproval::addRemovals(const Removals& removals, const Outline& present) {
    m_irreversible = removals.irreversible;
    m_removes = !removals.emptyings.empty() || !removals.members.empty();
    std::ranges::transform(removals.emptyings, std::back_inserter(m_laterRows), rowOfEdit);
    for (const changes::Edit& edit : removals.members) {
        const QString name = edit.parts[0].field.section(' ', 0, -2);
        m_laterRows.push_back(m_irreversible.contains(name) ? rowOfLogic(present, name, {}) : rowOfEdit(edit));
    }
}

std::vector<PlanRow> EditApproval::rows(const Facts& facts) const {
    const Outline& present = facts.present;
    std::vector<PlanRow> all;
    if (present.graphs.empty()) {
        all.push_back(rowOfPart(present.path, {}, {}, {{"parent", present.parent}}));
        all.back().kind = ChangeKind::Added;
        all.back().className = present.isWidget ? "WidgetBlueprint" : "Blueprint";
    }
    all.insert(all.end(), m_memberRows.begin(), m_memberRows.end());
    for (const formula::Definition& definition : facts.definitions) {
        const auto& entries = facts.program.entries;
        const auto compiled =
            std::ranges::find(entries, &definition, [](const CompiledEntry& one) { return one.head.definition; });
        all.push_back(
            rowOfLogic(present, compiled != entries.end() ? compiled->head.name : definition.name, definition.source));
    }
    all.insert(all.end(), m_laterRows.begin(), m_laterRows.end());
    return all;
}

QStringList EditApproval::reasons(const Facts& facts) const {
    QStringList reasons;
    for (const QString& node : facts.program.riskyNodes)
        reasons += QObject::tr("The node %1 can do more than act on the game.").arg(node);
    if (unreal::isEditorUtility(facts.nativeBase))
        reasons += QObject::tr("This Blueprint runs in the editor itself.");
    for (const CompiledEntry& entry : facts.program.entries) {
        const bool keeps = facts.program.isPostponed ? entry.body.callsExisting : entry.newLogic().handMade.has_value();
        if (entry.old.handMade && !keeps)
            reasons += QObject::tr("%1 was made or changed by hand. Its nodes are left in the graph, unwired.")
                           .arg(entry.head.name);
    }
    if (std::ranges::count(m_memberRows, "parent class", &PlanRow::field) > 0)
        reasons += QObject::tr("A new parent class drops whatever it lacks, and a revert cannot bring that back.");
    if (!m_irreversible.isEmpty())
        reasons += QObject::tr("Removing hand-made logic cannot be reverted: %1.").arg(m_irreversible.join(", "));
    else if (m_removes && !m_removesWidgets)
        reasons += QObject::tr(
            "This removes parts of the Blueprint. A revert cannot bring back the values that placed copies had for them.");
    if (m_removesWidgets)
        reasons += QObject::tr("This removes widgets. A revert cannot bring back their bindings or animation tracks.");
    return reasons;
}

Task<bool> EditApproval::ask(Facts facts) {
    if (m_job.failed() || m_job.denied())
        co_return false;
    const QStringList why = facts.isComplete ? reasons(facts) : QStringList();
    const QStringList approved = m_approved.value_or(QStringList());
    const auto isCovered = [&](const QString& reason) { return approved.contains(reason); };
    if (m_approved && std::ranges::all_of(why, isCovered))
        co_return true;
    const Plan shown{.title = titleOfEdit(facts.present), .reason = why.join(' '), .rows = rows(facts)};
    const bool isCode =
        facts.isComplete && (!facts.program.riskyNodes.isEmpty() || unreal::isEditorUtility(facts.nativeBase));
    const Access access = why.isEmpty() ? Access::Write : Access::Risky;
    const bool given = co_await m_job.approve(shown, access, isCode);
    // The planning can go no further without the scratch Blueprint, which a preview must not make.
    if (!facts.isComplete && m_job.context().previews)
        m_job.fail("A preview makes no scratch Blueprint.");
    // A def's row may not have its entry's name yet.
    const size_t firstLogic = shown.rows.size() - m_laterRows.size() - facts.definitions.size();
    for (size_t row = 0; row < shown.rows.size(); ++row) {
        if (m_job.unticked(row) && row - firstLogic < facts.definitions.size())
            m_untickedDefinitions += facts.definitions[row - firstLogic].name;
        else if (m_job.unticked(row))
            m_unticked += shown.rows[row].field;
    }
    if (m_unticked.contains(QString()))
        m_job.fail("The user took the Blueprint out of the plan. Leave it alone.");
    if (given)
        m_approved = why;
    co_return given && !m_job.failed();
}

changes::Edits EditApproval::ticked(changes::Edits edits) const {
    for (changes::Edit& edit : edits) {
        const Json& details = member(edit.details, "blueprint");
        const QString owner = member(details, "part") == "value" ? textAt(details, "name") : QString();
        std::erase_if(edit.parts, [&](const changes::Part& part) { return isUnticked(rowFieldOf(owner, part.field)); });
    }
    std::erase_if(edits, [](const changes::Edit& edit) { return edit.parts.empty(); });
    return edits;
}

} // namespace callsheet::blueprints
