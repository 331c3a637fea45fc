#include "core/level/tools/repeated_edits.h"

#include "core/changes/values.h"
#include "core/conversation/labels.h"
#include "core/level/scene/read_ahead.h"

namespace callsheet::level {
namespace {

Changes earlierChanges(const LevelJob& job, const Json& relative) {
    const auto repeats = [&](const Json& earlier) {
        return std::ranges::count(actorEditsIn(earlier), relative, &ActorEdit::relative) > 0;
    };
    return relative.is_null() ? Changes() : job.changesOfRepeatedCalls("edit_actors", repeats);
}

} // namespace

Task<> rewindCarried(LevelJob& job, const Actors& actors, const ActorEdit& edit) {
    Scene& scene = job.scene;
    // The whole transform from before the earlier call, by the path of each actor that it moved.
    QHash<QString, Json> moved;
    for (const Change& change : earlierChanges(job, edit.relative)) {
        const Field field{change.field, change.begun->object};
        if (field.whole() != fields::transform || !change.isInEffect())
            continue;
        const Cell* cell = co_await scene.cell(scene.actor(change.path), field);
        if (cell == nullptr || !changes::matchesWithinTolerance(field.name, cell->before(field), change.after))
            continue;
        if (!moved.contains(change.path))
            moved[change.path] = cell->read;
        moved[change.path][field.name.toStdString()] = change.before;
    }
    Actors parents;
    for (const QString& path : moved.keys())
        parents.push_back(&scene.actor(path));
    co_await readAttachedAhead(scene, parents);
    for (Actor* parent : parents)
        co_await scene.attachedTo(*parent);
    // The nearest ancestor has the fewest attached, and comes last so that it decides.
    std::ranges::sort(parents, std::greater(),
                      [](const Actor* actor) { return actor->attached.value_or(QStringList()).size(); });
    for (Actor* parent : parents)
        for (const QString& path : parent->attached.value_or(QStringList())) {
            Actor& child = scene.actor(path);
            if (moved.contains(path) || std::ranges::count(actors, &child) == 0)
                continue;
            Cell* cell = co_await scene.cell(child, fields::transform);
            const Transform carrier = Transform::from(parent->cell(fields::transform)->read);
            if (cell != nullptr && cell->edits.empty())
                cell->planned =
                    Transform::from(moved[parent->path]).toWorld(carrier.toLocal(Transform::from(cell->read))).json();
        }
}

void skipWhatIsDone(LevelJob& job, const Actors& actors, const ActorEdit& edit) {
    const Json& relative = edit.relative;
    if (relative.is_null())
        return;
    for (Actor* actor : actors)
        actor->relativeEdits.push_back(relative);
    const std::set<const Actor*> matched(actors.begin(), actors.end());
    QStringList done;
    for (const Change& change : earlierChanges(job, relative)) {
        // The values that were written may have changed which actors match, or their order.
        const bool picksByValue = edit.where.contains("sort") || edit.where.contains("limit") ||
                                  (edit.where.contains("if") && edit.relative.contains("compute"));
        if (picksByValue && change.isInEffect())
            job.fail("This edit was cut off, and its `where` may now pick or count other actors. Query them, and edit "
                     "those that are left by their labels.");
        Actor& actor = job.scene.actor(change.path);
        const Field field{change.field, change.begun->object};
        const Cell* cell = actor.cell(field.whole());
        if (cell == nullptr || !matched.contains(&actor) || !change.isInEffect() ||
            std::ranges::count(listOf(member(change.begun->details, "relative")), relative) == 0)
            continue;
        const Json now = cell->before(field);
        const bool unknown = change.state == ChangeState::Unknown;
        const bool landed = changes::matchesWithinTolerance(field.name, now, change.begun->wanted);
        if (unknown && !landed && changes::matchesWithinTolerance(field.name, now, change.before)) {
            job.recorder.note(ChangeEnded{.change = change.number, .state = ChangeState::NotApplied, .after = now});
            continue;
        }
        if (unknown && landed)
            job.recorder.note(ChangeEnded{.change = change.number, .state = ChangeState::Applied, .after = now});
        else if (unknown)
            job.findings.skipped +=
                QString("the %1 of %2 is neither its old value nor the new one.").arg(field.name, actor.label);
        job.scene.plan(actor, field, now);
        done += actor.label;
    }
    done.removeDuplicates();
    if (!done.isEmpty())
        job.findings.notes += "Done earlier in this turn, and so skipped: " + listLabels(done, 40) + '.';
}

} // namespace callsheet::level
