#include "core/conversation/labels.h"
#include "core/level/placements.h"
#include "core/level/snapshot.h"
#include "core/level/tools.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// Tries `set` on an actor of the same class, or on the class's defaults, and throws that plan away.
/// With neither to be had, the first new actor is the test.
Task<> checkSet(Job& job, PropertyEdits& properties, const Placement& placement) {
    constexpr qsizetype mostTried = 3;
    if (placement.edit.is_null() || placement.className.isEmpty())
        co_return;
    const unreal::ActorFilter filter{.className = placement.className};
    const auto found = co_await job.scene.editor.find(filter);
    QStringList paths;
    for (const unreal::FoundActor& actor : found.value_or(unreal::FoundActors()))
        if (paths.size() < mostTried)
            paths += actor.path;
    // A Blueprint's defaults lack the components that its placed copies get.
    if (placement.className.startsWith("/Script/"))
        paths += placement.className.section('.', 0, 0) + ".Default__" + placement.className.section('.', -1);
    for (const QString& path : paths) {
        const auto className = co_await job.scene.editor.classOf(path);
        if (className != placement.className)
            continue;
        Actor& sample = job.scene.actor(path);
        sample.label = placement.label;
        sample.className = placement.className;
        co_await properties.plan(sample, placement.edit);
        break;
    }
    job.scene.clear();
}

/// The indexes of what a partial call of this turn has placed already.
Task<std::set<qint64>> placedAlready(Job& job, const Json& arguments) {
    std::set<qint64> indexes;
    QStringList done;
    const auto repeats = [&](const Json& earlier) { return earlier == arguments; };
    for (const Change& change : changesOfRepeatedCalls(job, "place_actors", repeats)) {
        std::optional<QString> path = change.path;
        if (change.stands() && change.path.isEmpty()) {
            path = co_await findPlaced(job.scene, *change.begun, job.ledger.all());
            if (path)
                job.ledger.end({.change = change.number,
                                .state = path->isEmpty() ? ChangeState::NotApplied : ChangeState::Unknown,
                                .path = *path});
        }
        if (!change.stands() || path == QString())
            continue;
        indexes.insert(integerOf(member(change.begun->details, "index")));
        done += change.label;
        if (path)
            job.value.push_back(unreal::referenceTo(*path));
        if (change.state == ChangeState::Unknown)
            job.findings.warnings += change.label + " was placed earlier, but may lack its folder or its properties.";
    }
    if (!done.isEmpty())
        job.findings.notes += "Placed earlier in this turn, and so skipped: " + listLabels(done, 40) + '.';
    co_return indexes;
}

} // namespace

Task<ToolReply> placeActors(Job& job, const Json& arguments) {
    co_await job.prepareToChange();
    const std::set<qint64> done = co_await placedAlready(job, arguments);
    const std::vector<Placement> placements = co_await planPlacements(job, arguments, done);
    PropertyEdits properties(job);
    Plan plan{.title = job.title};
    std::set<QString> checked;
    for (const Placement& placement : placements) {
        if (checked.insert(placement.className).second)
            co_await checkSet(job, properties, placement);
        job.require(placement.source.startsWith("/Script/") ? unreal::Write::PlaceClass : unreal::Write::PlaceAsset);
        if (!placement.folder.isEmpty())
            job.require(unreal::Write::Folder);
        if (!placement.edit.is_null() || !placement.snapshot.is_null())
            job.require(unreal::Write::Properties);
        if (!member(placement.snapshot, "tags").empty())
            job.require(unreal::Write::Tags);
        Json after = briefly({{"transform", placement.transform.json()}, {"folder", placement.folder}});
        for (const Json& item : listOf(member(placement.edit, "set")))
            after[textAt(item, "property").toStdString()] = readLoosely(member(item, "value"), Json());
        plan.rows.push_back(
            {.kind = ChangeKind::Added, .label = placement.label, .className = placement.className, .after = after});
    }
    const bool approved = co_await job.approve(std::move(plan), Access::Write);
    for (size_t index = 0; approved && index < placements.size(); ++index) {
        job.progress(index, placements.size());
        if (job.unticked(index))
            continue;
        const int sentBefore = job.scene.editor.writesSent();
        job.scene.clear();
        const QString path = co_await place(job, properties, placements[index]);
        if (!path.isEmpty())
            job.value.push_back(unreal::referenceTo(path));
        else if (job.scene.editor.writesSent() == sentBefore)
            job.findings.notDone += placements[index].label;
        else
            job.scene.fail("The editor did not place " + placements[index].label + '.');
    }
    co_return job.reply();
}

} // namespace callsheet::level
