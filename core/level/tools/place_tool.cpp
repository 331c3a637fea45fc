#include "core/changes/apply.h"
#include "core/conversation/labels.h"
#include "core/level/scene/snapshot.h"
#include "core/level/slots/actor_slot.h"
#include "core/level/slots/lost_spawns.h"
#include "core/level/tools/placements.h"
#include "core/level/tools/tools.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// Tries `set` on an actor of the same class, or on the class's defaults, and throws that plan away.
/// With neither to be had, the first new actor is the test.
Task<> checkSet(LevelJob& job, const Placement& placement) {
    constexpr qsizetype mostTried = 3;
    if (placement.set.empty() || placement.className.isEmpty())
        co_return;
    const unreal::ActorFilter filter{.className = placement.className};
    const auto found = co_await job.scene.editor.level.find(filter);
    QStringList paths;
    for (const unreal::FoundActor& actor : found.value_or(unreal::FoundActors()))
        if (paths.size() < mostTried)
            paths += actor.path;
    // A Blueprint's defaults lack the components that its placed copies get.
    if (placement.className.startsWith("/Script/"))
        paths += placement.className.section('.', 0, 0) + ".Default__" + placement.className.section('.', -1);
    for (const QString& path : paths) {
        const auto className = co_await job.scene.editor.objects.classOf(path);
        if (className != placement.className)
            continue;
        Actor& sample = job.scene.actor(path);
        sample.label = placement.label;
        sample.className = placement.className;
        const PropertyOperations operations{.set = placement.set};
        co_await planProperties(job, sample, operations);
        break;
    }
    job.scene.clear();
}

/// The indexes of what a partial call of this turn has placed already.
Task<std::set<qint64>> placedAlready(LevelJob& job, const Json& arguments) {
    std::set<qint64> indexes;
    QStringList done;
    const auto repeats = [&](const Json& earlier) { return earlier == arguments; };
    for (const Change& change : job.changesOfRepeatedCalls("place_actors", repeats)) {
        std::optional<QString> path = change.path;
        if (change.isInEffect() && change.path.isEmpty()) {
            path = co_await findPlaced(job.scene, *change.begun, job.recorder.all());
            if (path)
                job.recorder.note(ChangeEnded{.change = change.number,
                                              .state = path->isEmpty() ? ChangeState::NotApplied : ChangeState::Unknown,
                                              .path = *path});
        }
        if (!change.isInEffect() || path == QString())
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

Task<ToolReply> placeActors(LevelJob& job, const Json& arguments) {
    const PlaceRequest request = placeRequestIn(arguments);
    co_await job.prepareToChange();
    const std::set<qint64> done = co_await placedAlready(job, arguments);
    const std::vector<Placement> placements = co_await planPlacements(job, request, done);

    Plan plan{.title = job.title};
    changes::Edits edits;
    std::set<QString> checked;
    for (const Placement& placement : placements) {
        if (checked.insert(placement.className).second)
            co_await checkSet(job, placement);
        const changes::Edit& edit = edits.emplace_back(ActorSlot::editFor(job, ActorSlot::Placing{placement}));
        job.require(edit.slot->tools());
        Json after = edit.wanted;
        for (const PropertyValue& item : placement.set)
            after[item.property.toStdString()] = readLoosely(item.value, Json());
        plan.rows.push_back(
            {.kind = ChangeKind::Added, .label = placement.label, .className = placement.className, .after = after});
    }
    const bool approved = co_await job.approve(std::move(plan), Access::Write);
    if (!approved)
        co_return job.reply();

    changes::Edits ticked;
    for (size_t row = 0; row < edits.size(); ++row)
        if (!job.unticked(row))
            ticked.push_back(edits[row]);
    co_await changes::apply(job, std::move(ticked), changes::Purpose::NewChange);
    for (const changes::Edit& edit : edits)
        if (const QString& path = edit.slot->target().path; !path.isEmpty())
            job.value.push_back(unreal::referenceTo(path));
    co_return job.reply();
}

} // namespace callsheet::level
