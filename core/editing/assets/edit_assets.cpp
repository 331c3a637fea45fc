#include "core/assets/asset_slot.h"
#include "core/assets/made_assets.h"
#include "core/assets/move_slot.h"
#include "core/base/text.h"
#include "core/blueprints/slots/compiled_values.h"
#include "core/blueprints/stock/placed_copies.h"
#include "core/changes/apply.h"
#include "core/conversation/labels.h"
#include "core/editing/assets/asset_tools.h"
#include "core/editing/assets/asset_where.h"
#include "core/editing/assets/assets_plan.h"
#include "core/level/search/actor_formula.h"
#include "core/unreal/editor/references.h"

#include "core/changes/plan_rows.h"
#include "core/changes/values.h"

#include <QObject>

namespace callsheet::editing {
namespace {

QString mistakeInComputing(const Json& holder) {
    for (const Json& item : listOf(member(holder, "compute")))
        if (QString mistake = level::mistakeInFormula("compute", textAt(item, "formula")); !mistake.isEmpty())
            return mistake;
    return {};
}

QString mistakeInAssetEdit(const Json& edit) {
    const Json& where = member(edit, "where");
    if (where.empty() || where == Json{{"selected", false}} || (where.size() == 1 && where.contains("except")))
        return "`where` must say which assets are meant. For every asset of the project, give the folder /Game.";
    if (edit.size() < 2)
        return "An edit needs one of `set`, `compute`, `name`, `folder`, `copy_to` and `rows`.";
    QString mistake = mistakeInAssetWhere(where) + mistakeInComputing(edit);
    for (const Json& row : listOf(member(edit, "rows")))
        mistake = mistake.isEmpty() ? mistakeInComputing(row) : mistake;
    return mistake;
}

/// Writes a plan in stages: the copies, the values with children before their parents, and then the moves.
class AssetsEdit {
public:
    AssetsEdit(level::LevelJob& job, AssetsPlan& plan)
        : m_job(job), m_plan(plan), m_madeAssets(job.context().journal) {}

    Task<> gather();
    Task<bool> approve();
    Task<> write();

private:
    static constexpr int copyStage = 0;
    static constexpr int valueStage = 100;
    static constexpr int moveStage = 101;

    void add(changes::Edits edits, int stage);
    /// A child that inherits a value would otherwise be changed twice, once through its parent.
    Task<int> depthOf(const AssetDraft& draft);
    [[nodiscard]] QString title() const;
    void leaveOutUnticked();
    Task<> writeStage(changes::Edits edits);
    Task<> finishBlueprint(changes::Edit edit);
    Task<> recordOutcome();

