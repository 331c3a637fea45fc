#include "core/level/tools/dropping.h"

#include "core/level/scene/ground.h"
#include "core/level/scene/read_ahead.h"
#include <QObject>

namespace callsheet::level {
namespace {

struct Piece {
    Actor* actor = nullptr;
    Transform transform;
    Box box;
    Body body;
    /// How far the piece has gone down.
    double fall = 0;
};
/// An actor that is dropped, and then the attached meshes that come along.
using Assembly = std::vector<Piece>;

Task<Assembly> assemblyOf(Scene& scene, Shapes& shapes, Actor& actor, const Transform& before,
                          const QSet<Actor*>& dropped) {
    const Transform now = co_await scene.transform(actor);
    const Box own = co_await shapes.boundsOf(actor);
    const Body body = co_await shapes.bodyAt(actor, now);
    Assembly assembly(1, Piece{&actor, now, own, body});
    QStringList attached = co_await scene.attachedTo(actor);
    // An attached actor that is dropped too lands by itself, with what it carries.
    for (const QString& path : QStringList(attached)) {
        Actor& child = scene.actor(path);
        if (!dropped.contains(&child))
            continue;
        const QStringList below = child.attached.value_or(QStringList());
        attached.removeIf([&](const QString& other) { return other == path || below.contains(other); });
    }
    for (const QString& path : std::as_const(attached)) {
        Actor& child = scene.actor(path);
        const bool present = co_await scene.identify(child);
        if (!present)
            continue;
        const Transform earlier = co_await scene.transform(child);
        const Transform carried = now.toWorld(before.toLocal(earlier));
        const auto box = co_await shapes.meshBoundsAt(child, carried);
        if (!box)
            continue;
        const Body childsBody = co_await shapes.bodyAt(child, carried);
        assembly.push_back({&child, carried, *box, childsBody});
    }
    co_return assembly;
}

/// How far a piece can fall before it meets one that was under it and has landed. It is negative if that one has risen.
std::optional<double> fallOnto(const Piece& piece, const std::vector<Piece>& landed) {
    constexpr double narrowest = 5;
    std::optional<double> least;
    for (const Piece& other : landed) {
        if (piece.box.overlap(other.box).x < narrowest || piece.box.min.z < other.box.centre().z - 0.5)
            continue;
        const Vector one = piece.body.overlap(other.body);
        const Vector two = other.body.overlap(piece.body);
        const double fall = piece.box.min.z - (other.box.max.z - other.fall);
        if (std::min({one.x, one.y, two.x, two.y}) >= narrowest)
            least = std::min(least.value_or(fall), fall);
    }
    return least;
}

/// The piece that meets the ground first decides.
Task<std::optional<double>> fallOf(Ground& ground, const Assembly& assembly, const std::vector<Piece>& landed) {
    for (const Piece& piece : assembly)
        if (assembly.size() > 1)
            co_await ground.noteMove(*piece.actor, std::nullopt);
    std::optional<double> least;
    for (const Piece& piece : assembly) {
        // The pivot of a group, which has no size, may lie anywhere.
        if (assembly.size() > 1 && piece.box.size().length() == 0)
            continue;
        const auto toGround = co_await ground.fallOf(piece.box);
        for (const std::optional<double>& fall : {toGround, fallOnto(piece, landed)})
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
    std::vector<Piece> landed;
    for (Assembly& assembly : assemblies) {
        const auto found = co_await fallOf(ground, assembly, landed);
        if (!found)
            job.findings.warnings +=
                QObject::tr("There is no ground below %1, so it was not dropped. It may be under the ground.")
                    .arg(assembly[0].actor->label);
        const double fall = found.value_or(0);
        for (Piece& piece : assembly) {
            if (fall != 0)
                piece.transform.location.z = std::round((piece.transform.location.z - fall) * 1e4) / 1e4;
            if (fall != 0 || assembly.size() > 1)
                co_await ground.noteMove(*piece.actor, piece.transform);
            piece.fall = fall;
            // Only what has moved: a trace finds the true surface of anything else.
            if (fall != 0)
                landed.push_back(piece);
        }
        scene.plan(*assembly[0].actor, assembly[0].transform);
    }
}

} // namespace callsheet::level
