#include "core/conversation/labels.h"
#include "core/level/snapshot.h"
#include "core/level/spawning.h"
#include "core/level/tools.h"

namespace callsheet::level {
namespace {

/// An actor that is attached to one that goes, and is not meant to go itself.
struct Bystander {
    Actor* actor = nullptr;
    Json snapshot;
};

Task<std::vector<Bystander>> bystandersOf(Job& job, const Actors& doomed) {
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
Task<> recordLosses(Job& job, const std::vector<Bystander>& bystanders) {
    const auto finishing = job.finishing();
    for (const Bystander& bystander : bystanders) {
        const Actor& actor = *bystander.actor;
        const bool gone = co_await job.scene.isGone(actor);
        if (!gone)
            continue;
        const auto number = job.ledger.begin({.kind = ChangeKind::Deleted,
                                              .label = actor.label,
                                              .path = actor.path,
                                              .className = actor.className,
                                              .before = briefly(bystander.snapshot),
                                              .details = bystander.snapshot});
        job.ledger.end({.change = number.value_or(0), .state = ChangeState::Applied});
        job.findings.warnings += actor.label + " went with the actor that it was attached to.";
    }
}

} // namespace

Task<ToolReply> deleteActors(Job& job, const Json& arguments) {
    Scene& scene = job.scene;
    co_await job.prepareToChange();
    job.require(unreal::Write::Remove);
    Actors actors = co_await job.matcher.forChange(member(arguments, "where"));
    Plan plan{.reason = QObject::tr("Deleting is risky: a revert can rebuild an actor, but not what referred to it, "
                                    "its own collision, or components that were added to it alone.")};
    QStringList labels;
    for (Actor* actor : actors) {
        const Json folder = co_await scene.value(*actor, fields::folder);
        labels += actor->label;
        plan.rows.push_back({.kind = ChangeKind::Deleted,
                             .label = actor->label,
                             .path = actor->path,
                             .className = actor->className,
                             .field = "folder",
                             .before = folder});
    }
    plan.title = QObject::tr("Delete %1").arg(wordActors(labels));
    QStringList attached;
    for (Actor* actor : job.context().mayAsk ? actors : Actors()) {
        const QStringList paths = co_await scene.attachedTo(*actor);
        for (const QString& path : paths) {
            const bool present = co_await scene.identify(scene.actor(path));
            if (present && std::ranges::count(actors, &scene.actor(path)) == 0)
                attached += scene.actor(path).label;
        }
    }
    if (!attached.isEmpty())
        plan.reason += ' ' + QObject::tr("These are attached, and may go too: %1.").arg(listLabels(attached, 20));
    const bool approved = co_await job.approve(std::move(plan), Access::Risky);
    if (!approved)
        co_return job.reply();

    std::vector<std::pair<QString, QString>> shown;
    for (const Actor* actor : actors)
        if (!job.unticked(actor->path))
            shown.emplace_back(actor->path, actor->label);
    // What is recorded for a revert must be what the actors hold now.
    if (job.asked())
        scene.clear();
    actors.clear();
    for (const auto& one : shown) {
        Actor& actor = scene.actor(one.first);
        const bool present = co_await scene.identify(actor);
        if (present && actor.label == one.second)
            actors.push_back(&actor);
        else if (!job.failed())
            job.findings.skipped += one.second + " was renamed or removed meanwhile.";
    }
    const std::vector<Bystander> bystanders = co_await bystandersOf(job, actors);
    std::ranges::stable_sort(actors, {},
                             [](const Actor* actor) { return actor->attached.value_or(QStringList()).size(); });
    for (size_t index = 0; index < actors.size(); ++index) {
        job.progress(index, actors.size());
        const int sentBefore = scene.editor.writesSent();
        co_await removeActor(job, *actors[index], 0);
        if (scene.editor.writesSent() == sentBefore)
            job.findings.notDone += actors[index]->label;
    }
    co_await recordLosses(job, bystanders);
    co_return job.reply();
}

} // namespace callsheet::level
