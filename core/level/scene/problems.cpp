#include "core/level/scene/problems.h"

#include "core/changes/values.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/read_ahead.h"

namespace callsheet::level {
namespace {

/// Up to this many centimetres of air or overlap are taken to be meant.
constexpr double allowance = 5;
/// A thing that is this near to another may hang from it.
constexpr double bracket = 15;

Box seenFrom(const Body& viewer, const Body& other) {
    return other.box.placed(viewer.frame.toLocal(other.frame));
}

/// How far one would have to move to be clear of the other. It is negative if they are apart.
double penetration(const Body& one, const Body& other) {
    const Vector first = one.box.overlap(seenFrom(one, other));
    const Vector second = other.box.overlap(seenFrom(other, one));
    return std::min({first.x, first.y, first.z, second.x, second.y});
}

double volumeOf(const Body& body) {
    const Vector size = body.box.size();
    return size.x * size.y * size.z;
}

/// As a sky sphere or a house does. A crate that is hidden inside a wall is not so much smaller than the wall.
bool encloses(const Body& outer, const Body& inner) {
    const Box seen = seenFrom(outer, inner);
    const Box room = outer.box.grown(allowance);
    const Vector size = outer.box.size();
    return room.contains(seen.min) && room.contains(seen.max) && std::min({size.x, size.y, size.z}) > 200 &&
           volumeOf(outer) > 10 * volumeOf(inner);
}

Task<bool> hasRepeatedLabel(Scene& scene, Actor& actor) {
    const unreal::ActorFilter filter{.labelPart = actor.label};
    const Actors alike = co_await scene.find(filter);
    co_await scene.describe(alike);
    for (Actor* other : alike) {
        if (other->label.isEmpty())
            co_await scene.cell(*other, fields::label);
        if (other != &actor && other->label.compare(actor.label, Qt::CaseInsensitive) == 0)
            co_return true;
    }
    co_return false;
}

Task<QStringList> problemsOfPlace(Scene& scene, Shapes& shapes, Actor& actor, const QString& mesh) {
    const Box bounds = co_await shapes.boundsOf(actor);
    const Body body = co_await shapes.bodyOf(actor);
    const Json transform = co_await scene.value(actor, fields::transform);
    const Box reach = bounds.grown(bracket);
    const Actors neighbours = co_await meshesTouching(scene, reach);
    QStringList problems;
    bool isHeld = false;
    for (Actor* other : neighbours) {
        const Body theirs = co_await shapes.bodyOf(*other);
        const double depth = penetration(body, theirs);
        if (other == &actor || depth < -bracket || encloses(theirs, body))
            continue;
        const double clearance = -body.box.overlap(seenFrom(body, theirs)).z;
        // Two crates in the air do not hold each other up.
        isHeld = isHeld || (clearance <= allowance && volumeOf(theirs) > 1.5 * volumeOf(body));
        const QString otherMesh = co_await meshOf(scene, *other);
        if (otherMesh == mesh &&
            changes::matchesWithinTolerance("transform", transform, other->cell(fields::transform)->planned))
            problems += "duplicate of " + other->label;
        else if (depth > allowance && volumeOf(body) <= volumeOf(theirs) * 1.001)
            problems += QString("sunk %1 cm into %2").arg(QString::number(std::round(depth)), other->label);
    }
    if (isHeld)
        co_return problems;
    const auto gap = co_await shapes.gapUnder(actor);
    // Nothing lies below a floor or a sky.
    constexpr double largestProp = 1000;
    if (gap ? *gap <= allowance : isSlab(bounds) || bounds.size().length() > largestProp)
        co_return problems;
    const QString parent = co_await scene.editor.actors.parentOf(actor.path);
    if (parent.isEmpty())
        problems += gap ? QString("floating %1 cm").arg(std::round(*gap)) : "floating, with nothing below it";
    co_return problems;
}

} // namespace

bool isSlab(const Box& box) {
    const double width = std::min(box.size().x, box.size().y);
    return width >= 200 && box.size().z <= width / 10;
}

Task<Actors> meshesTouching(Scene& scene, const Box& box) {
    const unreal::ActorFilter filter{.bounds = box.json()};
    const Actors found = co_await scene.find(filter);
    co_await scene.describe(found);
    Actors loaded;
    for (Actor* actor : found) {
        const bool present = co_await scene.identify(*actor);
        if (present && !isBookkeeping(actor->className))
            loaded.push_back(actor);
    }
    co_await readMeshesAhead(scene, loaded);
    Actors meshes;
    for (Actor* actor : loaded) {
        const QString mesh = co_await meshOf(scene, *actor);
        if (!mesh.isEmpty())
            meshes.push_back(actor);
    }
    co_return meshes;
}

Task<QStringList> problemsOf(Scene& scene, Shapes& shapes, Actor& actor) {
    QStringList problems;
    const QString mesh = co_await meshOf(scene, actor);
    if (!mesh.isEmpty())
        problems = co_await problemsOfPlace(scene, shapes, actor, mesh);
    else if (actor.className.endsWith(".StaticMeshActor"))
        problems += "missing mesh";
    const bool isRepeated = co_await hasRepeatedLabel(scene, actor);
    if (isRepeated)
        problems += "repeated label";
    co_return problems;
}

} // namespace callsheet::level
