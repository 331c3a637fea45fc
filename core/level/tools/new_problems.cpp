#include "core/level/tools/new_problems.h"

#include "core/base/next_event.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/problems.h"
#include "core/level/scene/read_ahead.h"

namespace callsheet::level {
namespace {

/// Each actor costs about five calls.
constexpr size_t mostChecked = 50;

bool isMove(const Change& change) {
    return change.kind == ChangeKind::Modified &&
           Field{change.field, change.begun->object}.whole() == fields::transform;
}

/// An actor to look at, and the change that put it where it is: its own, or that of the parent which carried it.
struct Subject {
    Actor* actor = nullptr;
    const Change* change = nullptr;
    Problems problems;
};

/// Only the actors that have a mesh, or should have.
Task<std::vector<Subject>> subjectsOf(Scene& scene, const Changes& changes) {
    std::vector<Subject> all;
    Actors actors;
    const auto add = [&](Actor& actor, const Change& change) {
        if (std::ranges::count(actors, &actor) == 0) {
            actors.push_back(&actor);
            all.push_back({&actor, &change});
        }
    };
    Actors moved;
    for (const Change& change : changes) {
        Actor& actor = scene.actor(change.path);
        actor.label = change.label;
        actor.className = change.className;
        add(actor, change);
        if (isMove(change) && changes.size() <= mostChecked)
            moved.push_back(&actor);
    }
    co_await readAttachedAhead(scene, moved);
    for (const Change& change : changes) {
        QStringList attached;
        if (isMove(change) && !moved.empty())
            attached = co_await scene.attachedTo(scene.actor(change.path));
        for (const QString& path : attached.mid(0, mostChecked)) {
            const bool present = co_await scene.identify(scene.actor(path));
            if (present)
                add(scene.actor(path), change);
        }
    }
    co_await readMeshesAhead(scene, actors);
    std::vector<Subject> meshes;
    for (const Subject& subject : all) {
        const QString mesh = co_await meshOf(scene, *subject.actor);
        if (!mesh.isEmpty() || subject.actor->className.endsWith(".StaticMeshActor"))
            meshes.push_back(subject);
    }
    co_return meshes;
}

/// Plans the moves back, so that the scene shows the level as it was. Gives the subjects that this moves.
Task<Actors> rewind(Scene& scene, const Changes& changes, const std::vector<Subject>& subjects) {
    for (const Change& change : changes) {
        if (!isMove(change))
            continue;
        co_await scene.transform(scene.actor(change.path));
        scene.plan(scene.actor(change.path), {change.field}, change.before);
    }
    Actors moved;
    for (const Subject& subject : subjects) {
        const Cell* carrier = scene.actor(subject.change->path).cell(fields::transform);
        if (!isMove(*subject.change) || carrier == nullptr)
            continue;
        const Transform own = co_await scene.transform(*subject.actor);
        if (subject.actor->path != subject.change->path)
            scene.plan(*subject.actor,
                       Transform::from(carrier->planned).toWorld(Transform::from(carrier->read).toLocal(own)));
        moved.push_back(subject.actor);
    }
    co_return moved;
}

Task<> dropOldProblems(Scene& scene, Shapes& shapes, const Changes& changes, std::vector<Subject>& subjects) {
    const Actors moved = co_await rewind(scene, changes, subjects);
    Ground ground(scene, shapes);
    co_await ground.notePlannedMoves();
    for (Subject& subject : subjects) {
        if (subject.problems.empty() || !isMove(*subject.change))
            continue;
        const Problems earlier = co_await problemsOfPlace(scene, shapes, ground, *subject.actor, moved);
        std::erase_if(subject.problems, [&](const Problem& now) {
            return std::ranges::any_of(
                earlier, [&](const Problem& old) { return old.kind == now.kind && old.other == now.other; });
        });
    }
}

Changes placingsAndMoves(const LevelJob& job) {
    Changes changes = job.recorder.own();
    QSet<QString> deleted;
    for (const Change& change : changes)
        if (change.kind == ChangeKind::Deleted)
            deleted += change.path;
    std::erase_if(changes, [&](const Change& change) {
        return change.state != ChangeState::Applied || deleted.contains(change.path) ||
               (change.kind != ChangeKind::Added && !isMove(change));
    });
    return changes;
}

} // namespace

Task<> noteNewProblems(LevelJob& job) {
    Changes changes = placingsAndMoves(job);
    QSet<QString> paths;
    for (const Change& change : changes)
        paths += change.path;
    if (std::cmp_greater(paths.size(), changes::mostActorsUnasked)) {
        // The reply about so many actors takes a while too, and both together would stall the window.
        changes.clear();
        co_await letEventsPass(std::stop_token());
    }
    if (job.failed() || changes.empty())
        co_return;

    Scene& scene = job.scene;
    scene.clear();
    std::vector<Subject> subjects = co_await subjectsOf(scene, changes);
    Shapes shapes(scene);
    Ground ground(scene, shapes);
    const Actors none;
    const size_t checked = std::min(subjects.size(), mostChecked);
    for (size_t index = 0; index < checked; ++index) {
        Subject& subject = subjects[index * subjects.size() / checked];
        subject.problems = co_await problemsOfPlace(scene, shapes, ground, *subject.actor, none);
    }
    if (std::ranges::any_of(subjects, [](const Subject& subject) { return !subject.problems.empty(); }))
        co_await dropOldProblems(scene, shapes, changes, subjects);
    // The work is done, whatever has cut this look short.
    if (job.editor.link.resume())
        subjects.clear();

    for (const Subject& subject : subjects) {
        if (subject.problems.empty())
            continue;
        ChangeEnded ended = *job.recorder.all().find(subject.change->number)->ended;
        ended.note = (ended.note + ' ' + subject.problems[0].sentence(subject.actor->label)).trimmed();
        ended.details["problem"] = true;
        job.recorder.note(std::move(ended));
    }
    if (checked < subjects.size())
        job.findings.notes += QString("Only %1 of these actors were checked for problems.").arg(checked);
    scene.clear();
}

} // namespace callsheet::level
