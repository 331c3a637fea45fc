#include "core/level/tools/dropping.h"

#include "core/level/scene/ground.h"
#include "core/level/scene/read_ahead.h"

namespace callsheet::level {
namespace {

struct Piece {
    Actor* actor = nullptr;
    Transform transform;
    Box box;
};
/// An actor that is dropped, and then the attached meshes that come along.
using Assembly = std::vector<Piece>;

Task<Assembly> assemblyOf(Scene& scene, Shapes& shapes, Actor& actor, const Transform& before,
                          const QSet<Actor*>& dropped) {
    const Transform now = co_await scene.transform(actor);
    const Box own = co_await shapes.boundsOf(actor);
    Assembly assembly(1, Piece{&actor, now, own});
    QStringList attached = co_await scene.attachedTo(actor);
    // An attached actor that is dropped too lands by itself, with what it carries.
    for (const QString& path : QStringList(attached))
        if (Actor& child = scene.actor(path); dropped.contains(&child))
            for (const QString& apart : child.attached.value_or(QStringList()) << path)
                attached.removeOne(apart);
    for (const QString& path : std::as_const(attached)) {
        Actor& child = scene.actor(path);
        const bool present = co_await scene.identify(child);
        if (!present)
            continue;
        const Transform earlier = co_await scene.transform(child);
        const Transform carried = now.toWorld(before.toLocal(earlier));
        const auto box = co_await shapes.meshBoundsAt(child, carried);
        if (box)
            assembly.push_back({&child, carried, *box});
    }
    co_return assembly;
}

/// The piece that meets the ground first decides.
Task<std::optional<double>> fallOf(Ground& ground, const Assembly& assembly) {
    for (const Piece& piece : assembly)
        if (assembly.size() > 1)
            co_await ground.noteMove(*piece.actor, std::nullopt);
    std::optional<double> least;
    for (const Piece& piece : assembly) {
        // The pivot of a group, which has no size, may lie anywhere.
        if (assembly.size() > 1 && piece.box.size().length() == 0)
            continue;
        const auto fall = co_await ground.fallOf(piece.box);
        if (fall)
            least = std::min(least.value_or(*fall), *fall);
    }
    co_return least;
}

} // namespace

Task<> dropToGround(LevelJob& job, Shapes& shapes, const Actors& actors, const std::vector<Transform>& before) {
    Scene& scene = job.scene;
    co_await readMeshesAhead(scene, actors);
    co_await readAttachedAhead(scene, actors);
    for (Actor* actor : actors)
        co_await scene.attachedTo(*actor);
    Ground ground(scene, shapes);
    co_await ground.notePlannedMoves();
    const QSet<Actor*> dropped(actors.begin(), actors.end());
    std::vector<Assembly> assemblies;
    for (size_t index = 0; index < actors.size(); ++index) {
        Assembly assembly = co_await assemblyOf(scene, shapes, *actors[index], before[index], dropped);
        assemblies.push_back(std::move(assembly));
    }
    // The lowest goes first, so that a stack lands as a stack.
    std::ranges::stable_sort(assemblies, {}, [](const Assembly& assembly) { return assembly[0].box.min.z; });
    for (Assembly& assembly : assemblies) {
        const auto found = co_await fallOf(ground, assembly);
        if (!found)
            job.findings.warnings +=
                QString("There is no ground below %1, so it was not dropped. It may be under the ground.")
                    .arg(assembly[0].actor->label);
        const double fall = found.value_or(0);
        for (Piece& piece : assembly) {
            if (fall != 0)
                piece.transform.location.z = std::round((piece.transform.location.z - fall) * 1e4) / 1e4;
            if (fall != 0 || assembly.size() > 1)
                co_await ground.noteMove(*piece.actor, piece.transform);
        }
        scene.plan(*assembly[0].actor, assembly[0].transform);
    }
}

} // namespace callsheet::level
