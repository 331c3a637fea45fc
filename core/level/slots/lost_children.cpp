#include "core/level/slots/lost_children.h"

#include "core/changes/replay/choice.h"
#include "core/level/scene/snapshot.h"
#include <QObject>

namespace callsheet::level {

Task<Json> snapshotsOfAttached(Scene& scene, Actor& actor) {
    Json snapshots;
    const QStringList attached = co_await scene.attachedTo(actor);
    for (const QString& path : attached) {
        Actor& child = scene.actor(path);
        Scene::forget(child);
        const bool present = co_await scene.identify(child);
        if (!present)
            continue;
        Json snapshot = co_await snapshotForDeletion(scene, child);
        snapshots[path.toStdString()] = std::move(snapshot);
    }
    co_return snapshots;
}

Task<> recordLostChildren(LevelJob& job, changes::Recorder& recorder, const Json& snapshots, int deletion) {
    for (const auto& child : fieldsOf(snapshots)) {
        const QString path = QString::fromStdString(child.first);
        const QString label = textAt(child.second, "label");
        const bool gone = co_await job.scene.isGone(job.scene.actor(path));
        const auto isOnRecord = [&](const Change& change) {
            return change.number > deletion && change.kind == ChangeKind::Deleted && change.path == path;
        };
        if (!gone || std::ranges::any_of(recorder.all().all(), isOnRecord))
            continue;
        recorder.notePast({.kind = ChangeKind::Deleted,
                           .label = label,
                           .path = path,
                           .className = textAt(child.second, "class"),
                           .before = briefly(child.second),
                           .details = child.second},
                          {.state = ChangeState::Applied});
        job.findings.warnings += QObject::tr("%1 went with the actor that it was attached to.").arg(label);
    }
}

Task<> recordLossesOfUnreadDeletions(LevelJob& job, const Changes& changes) {
    for (const Change& change : changes) {
        const Json& snapshots = member(change.begun->details, "attached");
        if (snapshots.empty() || !change.wasNeverReadBack() || change.replayBegun ||
            !changes::reasonElsewhere(change, job.recorder.site).isEmpty())
            continue;
        const bool parentIsGone = co_await job.scene.isGone(job.scene.actor(change.path));
        changes::Recorder recorder(job.context().journal, {.turn = change.turn, .byHand = true}, change.call);
        recorder.site = change.begun->site;
        if (parentIsGone)
            co_await recordLostChildren(job, recorder, snapshots, change.number);
    }
}

} // namespace callsheet::level