    level::LevelJob& m_job;
    AssetsPlan& m_plan;
    assets::MadeAssets m_madeAssets;
    std::map<int, changes::Edits> m_stages;
    /// The paths of the copies that have not been made, to which nothing may be written.
    QSet<QString> m_unmade;
};

void AssetsEdit::add(changes::Edits edits, int stage) {
    for (changes::Edit& edit : edits) {
        m_job.require(edit.slot->tools());
        edit.details[changes::stageKey] = stage;
        m_stages[stage].push_back(std::move(edit));
    }
}

Task<int> AssetsEdit::depthOf(const AssetDraft& draft) {
    const bool inherits =
        draft.className() == "Blueprint" || unreal::isAssetOfKind(draft.className(), "MaterialInstance");
    if (!inherits || m_plan.drafts.size() == 1)
        co_return 0;
    const QStringList ancestors = co_await m_plan.fields.relations.ancestorsOf(draft.source());
    co_return std::min(static_cast<int>(ancestors.size()), valueStage - 1);
}

Task<> AssetsEdit::gather() {
    for (const AssetDraft& draft : m_plan.drafts) {
        if (draft.isCopy) {
            const auto uses = co_await m_plan.fields.relations.usesOf(draft.source());
            add({assets::AssetSlot::copying(m_job, draft.source(), draft.destination, draft.className(),
                                            uses.value_or(QStringList()))},
                copyStage);
            m_unmade += unreal::objectPathOf(draft.destination);
        }
        changes::Edits values = draft.settings->editsFor(draft.editedPackage());
        if (!values.empty()) {
            const int depth = co_await depthOf(draft);
            add(std::move(values), valueStage - depth);
        }
        if (draft.table) {
            m_job.require(draft.table->tools());
            add(draft.table->editsFor(draft.editedPackage()), valueStage);
        }
        if (draft.moves())
            add({assets::MoveSlot::editFor(m_job, draft.className(), draft.source(), draft.destination)}, moveStage);
    }
}

QString AssetsEdit::title() const {
    QStringList labels;
    for (const auto& [stage, edits] : m_stages)
        for (const changes::Edit& edit : edits)
            labels += edit.slot->target().path;
    labels.removeDuplicates();
    const QString subject = labels.size() == 1 ? assetNameOf(labels[0]) : QObject::tr("%1 assets").arg(labels.size());
    if (m_stages.contains(copyStage) && std::ssize(m_stages.at(copyStage)) == labels.size())
        return QObject::tr("Make %1 by copying").arg(subject);
    if (m_stages.size() == 1 && m_stages.contains(moveStage))
        return QObject::tr("Move or rename %1").arg(subject);
    return QObject::tr("Change %1").arg(subject);
}

void AssetsEdit::leaveOutUnticked() {
    size_t row = 0;
    for (auto& [stage, edits] : m_stages) {
        for (changes::Edit& edit : edits) {
            std::vector<changes::Part> kept;
            for (const changes::Part& part : edit.parts) {
                if (!m_job.unticked(row++) && !m_job.unticked(edit.slot->target().path))
                    kept.push_back(part);
                else if (Json* wanted = changes::partAt(edit.wanted, part.steps))
                    *wanted = part.of(edit.seen);
            }
            edit.parts = std::move(kept);
        }
        std::erase_if(edits, [](const changes::Edit& edit) { return edit.parts.empty(); });
    }
}

Task<bool> AssetsEdit::approve() {
    QStringList moving;
    for (const AssetDraft& draft : m_plan.drafts)
        if (draft.moves())
            moving += draft.source();
    const QString reason = co_await m_plan.fields.relations.reasonToAskBeforeMoving(moving);
    Plan plan{.title = title(), .reason = reason};
    for (const auto& [stage, edits] : m_stages)
        std::ranges::move(changes::rowsOf(edits), std::back_inserter(plan.rows));
    const Access access = reason.isEmpty() ? Access::Write : Access::Risky;
    const bool approved = co_await m_job.approve(std::move(plan), access);
    leaveOutUnticked();
    co_return approved;
}

/// A new default counts once the Blueprint is compiled, and then goes to the placed copies that held the old one.
Task<> AssetsEdit::finishBlueprint(changes::Edit edit) {
    const changes::Target blueprint = edit.slot->target();
    std::vector<blueprints::ChangedDefault> defaults;
    QStringList fields;
    for (const Change& change : m_job.recorder.own())
        if (change.path == blueprint.path && change.kind == ChangeKind::Modified &&
            change.state == ChangeState::Applied) {
            defaults.push_back({{}, change.field, change.before, change.after});
            fields += change.field;
        }
    std::erase_if(edit.parts, [&](const changes::Part& part) { return !fields.contains(part.field); });
    if (defaults.empty() || m_job.failed())
        co_return;
    const blueprints::Compiled compiled = co_await blueprints::compileAndFollow(m_job, blueprint.path);
    if (compiled.written.delivery == changes::Written::Delivery::Refused)
        m_job.findings.warnings += blueprint.label + " does not compile. " + shortened(compiled.written.message, 400);
    changes::Edits written(1, edit);
    const QStringList wiped = co_await blueprints::restoreWipedValues(m_job, std::move(written));
    if (!wiped.isEmpty())
        m_job.findings.skipped += QString("compiling %1 wiped the value of %2.").arg(blueprint.label, wiped.join(", "));
    else if (!compiled.copies.isEmpty())
        co_await blueprints::spreadDefaults(m_job, blueprint.path, defaults);
}

Task<> AssetsEdit::writeStage(changes::Edits edits) {
    const auto records = co_await changes::apply(m_job, edits, changes::Purpose::NewChange);
    for (const changes::Attempt::Record& record : records)
        if (record.begun.kind == ChangeKind::Added && record.ended.state == ChangeState::Applied) {
            m_unmade.remove(record.begun.path);
            m_madeAssets.noteMade(unreal::packageOf(record.begun.path));
        }
    for (const changes::Edit& edit : edits)
        if (edit.details.contains("blueprint"))
            co_await finishBlueprint(edit);
}

Task<> AssetsEdit::recordOutcome() {
    QSet<QString> arrived;
    for (const Change& change : m_job.recorder.own())
        if (isAssetMove(change) && change.state == ChangeState::Applied)
            arrived += textOf(change.after);
    const unreal::EditorReader reader = m_job.reader();
    for (const AssetDraft& draft : m_plan.drafts) {
        const QString package = arrived.contains(draft.destination) ? draft.destination : draft.editedPackage();
        if (package != draft.editedPackage())
            m_madeAssets.noteMoved(draft.source(), package);
        if (m_unmade.contains(unreal::objectPathOf(package)))
            continue;
        m_job.value.push_back({{"refPath", unreal::objectPathOf(package)}, {"label", assetNameOf(package)}});
        // A write of Callsheet's own to a new asset must not pass for a change by hand later.
        if (!m_job.failed())
            co_await m_madeAssets.record(reader, m_job.recorder.site.project, package, m_job.context().origin);
    }
}

Task<> AssetsEdit::write() {
    const unreal::EditorReader reader = m_job.reader();
    for (const AssetDraft& draft : m_plan.drafts)
        if (!draft.isCopy && !m_job.failed())
            co_await m_madeAssets.isUntouched(reader, m_job.recorder.site.project, draft.source());
    for (auto& stage : m_stages) {
        if (stage.first != copyStage)
            std::erase_if(stage.second,
                          [&](const changes::Edit& edit) { return m_unmade.contains(edit.slot->target().path); });
        co_await writeStage(stage.second);
    }
    if (m_stages.contains(moveStage)) {
        const changes::Edits& moves = m_stages.at(moveStage);
        if (const QString words = assets::wordsAfterMoves(moves); !words.isEmpty())
            m_job.findings.asides += words;
        else
            m_job.findings.notes += "No redirector stayed.";
    }
    co_await recordOutcome();
}

} // namespace

QString mistakeInAssetEdits(const Json& arguments) {
    for (const Json& edit : listOf(member(arguments, "edits")))
        if (QString mistake = mistakeInAssetEdit(edit); !mistake.isEmpty())
            return mistake;
    return {};
}

Task<ToolReply> editAssets(level::LevelJob& job, const Json& arguments) {
    job.title = QObject::tr("Change assets");
    co_await job.prepareToChange();
    AssetsPlan plan(job,
                    job.changesOfRepeatedCalls("edit_assets", [&](const Json& other) { return other == arguments; }));
    for (const Json& edit : listOf(member(arguments, "edits")))
        if (!job.failed())
            co_await plan.add(edit);
    co_await plan.checkDestinations();
    job.findings.asides.removeDuplicates();
    AssetsEdit edit(job, plan);
    if (!job.failed())
        co_await edit.gather();
    co_await edit.approve();
    if (!job.failed() && !job.denied())
        co_await edit.write();
    co_return job.reply();
}

} // namespace callsheet::editing
