#include "core/assets/asset_source.h"

#include "core/assets/asset_slot.h"
#include "core/assets/asset_users.h"
#include "core/assets/pair_slot.h"

#include "core/assets/parameter_slot.h"
#include "core/changes/properties_slot.h"
#include "core/changes/values.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::assets {
namespace {

using changes::ReplayStep;
using Action = ReplayStep::Action;

} // namespace

changes::Edit AssetSource::editFor(const Change& change) {
    const changes::Target target{change.path, change.label, change.className};
    if (const auto pair = SetterPair::ofChange(change))
        return PairSlot::editFor(m_job, target, *pair);
    if (const QString type = ParameterSlot::typeIn(change); !type.isEmpty())
        return {.slot = std::make_shared<ParameterSlot>(m_job, target, change.field, type),
                .parts = {{.field = change.field}}};
    const changes::Part part = changes::PropertiesSlot::partFor(change.field);
    return {.slot =
                std::make_shared<changes::PropertiesSlot>(m_job, target, change.begun->object, part.steps.mid(0, 1)),
            .parts = {part}};
}

QStringList AssetSource::toolsFor(const ReplayStep& step) {
    // An asset that cannot be deleted or made is no reason to refuse the rest.
    return step.change.kind == ChangeKind::Modified ? PlainSlotSource::toolsFor(step) : QStringList();
}

QString AssetSource::reasonOnRecord(const Change& made, bool isPreview) const {
    const QString package = unreal::packageOf(made.path);
    const QByteArray mention = '"' + package.toUtf8() + '.';
    for (const Change& later : m_job.recorder.all().all()) {
        if (later.number <= made.number || !later.isInEffect() || later.isActor())
            continue;
        const bool isOwn = later.packages.contains(package);
        // The revert has been through the later calls, so what is left of them stays.
        const bool stays = !m_chosen.contains(later.number) || (!isPreview && !isOwn && later.call != made.call);
        if (stays && (isOwn || packagesUsedBy(later).contains(package) ||
                      toBytes({later.after, later.begun->details}).contains(mention)))
            return QObject::tr("Callsheet changed or used it again in turn %1").arg(later.turn);
    }
    if (const QString tool = m_job.editor.link.firstMissing(AssetSlot::removing(m_job, made).slot->tools());
        !tool.isEmpty())
        return QObject::tr("%1 is switched off or missing").arg(tool);
    return made.unsaved() ? QString() : QObject::tr("it has been saved");
}

void AssetSource::prepare(const Changes& chosen) {
    m_chosen.clear();
    m_reverted.clear();
    for (const Change& change : chosen) {
        m_chosen.insert(change.number);
        m_reverted += change.isActor() ? change.pathNow() : unreal::packageOf(change.path);
    }
}

/// A write of Callsheet's own to a new asset must not pass for a change by hand later.
Task<> AssetSource::afterWrites() {
    const unreal::EditorReader reader = m_job.reader();
    const QSet<QString> packages = std::exchange(m_rewritten, QSet<QString>());
    for (const QString& package : packages)
        co_await m_madeAssets.record(reader, m_job.recorder.site.project, package, m_job.context().origin);
    m_madeAssets.forget();
}

Task<> AssetSource::planRemoval(ReplayStep& step) {
    const Change& made = step.change;
    const QString package = unreal::packageOf(made.path);
    const auto exists = co_await m_job.editor.assets.exists(package);
    if (exists == false && (made.wasNeverReadBack() || made.replayWasCutOff())) {
        step.action = Action::NothingToWrite;
        co_return;
    }
    step.reason = exists == false ? QObject::tr("it is not at its path, and may have been renamed")
                                  : reasonOnRecord(made, step.isPreview);
    // A real removal makes this check itself, just before it is sent.
    if (step.reason.isEmpty() && step.isPreview) {
        level::LevelJob search(m_job.setup(), m_job.scene.cache);
        search.recorder.site = m_job.recorder.site;
        step.reason = co_await reasonToKeep(search, package, m_reverted);
    }
    step.action = step.reason.isEmpty() ? Action::Write : Action::Leave;
    if (step.action == Action::Write)
        add(AssetSlot::removing(m_job, made));
}

Task<> AssetSource::planMaking(ReplayStep& step) {
    const QString package = unreal::packageOf(step.change.path);
    const auto exists = co_await m_job.editor.assets.exists(package);
    const std::optional<Variant> variant = Variant::of(step.change);
    if (exists != false) {
        const bool isOwn = exists && step.change.state != ChangeState::Reverted;
        step.action = isOwn ? Action::NothingToWrite : Action::Skip;
        step.reason = isOwn ? QString() : QObject::tr("another asset has its name now");
        co_return;
    }
    const QString parent = variant ? variant->parent : textAt(step.change.begun->details, "parent_class");
    const Json& madeWith = member(step.change.begun->details, "made_with");
    if (parent.isEmpty() && madeWith.is_null()) {
        step.reason = QObject::tr("the editor's own tool made it, and it cannot be made again from here");
        co_return;
    }
    Result<bool> parentExists = true;
    if (!parent.isEmpty() && !parent.startsWith("/Script/"))
        parentExists = co_await m_job.editor.assets.exists(unreal::packageOf(parent));
    if (parentExists == false && !step.isPreview) {
        step.reason = QObject::tr("%1 no longer exists").arg(parent.section('.', -1));
        co_return;
    }
    step.action = Action::Write;
    if (!madeWith.is_null())
        add(AssetSlot::makingWith(m_job, package, step.change.className, textAt(madeWith, "tool"),
                                  member(madeWith, "arguments"), step.change.number));
    else
        add(variant ? AssetSlot::making(m_job, package, variant, step.change.number)
                    : AssetSlot::makingBlueprint(m_job, package, parent, step.change.number));
    if (!step.isPreview) {
        m_madeAssets.noteMade(package);
        m_rewritten += package;
    }
}

Task<> AssetSource::plan(ReplayStep& step) {
    const Change& change = step.change;
    if (change.kind != ChangeKind::Modified) {
        if (step.makes())
            co_await planMaking(step);
        else
            co_await planRemoval(step);
        co_return;
    }
    // Reading from a missing asset would block its name.
    Result<bool> exists = true;
    if (!change.path.startsWith("/Script/"))
        exists = co_await m_job.editor.assets.exists(unreal::packageOf(change.path));
    if (exists != true) {
        step.reason = QObject::tr("it no longer exists");
        co_return;
    }
    co_await PlainSlotSource::plan(step);
    if (step.action == Action::Write && !step.isPreview) {
        const unreal::EditorReader reader = m_job.reader();
        const QString package = unreal::packageOf(change.path);
        const bool untouched = co_await m_madeAssets.isUntouched(reader, m_job.recorder.site.project, package);
        if (untouched)
            m_rewritten += package;
    }
    // No tool tells whether a parameter was inherited, and writing its old value makes an override.
    if (!ParameterSlot::typeIn(change).isEmpty() && step.purpose == changes::Purpose::Revert)
        step.remark = QObject::tr("These have their old values as overrides. Untick any that was inherited before: %1");
}

} // namespace callsheet::assets
