#include "core/changes/values.h"
#include "core/conversation/labels.h"
#include "core/conversation/reruns.h"
#include "core/level/rerun/rerun.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/slots/scene_edits.h"
#include "core/level/tools/new_problems.h"
#include "core/level/tools/placements.h"
#include "core/level/tools/transform_edits.h"

#include <QObject>

namespace callsheet::level {
namespace {

/// One actor of a random layout, as the record has it. Each `Json` has some of the parts of a transform.
struct Member {
    QString label;
    /// Null if the layout only moved the actor.
    const Change* placing = nullptr;
    /// The parts that the layout has set, as they were before it.
    Json original = Json::object();
    /// The parts as Callsheet last left them.
    Json expected = Json::object();
    /// The parts that a later job has set on purpose.
    QSet<QString> settled;
};
/// By the path of each.
using Members = std::map<QString, Member>;

QSet<int> callsOfLayout(const Entries& entries, int first) {
    QSet<int> calls;
    for (const EntryPtr& entry : entries)
        if (const auto* finished = entry->as<CallFinished>();
            finished != nullptr && member(finished->report, rerunKey::layout) == first)
            calls += finished->call;
    return calls;
}

Members membersOf(const Changes& all, const QSet<int>& calls) {
    std::vector<const Change*> standing;
    for (const Change& change : all)
        if (change.state == ChangeState::Applied && change.isActor())
            standing.push_back(&change);
    std::ranges::stable_sort(standing, {}, &Change::madeAt);
    Members members;
    for (const Change* change : standing) {
        const bool isOwn = calls.contains(change->call);
        const QString path = change->pathNow();
        if (isOwn && change->kind == ChangeKind::Added && change->lastSpawn) {
            const Json& transform = member(change->lastSpawn->details, "transform");
            members[path] = {.label = change->label, .placing = change, .original = transform, .expected = transform};
        }
        const bool isMove = change->kind == ChangeKind::Modified &&
                            Field{change->field, change->begun->object}.whole() == fields::transform;
        if (isOwn && isMove)
            members.try_emplace(path, Member{.label = change->label});
        const auto found = members.find(path);
        if (found == members.end())
            continue;
        Member& one = found->second;
        const std::string part = change->field.toStdString();
        if (change->kind == ChangeKind::Deleted) {
            members.erase(found);
        } else if (change->field == "label" && change->begun->object.isEmpty()) {
            one.label = textOf(change->after);
        } else if (isMove) {
            one.expected[part] = change->after;
            if (!isOwn)
                one.settled += change->field;
            else if (!one.original.contains(part))
                one.original[part] = change->before;
        }
    }
    return members;
}

/// Takes out the actors that are gone, and those that somebody has moved since, whose labels it gives.
Task<QStringList> dropMovedMembers(Scene& scene, Members& members) {
    Actors actors;
    for (const auto& one : members)
        actors.push_back(&scene.actor(one.first));
    co_await scene.describe(actors);
    QStringList moved;
    for (Actor* actor : actors) {
        const Member& one = members[actor->path];
        const bool present = co_await scene.identify(*actor);
        Json now;
        if (present)
            now = co_await scene.value(*actor, fields::transform);
        bool isUntouched = present && actor->label == one.label &&
                           !(one.settled.contains("location") && one.original.contains("location"));
        for (const auto& [part, value] : fieldsOf(one.expected))
            isUntouched =
                isUntouched && changes::matchesWithinTolerance(QString::fromStdString(part), member(now, part), value);
        if (present && !isUntouched)
            moved += actor->label;
        if (!isUntouched)
            members.erase(actor->path);
    }
    co_return moved;
}

/// The actor's transform, with the parts of `fresh` that the layout may still set.
Transform withShuffledParts(Actor& actor, const Member& one, const Json& fresh) {
    Json transform = actor.cell(fields::transform)->read;
    for (const auto& [part, value] : fieldsOf(one.original))
        if (!one.settled.contains(QString::fromStdString(part)))
            transform[part] = member(fresh, part);
    return Transform::from(transform);
}

/// In a full area, another seed leaves out other things, and so an index may come to mean another kind of thing.
std::map<QString, Placement> placementsFor(const Members& members, const std::vector<Placement>& placements) {
    std::map<qint64, Placement> unused;
    for (const Placement& placement : placements)
        unused[placement.index] = placement;
    std::map<QString, Placement> chosen;
    for (const bool byIndex : {true, false})
        for (const auto& [path, one] : members) {
            if (one.placing == nullptr || chosen.contains(path))
                continue;
            const Json& details = one.placing->begun->details;
            const auto fits = [&](const auto& entry) {
                return entry.second.model == integerOf(member(details, "model"));
            };
            const auto found =
                byIndex ? unused.find(integerOf(member(details, "index"))) : std::ranges::find_if(unused, fits);
            if (found != unused.end() && fits(*found))
                chosen[path] = std::move(unused.extract(found).mapped());
        }
    return chosen;
}

/// Moves the actors rather than placing them anew, so that they keep all else that has been done to them.
Task<> shufflePlacings(LevelJob& job, const Json& arguments, const Members& members) {
    Scene& scene = job.scene;
    PlaceRequest request = placeRequestIn(arguments);
    if (request.jitter)
        request.jitter->seed.reset();
    if (auto* scatter = std::get_if<Scatter>(&request.formation))
        scatter->seed.reset();
    for (const auto& one : members)
        scene.lifted += one.first;
    job.matcher.requireEveryAnswer();
    const std::set<qint64> none;
    const std::vector<Placement> placements = co_await planPlacements(job, request, none);
    scene.lifted.clear();
    // The warnings name the labels that new actors would get.
    job.findings.warnings.clear();

    Shapes shapes(scene);
    const std::map<QString, Placement> chosen = placementsFor(members, placements);
    for (const auto& entry : chosen) {
        const Placement& placement = entry.second;
        // An attached copy goes along with its parent.
        if (placement.carrier)
            continue;
        Actor& actor = scene.actor(entry.first);
        Transform transform = withShuffledParts(actor, members.at(entry.first), placement.transform.json());
        const Box planned = co_await shapes.boundsAt(actor, placement.transform);
        const Box actual = co_await shapes.boundsAt(actor, transform);
        if (placement.restOn || request.onGround || !request.onTopOf.is_null())
            transform.location.z += placement.restOn.value_or(planned.min.z) - actual.min.z;
        scene.plan(actor, transform);
    }
    if (chosen.size() < members.size() && !job.failed())
        job.findings.asides +=
            QObject::tr("No free place was found for %1, which stayed.").arg(members.size() - chosen.size());
}

Task<> shuffleMoves(LevelJob& job, const Json& arguments, const Members& members) {
    Scene& scene = job.scene;
    for (const auto& [path, one] : members)
        scene.actor(path).cell(fields::transform)->planned.update(one.original);
    Shapes shapes(scene);
    std::vector<ActorEdit> edits = actorEditsIn(arguments);
    for (ActorEdit& edit : edits) {
        if (edit.transform.isEmpty())
            continue;
        if (edit.transform.jitter)
            edit.transform.jitter->seed.reset();
        const Actors actors = co_await job.matcher.forChange(edit.where);
        if (!job.failed())
            co_await planTransforms(job, shapes, actors, edit.transform, &edit != &edits.back());
    }
    for (Actor* actor : scene.edited()) {
        Cell* cell = actor->cell(fields::transform);
        const auto found = members.find(actor->path);
        cell->planned =
            found == members.end() ? cell->read : withShuffledParts(*actor, found->second, cell->planned).json();
    }
    co_await scene.holdAttached();
}

} // namespace

Task<ToolReply> shuffleCall(LevelJob& job, const Json& arguments, int call) {
    // A copy, since the list grows as the job writes.
    const Changes all = job.recorder.all().all();
    Members members = membersOf(all, callsOfLayout(job.context().journal.entries(), call));
    const QStringList moved = co_await dropMovedMembers(job.scene, members);
    if (members.empty())
        job.fail(QObject::tr("There is nothing to shuffle: all of these actors have been moved or removed since."));
    if (job.failed())
        co_return job.reply();
    if (arguments.contains("edits"))
        co_await shuffleMoves(job, arguments, members);
    else
        co_await shufflePlacings(job, arguments, members);
    if (!moved.isEmpty())
        job.findings.asides += QObject::tr("Changed since, and so left alone: %1.").arg(listLabels(moved));

    QStringList labels;
    for (const auto& one : members)
        labels += one.second.label;
    Plan plan{.title = QObject::tr("Shuffle %1").arg(formatActors(labels)), .rows = rowsOfEdits(job)};
    const bool approved = co_await job.approve(std::move(plan), Access::Write);
    if (approved) {
        co_await applyScene(job);
        co_await noteNewProblems(job);
    }
    co_return job.reply();
}

} // namespace callsheet::level
