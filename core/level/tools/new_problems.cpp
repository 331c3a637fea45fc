#include "core/level/tools/new_problems.h"

#include "core/level/scene/layout.h"
#include "core/level/scene/problems.h"
#include "core/level/scene/read_ahead.h"

#include <ranges>

namespace callsheet::level {
namespace {

/// Each actor costs about five calls.
constexpr size_t mostChecked = 50;

bool isMove(const Change& change) {
    return change.kind == ChangeKind::Modified &&
           Field{change.field, change.begun->object}.whole() == fields::transform;
}

/// One change for each actor that has a mesh, or should have.
Task<Changes> changesOfMeshes(Scene& scene, const Changes& changes) {
    Changes first;
    Actors actors;
    for (const Change& change : changes)
        if (Actor* actor = &scene.actor(change.path); std::ranges::count(actors, actor) == 0) {
            actors.push_back(actor);
            first.push_back(change);
            actor->label = change.label;
            actor->className = change.className;
        }
    co_await readMeshesAhead(scene, actors);
    Changes meshes;
    for (size_t index = 0; index < actors.size(); ++index) {
        const QString mesh = co_await meshOf(scene, *actors[index]);
        if (!mesh.isEmpty() || actors[index]->className.endsWith(".StaticMeshActor"))
            meshes.push_back(first[index]);
    }
    co_return meshes;
}

/// Plans the moves back, so that the scene shows the level as it was.
Task<> dropOldProblems(Scene& scene, Shapes& shapes, const Changes& changes, std::map<int, Problems>& found) {
    for (const Change& change : changes | std::views::filter(isMove)) {
        co_await scene.transform(scene.actor(change.path));
        scene.plan(scene.actor(change.path), {change.field}, change.before);
    }
    Ground ground(scene, shapes);
    co_await ground.notePlannedMoves();
    for (const Change& change : changes | std::views::filter(isMove)) {
        if (!found.contains(change.number))
            continue;
        const Problems earlier = co_await problemsOfPlace(scene, shapes, ground, scene.actor(change.path));
        std::erase_if(found[change.number], [&](const Problem& now) {
            return std::ranges::any_of(
                earlier, [&](const Problem& old) { return old.kind == now.kind && old.other == now.other; });
        });
    }
}

} // namespace

Task<> noteNewProblems(LevelJob& job) {
    Changes changes = job.recorder.own();
    std::erase_if(changes, [](const Change& change) {
        return change.state != ChangeState::Applied || (change.kind != ChangeKind::Added && !isMove(change));
    });
    QSet<QString> paths;
    for (const Change& change : changes)
        paths += change.path;
    if (job.failed() || std::cmp_greater(paths.size(), changes::mostActorsUnasked))
        co_return;

    Scene& scene = job.scene;
    scene.clear();
    const Changes meshes = co_await changesOfMeshes(scene, changes);
    Shapes shapes(scene);
    Ground ground(scene, shapes);
    std::map<int, Problems> found;
    const size_t checked = std::min(meshes.size(), mostChecked);
    for (size_t index = 0; index < checked; ++index) {
        const Change& change = meshes[index * meshes.size() / checked];
        Problems problems = co_await problemsOfPlace(scene, shapes, ground, scene.actor(change.path));
        if (!problems.empty())
            found[change.number] = std::move(problems);
    }
    if (!found.empty())
        co_await dropOldProblems(scene, shapes, changes, found);
    // The work is done, whatever has cut this look short.
    if (job.editor.link.resume())
        found.clear();

    for (const Change& change : meshes) {
        if (found[change.number].empty())
            continue;
        ChangeEnded ended = *change.ended;
        ended.note = (ended.note + ' ' + found[change.number][0].sentence(scene.actor(change.path).label)).trimmed();
        job.recorder.note(std::move(ended));
    }
    if (checked < meshes.size())
        job.findings.notes += QString("Only %1 of these actors were checked for problems.").arg(checked);
    scene.clear();
}

} // namespace callsheet::level
