#include "core/conversation/change_words.h"
#include "core/conversation/labels.h"
#include "core/level/revert_plan.h"
#include "core/level/spawning.h"
#include "core/level/tools.h"
#include "core/level/writer.h"

namespace callsheet::level {
namespace {

ChangeChoice choiceIn(const Json& arguments) {
    ChangeChoice choice{.turn = static_cast<int>(integerOf(member(arguments, "turn")))};
    for (const Json& number : listOf(member(arguments, "changes")))
        choice.numbers.push_back(static_cast<int>(integerOf(number)));
    if (arguments.contains("after_turn"))
        choice.afterTurn = static_cast<int>(integerOf(arguments["after_turn"]));
    return choice;
}

void requireToolsFor(Job& job, const Change& change) {
    const QString& field = change.field;
    if (change.kind == ChangeKind::Added)
        job.require(unreal::Write::Remove);
    else if (change.kind == ChangeKind::Deleted)
        job.require(change.className.startsWith("/Script/") ? unreal::Write::PlaceClass : unreal::Write::PlaceAsset);
    else if (!change.begun->details.contains("parameter"))
        job.require(writeFor(Field{field, change.begun->object}.whole()));
}

QString pathAfterRebuilding(Job& job, QString path) {
    for (const Change& other : job.ledger.all().all())
        if (other.rebuilt() && other.path == path)
            path = other.pathNow();
    return path;
}

/// A child that is gone, or that the user has attached to something else since, is left alone.
Task<> attachChildren(Job& job, const Json& snapshot, const QString& parent) {
    unreal::LevelEditor& editor = job.scene.editor;
    for (const QString& recorded : textsOf(member(snapshot, "children"))) {
        const QString child = pathAfterRebuilding(job, recorded);
        const auto label = co_await editor.label(child);
        const QString carrier = co_await editor.parentOf(child);
        if (!label || !carrier.isEmpty())
            continue;
        const bool attached = co_await editor.attach(child, parent);
        if (!attached)
            job.findings.warnings += QObject::tr("%1 could not be attached again.").arg(*label);
    }
}

Task<> rebuild(Job& job, const RevertStep& step) {
    const Json& snapshot = step.change.begun->details;
    Placement placement{.source = sourceOfClass(step.change.className),
                        .className = step.change.className,
                        .label = step.change.label,
                        .transform = Transform::from(member(snapshot, "transform")),
                        .folder = textAt(snapshot, "folder"),
                        .snapshot = snapshot,
                        .reverts = step.change.number,
                        .madeAlready = step.path};
    const QString parent = pathAfterRebuilding(job, textAt(snapshot, "parent"));
    if (!parent.isEmpty()) {
        const auto label = co_await job.scene.editor.label(parent);
        placement.parent = label ? parent : QString();
    }
    PropertyEdits properties(job);
    const QString rebuilt = co_await place(job, properties, placement);
    if (!rebuilt.isEmpty())
        co_await attachChildren(job, snapshot, rebuilt);
}

/// Records what reading has settled, before anything is written.
void settle(Ledger& ledger, const RevertStep& step) {
    using enum RevertStep::Action;
    const Change& change = step.change;
    if (step.action == NeverHappened)
        ledger.end({.change = change.number, .state = ChangeState::NotApplied, .after = change.before});
    else if (step.action == BackAlready)
        ledger.end({.change = change.number,
                    .state = ChangeState::Applied,
                    .after = change.before,
                    .note = change.revertBegun ? QString() : QObject::tr("it was back already"),
                    .reverting = true});
    else if (step.action == Remove && change.path.isEmpty())
        ledger.end({.change = change.number, .path = step.path});
}

/// The changes of one call, against what the editor holds now that the later ones are back.
Task<> revertTogether(Job& job, std::span<const Change> changes, const Changes& chosen,
                      std::vector<RevertStep>& steps) {
    job.scene.clear();
    RevertPlanner planner(job.scene, job.ledger.all(), job.ledger.place, chosen);
    const size_t first = steps.size();
    for (const Change& change : changes) {
        RevertStep step = co_await planner.plan(change);
        if (job.failed()) {
            steps.resize(first);
            co_return;
        }
        steps.push_back(std::move(step));
    }
    const std::span<const RevertStep> planned = std::span(steps).subspan(first);
    for (const RevertStep& step : planned)
        if (step.action == RevertStep::Action::Remove)
            settle(job.ledger, step);
    co_await job.scene.holdAttached();
    Writer writer(job, Writer::Recording::Reverts);
    co_await writer.writeAll();
    // These wait for the writes, which may put back the materials of a mesh that needs nothing else.
    for (const RevertStep& step : planned)
        if (!job.failed() && step.action != RevertStep::Action::Remove)
            settle(job.ledger, step);
    for (size_t index = 0; index < planned.size() && !job.failed(); ++index) {
        const RevertStep& step = planned[index];
        if (step.action == RevertStep::Action::Remove) {
            job.progress(index, planned.size());
            co_await removeActor(job, job.scene.actor(step.path), step.change.number);
        } else if (step.action == RevertStep::Action::Rebuild) {
            job.progress(index, planned.size());
            job.scene.clear();
            co_await rebuild(job, step);
        }
    }
}

ToolReply revertReply(Job& job, const Changes& chosen, const std::vector<RevertStep>& steps) {
    std::map<int, const RevertStep*> byNumber;
    for (const RevertStep& step : steps)
        byNumber[step.change.number] = &step;
    std::map<QString, QStringList> skipped;
    QStringList left;
    QStringList calls;
    QStringList rebuilt;
    QStringList overridden;
    Changes reverted;
    int skippedCount = 0;
    for (const Change& before : chosen) {
        const Change& change = *job.ledger.all().find(before.number);
        const RevertStep* step = byNumber[change.number];
        if (change.state == ChangeState::Reverted)
            reverted.push_back(change);
        // No tool tells whether a parameter was inherited, and writing its old value makes an override.
        if (change.state == ChangeState::Reverted && change.begun->details.contains("parameter"))
            overridden += change.label + '.' + change.field;
        if (change.rebuilt())
            rebuilt += change.label;
        if (!change.stands())
            continue;
        if (step != nullptr && step->action == RevertStep::Action::Leave) {
            (change.kind == ChangeKind::Other ? calls : left) += change.label;
            continue;
        }
        QString reason = step != nullptr ? step->reason : QObject::tr("the revert did not get that far");
        if (reason.isEmpty())
            reason = job.failed() ? QObject::tr("the revert was cut off")
                                  : QObject::tr("the editor did not take the old value");
        skipped[reason] += change.label;
        ++skippedCount;
    }
    QStringList lines(QObject::tr("Changes reverted: %1.").arg(reverted.size()));
    if (const auto& halt = job.scene.editor.halted())
        lines += QObject::tr("Stopped part of the way: %1 Reverting again goes on from there.").arg(halt->message);
    constexpr qsizetype mostLines = 40;
    for (const ChangeGroup& group : groupChanges(reverted))
        if (lines.size() < mostLines / 2)
            lines += QObject::tr("Reverted %1: %2").arg(group.labels, group.what);
    for (const auto& [reason, labels] : skipped)
        if (lines.size() < mostLines * 5)
            lines += QObject::tr("Skipped %1: %2").arg(listLabels(labels, mostLines), reason);
    if (!rebuilt.isEmpty())
        lines += QObject::tr("Rebuilt, without references to them or unrecorded properties: %1")
                     .arg(listLabels(rebuilt, mostLines));
    if (!overridden.isEmpty())
        lines += QObject::tr("These have their old values as overrides. Untick any that was inherited before: %1")
                     .arg(listLabels(overridden, mostLines));
    if (!left.isEmpty())
        lines += QObject::tr("The assets that were made stay: %1").arg(listLabels(left, mostLines));
    if (!calls.isEmpty())
        lines += QObject::tr("Whatever else these calls did stays: %1").arg(listLabels(calls, mostLines));
    lines += job.findings.warnings.mid(0, mostLines);

    const bool leftAll = reverted.empty() && !(left + calls).isEmpty();
    ToolReply reply =
        replyOf(skippedCount > 0 || leftAll || job.failed() ? Outcome::Failed : Outcome::Succeeded, lines.join('\n'));
    reply.value = {{"reverted", reverted.size()}, {"skipped", skippedCount}};
    reply.title = job.title;
    reply.warned = !job.findings.warnings.isEmpty() || !rebuilt.isEmpty() || !overridden.isEmpty();
    return reply;
}

} // namespace

Task<ToolReply> revertChanges(Job& job, const Json& arguments) {
    if (arguments.contains("changes") && arguments["changes"].empty())
        co_return replyOf(Outcome::Failed, "`changes` is empty. Give their numbers, or leave it out for a whole turn.");
    auto chosen = chosenChanges(job.ledger.all(), choiceIn(arguments));
    if (!chosen)
        co_return replyOf(Outcome::Failed, chosen.error().message);
    if (chosen->empty())
        co_return replyOf(Outcome::Succeeded, QObject::tr("There is nothing to revert."));
    co_await job.prepareToChange();
    for (const Change& change : *chosen)
        if (change.canRevert())
            requireToolsFor(job, change);
    if (const QString refusal = reasonToRefuse(*chosen, job.ledger.place); !refusal.isEmpty())
        job.scene.fail(refusal);

    // Each value is compared again when its turn comes, so the plan is worked out only for someone to see.
    Plan plan{.title = QObject::tr("Revert changes"), .rows = {{.change = chosen->front().number}}};
    if (job.context().mayAsk && !job.failed()) {
        RevertPlanner planner(job.scene, job.ledger.all(), job.ledger.place, *chosen);
        plan = co_await planner.preview(*chosen);
    }
    const bool approved = co_await job.approve(std::move(plan), Access::Risky);
    if (!approved)
        co_return job.refusal();
    Changes wanted;
    for (size_t row = 0; row < chosen->size(); ++row)
        if (!job.unticked(row))
            wanted.push_back((*chosen)[row]);

    std::vector<RevertStep> steps;
    for (auto first = wanted.begin(); first != wanted.end() && !job.failed();) {
        const auto end =
            std::find_if(first, wanted.end(), [&](const Change& change) { return change.call != first->call; });
        co_await revertTogether(job, std::span(first, end), wanted, steps);
        first = end;
    }
    co_return revertReply(job, wanted, steps);
}

} // namespace callsheet::level
