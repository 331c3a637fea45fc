#include "core/changes/undone_edits.h"
#include "core/conversation/labels.h"
#include "core/level/scene/read_ahead.h"

#include "core/level/slots/actor_slot.h"
#include "core/level/slots/value_slots.h"
#include "core/level/tools/tools.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// What else a deletion may take, and what a revert could not bring back, for the user who is asked.
Task<QStringList> lossesOf(LevelJob& job, const Actors& actors) {
    Scene& scene = job.scene;
    QStringList attached;
    QStringList inSublevels;
    for (Actor* actor : actors) {
        if (unreal::packageOf(actor->path) != job.recorder.site.level)
            inSublevels += actor->label;
        const QStringList paths = co_await scene.attachedTo(*actor);
        for (const QString& path : paths) {
            const bool present = co_await scene.identify(scene.actor(path));
            if (present && std::ranges::count(actors, &scene.actor(path)) == 0)
                attached += scene.actor(path).label;
        }
    }
    QStringList sentences;
    if (!attached.isEmpty())
        sentences += QObject::tr("These are attached, and may go too: %1.").arg(listLabels(attached, 20));
    if (!inSublevels.isEmpty())
        sentences += QObject::tr("These are in sublevels, and would be rebuilt in the current level: %1.")
                         .arg(listLabels(inSublevels, 20));
    co_return sentences;
}

} // namespace

Task<ToolReply> deleteActors(LevelJob& job, const Json& arguments) {
    Scene& scene = job.scene;
    co_await job.prepareToChange();
    job.require(ActorSlot::editFor(job, ActorSlot::Removing()).slot->tools());
    const Actors matches = co_await job.matcher.forChange(member(arguments, "where"));
    co_await readAttachedAhead(scene, matches);

    Plan plan{.reason = riskOfDeleting()};
    QStringList labels;
    std::vector<changes::Target> doomed;
    for (Actor* actor : matches) {
        const Json folder = co_await scene.value(*actor, fields::folder);
        labels += actor->label;
        doomed.push_back(targetOf(*actor));
        plan.rows.push_back({.kind = ChangeKind::Deleted,
                             .label = actor->label,
                             .path = actor->path,
                             .className = actor->className,
                             .field = "folder",
                             .before = folder});
    }
    plan.title = QObject::tr("Delete %1").arg(formatActors(labels));
    if (job.context().mayAsk) {
        const QStringList losses = co_await lossesOf(job, matches);
        plan.reason = (QStringList(plan.reason) + losses).join(' ');
    }
    const bool approved = co_await job.approve(std::move(plan), Access::Risky);
    if (!approved)
        co_return job.reply();

    std::erase_if(doomed, [&](const changes::Target& actor) { return job.unticked(actor.path); });
    // The user may have moved actors to other folders while being asked.
    if (job.consent().asked)
        scene.folders.forget();
    for (const changes::Target& actor : doomed)
        co_await scene.attachedTo(scene.actor(actor.path));
    // A child goes before its parent, which might take it along.
    std::ranges::stable_sort(doomed, {}, [&](const changes::Target& actor) {
        return scene.actor(actor.path).attached.value_or(QStringList()).size();
    });
    changes::Edits edits;
    for (const changes::Target& actor : doomed)
        edits.push_back(ActorSlot::editFor(job, ActorSlot::Removing{actor}));
    co_await changes::applyForRetry(job, std::move(edits));

    co_return job.reply();
}

} // namespace callsheet::level
