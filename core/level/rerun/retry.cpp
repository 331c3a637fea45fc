#include "core/changes/values.h"
#include "core/conversation/labels.h"
#include "core/conversation/reruns.h"
#include "core/level/rerun/rerun.h"
#include "core/level/slots/scene_edits.h"
#include "core/level/tools/new_problems.h"
#include "core/level/tools/tools.h"

#include <QObject>

namespace callsheet::level {
namespace {

using Cause = UndoneEdit::Cause;
using UndoneEdits = std::vector<UndoneEdit>;

/// Null if the actor is gone, or another one may have its path.
Task<Actor*> actorToRetry(LevelJob& job, const UndoneEdit& edit) {
    const ChangeList& changes = job.recorder.all();
    Actor& actor = job.scene.actor(changes.pathNow(edit.path));
    const bool present = co_await job.scene.identify(actor);
    const auto gaveLabel = [&](const Change& change) {
        return change.field == "label" && change.pathNow() == actor.path && textOf(change.after) == actor.label;
    };
    const bool isSame = present && (actor.label == edit.label || std::ranges::any_of(changes.all(), gaveLabel));
    co_return isSame ? &actor : nullptr;
}

Field fieldToRetry(const LevelJob& job, const UndoneEdit& edit) {
    const QString path = job.recorder.all().pathNow(edit.path);
    return {edit.field, edit.object.isEmpty() ? QString() : path + edit.object.mid(edit.path.size())};
}

/// A relative edit that met a newer value is worked out again from that value.
Task<> followNewerValues(LevelJob& job, const Json& arguments, UndoneEdits& edits) {
    const auto needsPlanning = [](const UndoneEdit& edit) {
        return edit.cause == Cause::ChangedMeanwhile && edit.isRelative;
    };
    if (!arguments.contains("edits") || std::ranges::none_of(edits, needsPlanning))
        co_return;
    co_await planValuesOfEdits(job, arguments);
    for (UndoneEdit& edit : edits) {
        const Field field = fieldToRetry(job, edit);
        const Cell* cell = job.scene.actor(job.recorder.all().pathNow(edit.path)).cell(field.whole());
        if (needsPlanning(edit) && cell != nullptr)
            edit.wanted = cell->after(field);
    }
    job.scene.clear();
    job.findings = changes::Findings();
}

void leaveAlone(LevelJob& job, QStringList labels, const QString& sentence) {
    labels.removeDuplicates();
    if (!labels.isEmpty())
        job.findings.asides += sentence.arg(listLabels(labels));
}

QString goneSentence() {
    return QObject::tr("No longer there, or renamed: %1.");
}

Task<ToolReply> retryValues(LevelJob& job, const Json& arguments, UndoneEdits edits) {
    co_await followNewerValues(job, arguments, edits);
    QStringList gone;
    QStringList changed;
    QStringList labels;
    for (const UndoneEdit& edit : edits) {
        Actor* actor = co_await actorToRetry(job, edit);
        const Field field = fieldToRetry(job, edit);
        const Cell* cell = nullptr;
        if (actor != nullptr)
            cell = co_await job.scene.cell(*actor, field);
        if (cell == nullptr) {
            gone += edit.label;
            continue;
        }
        const Json now = cell->before(field);
        const auto holds = [&](const Json& value) { return changes::matchesWithinTolerance(edit.field, now, value); };
        const bool isUntouched = std::ranges::any_of(edit.seen, holds);
        const bool hasLanded = !isUntouched && holds(edit.wanted);
        if (edit.cause == Cause::Unanswered && (isUntouched || hasLanded))
            job.recorder.note(ChangeEnded{.change = edit.change,
                                          .state = hasLanded ? ChangeState::Applied : ChangeState::NotApplied,
                                          .after = now});
        // The card has told the user of the values that were changed while the call ran, but of no later ones.
        if (isUntouched || hasLanded) {
            job.scene.plan(*actor, field, hasLanded ? now : edit.wanted);
            labels += edit.label;
        } else {
            changed += edit.label;
        }
    }
    leaveAlone(job, gone, goneSentence());
    leaveAlone(job, changed, QObject::tr("Changed since, and so left alone: %1."));
    co_await job.scene.holdAttached();
    labels.removeDuplicates();
    Plan plan{.title = QObject::tr("Retry %1").arg(formatActors(labels)), .rows = rowsOfEdits(job)};
    const bool approved = co_await job.approve(std::move(plan), Access::Write);
    if (approved) {
        co_await applyScene(job);
        co_await noteNewProblems(job);
    }
    co_return job.reply();
}

Task<ToolReply> retryDeletions(LevelJob& job, const UndoneEdits& edits) {
    QStringList paths;
    QStringList gone;
    for (const UndoneEdit& edit : edits) {
        const Actor* actor = co_await actorToRetry(job, edit);
        bool isGone = actor == nullptr;
        if (!isGone)
            isGone = co_await job.scene.isGone(*actor);
        if (isGone)
            gone += edit.label;
        else
            paths += actor->path;
    }
    leaveAlone(job, gone, goneSentence());
    if (paths.isEmpty())
        co_return job.reply();
    job.matcher.repeatAnswers(Json());
    const Json arguments = {{"where", {{"labels", paths}}}};
    ToolReply reply = co_await deleteActors(job, arguments);
    co_return reply;
}

} // namespace

Task<ToolReply> retryCall(LevelJob& job, const Json& arguments, int call) {
    UndoneEdits edits = undoneEdits(job.context().journal.entries(), job.recorder.all(), call);
    if (edits.empty()) {
        job.fail(QObject::tr("Nothing is left to retry."));
        co_return job.reply();
    }
    job.report[rerunKey::retries] = call;
    ToolReply reply;
    if (edits[0].kind == ChangeKind::Modified) {
        reply = co_await retryValues(job, arguments, std::move(edits));
    } else if (edits[0].kind == ChangeKind::Deleted) {
        reply = co_await retryDeletions(job, edits);
    } else {
        Changes earlier = job.recorder.all().all();
        std::erase_if(earlier, [call](const Change& change) { return change.call != call; });
        std::set<qint64> leftOut;
        for (qint64 index = 0; std::cmp_less(index, changes::mostActors); ++index)
            leftOut.insert(index);
        for (const UndoneEdit& edit : edits)
            leftOut.erase(edit.index);
        job.matcher.requireEveryAnswer();
        reply = co_await placeRest(job, arguments, earlier, std::move(leftOut));
    }
    co_return reply;
}

} // namespace callsheet::level
