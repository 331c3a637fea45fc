#include "core/level/scene/problems.h"

#include "core/changes/values.h"
#include "core/level/scene/label_search.h"
#include "core/level/scene/layout.h"

#include <QObject>

namespace callsheet::level {
namespace {

/// Up to this many centimetres of air or overlap are taken to be meant.
constexpr double allowance = 5;
/// A thing that is this near to another may hang from it.
constexpr double bracket = 15;

/// How far one would have to move to be clear of the other. It is negative if they are apart.
double penetration(const Body& one, const Body& other) {
    const Vector first = one.overlap(other);
    const Vector second = other.overlap(one);
    return std::min({first.x, first.y, first.z, second.x, second.y, second.z});
}

double volumeOf(const Body& body) {
    const Vector size = body.box.size();
    return size.x * size.y * size.z;
}

/// As a sky sphere or a house does. A crate that is hidden inside a wall is not so much smaller than the wall.
bool encloses(const Body& outer, const Body& inner) {
    const Box seen = outer.seen(inner);
    const Box room = outer.box.grown(allowance);
    const Vector size = outer.box.size();
    return room.contains(seen.min) && room.contains(seen.max) && std::min({size.x, size.y, size.z}) > 200 &&
           volumeOf(outer) > 10 * volumeOf(inner);
}

} // namespace

QString Problem::text() const {
    // In the order of `Kind`.
    constexpr std::array texts{"floating {cm} cm",
                               "floating, with nothing below it",
                               "sunk {cm} cm into {other}",
                               "duplicate of {other}",
                               "missing mesh",
                               "repeated label"};
    return QString(texts.at(static_cast<size_t>(kind)))
        .replace("{cm}", QString::number(centimetres))
        .replace("{other}", other);
}

QString Problem::sentence(const QString& label) const {
    const QString amount = QString::number(centimetres);
    switch (kind) {
    case Kind::Floating:
        return QObject::tr("%1 floats by %2 cm.").arg(label, amount);
    case Kind::Groundless:
        return QObject::tr("%1 has nothing below it.").arg(label);
    case Kind::Sunk:
        return QObject::tr("%1 is sunk %2 cm into %3.").arg(label, amount, other);
    case Kind::Duplicate:
        return QObject::tr("%1 is a duplicate of %2.").arg(label, other);
    case Kind::MissingMesh:
        return QObject::tr("%1 has no mesh.").arg(label);
    default:
        return QObject::tr("%1 shares its label.").arg(label);
    }
}

Task<Problems> problemsOfPlace(Scene& scene, Shapes& shapes, Ground& ground, Actor& actor, const Actors& moved) {
    using enum Problem::Kind;
    Problems problems;
    const QString mesh = co_await meshOf(scene, actor);
    if (mesh.isEmpty() && actor.className.endsWith(".StaticMeshActor"))
        problems.push_back({MissingMesh});
    if (mesh.isEmpty())
        co_return problems;
    const Box bounds = co_await shapes.boundsOf(actor);
    const Body body = co_await shapes.bodyOf(actor);
    const Body tilted = co_await shapes.tiltedBodyOf(actor);
    const Json transform = co_await scene.value(actor, fields::transform);
    const Box reach = bounds.grown(bracket);
    Actors neighbours = co_await meshesTouching(scene, reach);
    for (Actor* other : moved)
        if (std::ranges::count(neighbours, other) == 0)
            neighbours.push_back(other);
    bool isHeld = false;
    for (Actor* other : neighbours) {
        const Body theirs = co_await shapes.bodyOf(*other);
        const Body theirsTilted = co_await shapes.tiltedBodyOf(*other);
        const double depth = penetration(tilted, theirsTilted);
        if (other == &actor || depth < -bracket || encloses(theirs, body))
            continue;
        const double clearance = -body.overlap(theirs).z;
        // Two crates in the air do not hold each other up.
        isHeld = isHeld || (clearance <= allowance && volumeOf(theirs) > 1.5 * volumeOf(body));
        const QString otherMesh = co_await meshOf(scene, *other);
        const Json otherTransform = co_await scene.value(*other, fields::transform);
        if (otherMesh == mesh && changes::matchesWithinTolerance("transform", transform, otherTransform))
            problems.push_back({Duplicate, other->label});
        else if (depth > allowance && volumeOf(body) <= volumeOf(theirs) * 1.001)
            problems.push_back({Sunk, other->label, std::llround(depth)});
    }
    if (isHeld)
        co_return problems;
    const auto gap = co_await ground.gapUnder(bounds);
    // Nothing lies below a floor or a sky.
    constexpr double largestProp = 1000;
    if (gap ? *gap <= allowance : isSlab(bounds) || bounds.size().length() > largestProp)
        co_return problems;
    const QString parent = co_await scene.editor.actors.parentOf(actor.path);
    if (parent.isEmpty())
        problems.push_back({gap ? Floating : Groundless, {}, std::llround(gap.value_or(0))});
    co_return problems;
}

Task<Problems> problemsOf(Scene& scene, Shapes& shapes, Ground& ground, Actor& actor) {
    const Actors none;
    Problems problems = co_await problemsOfPlace(scene, shapes, ground, actor, none);
    const Actors namesakes = co_await labelled(scene, actor.label);
    if (namesakes.size() > 1)
        problems.push_back({Problem::Kind::RepeatedLabel});
    co_return problems;
}

} // namespace callsheet::level
