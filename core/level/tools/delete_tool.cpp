#include "core/changes/apply.h"
#include "core/conversation/labels.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/scene/snapshot.h"
#include "core/level/slots/actor_slot.h"
#include "core/level/slots/value_slots.h"
#include "core/level/tools/tools.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// An actor that is attached to one that goes, and is not meant to go itself.
struct Bystander {
    Actor* actor = nullptr;
    Json snapshot;
};

Task<std::vector<Bystander>> bystandersOf(LevelJob& job, const Actors& doomed) {
    std::set<const Actor*> known(doomed.begin(), doomed.end());
    std::vector<Bystander> bystanders;
    for (Actor* actor : doomed) {
        const QStringList attached = co_await job.scene.attachedTo(*actor);
        for (const QString& path : attached) {
            Actor& child = job.scene.actor(path);
            const bool present = co_await job.scene.identify(child);
            if (!present || !known.insert(&child).second)
                continue;
            Json snapshot = co_await takeSnapshot(job.scene, child, std::nullopt);
            bystanders.push_back({&child, std::move(snapshot)});
        }
    }
    co_return bystanders;
}

/// Nobody has confirmed what the editor does with an actor whose parent goes. If it goes too, it can be rebuilt.
Task<> recordLosses(LevelJob& job, const std::vector<Bystander>& bystanders) {
    const auto finishing = job.finishing();
    for (const Bystander& bystander : bystanders) {
        const Actor& actor = *bystander.actor;
        const bool gone = co_await job.scene.isGone(actor);
        if (!gone)
            continue;
        job.recorder.notePast({.kind = ChangeKind::Deleted,
                               .label = actor.label,
                               .path = actor.path,
                               .className = actor.className,
                               .before = briefly(bystander.snapshot),
                               .details = bystander.snapshot},
                              {.state = ChangeState::Applied});
        job.findings.warnings += actor.label + " went with the actor that it was attached to.";
    }
}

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

    Plan plan{.reason = QObject::tr("Deleting is risky: a revert can rebuild an actor, but not what referred to it, "
                                    "its own collision, or components that were added to it alone.")};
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
    // What is recorded for a revert must be what the actors hold now.
    if (job.consent().asked)
        scene.clear();
    Actors actors;
    for (const changes::Target& actor : doomed) {
        const bool present = co_await scene.identify(scene.actor(actor.path));
        if (present)
            actors.push_back(&scene.actor(actor.path));
    }
    const std::vector<Bystander> bystanders = co_await bystandersOf(job, actors);
    // A child goes before its parent, which might take it along.
    std::ranges::stable_sort(doomed, {}, [&](const changes::Target& actor) {
        return scene.actor(actor.path).attached.value_or(QStringList()).size();
    });
    changes::Edits edits;
    for (const changes::Target& actor : doomed)
        edits.push_back(ActorSlot::editFor(job, ActorSlot::Removing{actor}));
    co_await changes::apply(job, std::move(edits), changes::Purpose::NewChange);
    co_await recordLosses(job, bystanders);
    co_return job.reply();
}

} // namespace callsheet::level
