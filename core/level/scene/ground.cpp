#include "core/level/scene/ground.h"

#include "core/level/scene/layout.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

/// How far below an actor a trace starts, so as not to hit the actor itself.
constexpr double clearance = 0.1;
constexpr double touching = 0.5;
constexpr double deepest = 1'000'000;

/// A point at this height just outside each side of the box. Opposite sides stand together.
std::array<Vector, 4> pointsAround(const Box& box, double height) {
    const Box outer = box.grown(1);
    const Vector centre = box.centre();
    return {{{outer.min.x, centre.y, height},
             {outer.max.x, centre.y, height},
             {centre.x, outer.min.y, height},
             {centre.x, outer.max.y, height}}};
}

} // namespace

Task<> Ground::noteMove(Actor& actor, std::optional<Transform> transform) {
    const Cell* cell = co_await m_scene.cell(actor, fields::transform);
    if (cell == nullptr)
        co_return;
    const Transform read = Transform::from(cell->read);
    const auto from = co_await m_shapes.meshBoundsAt(actor, read);
    if (!from)
        co_return;
    Move move{*from};
    if (transform)
        move.to = co_await m_shapes.meshBoundsAt(actor, *transform);
    m_moves[&actor] = move;
}

Task<> Ground::notePlannedMoves() {
    for (Actor* actor : m_scene.edited())
        if (actor->edited(fields::transform))
            co_await noteMove(*actor, Transform::from(actor->cell(fields::transform)->planned));
}

Task<std::optional<double>> Ground::firstHit(const Vector& start, double reach) {
    const Json from = start.json();
    const Json to = Vector{start.x, start.y, start.z - reach}.json();
    const auto distance = co_await m_scene.editor.level.trace(from, to);
    if (!distance)
        m_scene.fail("The ground could not be looked for. " + distance.error().message);
    co_return distance && distance->is_number() ? std::optional(start.z - distance->get<double>()) : std::nullopt;
}

Task<bool> Ground::isTrigger(Actor& actor) {
    static const QRegularExpression shape(R"(\.(Box|Sphere|Capsule)Component$)");
    if (actor.className.startsWith("/Script/Engine.Trigger"))
        co_return true;
    const Layout layout = co_await layoutOf(m_scene, actor);
    for (const Part& part : layout.parts) {
        if (!part.className.contains(shape))
            continue;
        const Field field{"bodyInstance", actor.path + part.suffix};
        const Cell* body = co_await m_scene.cell(actor, field);
        // A shape only overlaps until somebody sets it to block.
        if (body == nullptr || !textAt(body->read, "collisionEnabled").endsWith("AndPhysics"))
            co_return true;
    }
    co_return false;
}

Task<std::optional<Box>> Ground::triggerAt(const Vector& point) {
    const Box spot = Box{point, point}.grown(touching);
    const Actors there = co_await actorsTouching(m_scene, spot);
    std::optional<Box> triggers;
    for (Actor* actor : there) {
        const bool passable = co_await isTrigger(*actor);
        if (!passable)
            continue;
        const auto read = co_await m_scene.editor.actors.bounds(actor->path);
        if (read)
            triggers = triggers.value_or(Box::from(*read)).joined(Box::from(*read));
    }
    for (size_t index = 0; triggers && index < there.size(); ++index) {
        const Transform transform = co_await m_scene.transform(*there[index]);
        const auto box = co_await m_shapes.meshBoundsAt(*there[index], transform);
        // A sky sphere holds every point, and a floor has this one near its top.
        constexpr double nearTop = 1000;
        if (box && !m_moves.contains(there[index]) && box->grown(clearance / 2).contains(point) &&
            box->max.z - point.z < nearTop)
            triggers.reset();
    }
    co_return triggers;
}

/// Some traces stop at a trigger, on which nothing can stand. No trace gets through it, so the meshes inside it are
/// measured, and a landscape is traced beside it.
Task<std::optional<double>> Ground::pastTriggers(const Vector& hit) {
    const auto found = co_await triggerAt(hit);
    if (!found)
        co_return hit.z;
    // The editor's bounds may be wider than the trigger. A surface with nothing solid just beneath it is no trigger.
    const Vector beneath{hit.x, hit.y, hit.z - touching};
    const auto inside = co_await firstHit(beneath, touching);
    if (!inside)
        co_return hit.z;

    Box trigger = *found;
    trigger.max.z = hit.z + touching;
    const Vector under{hit.x, hit.y, trigger.min.z - touching};
    const Box column = Box{under, hit}.grown(touching);
    const Actors within = co_await meshesTouching(m_scene, column);
    std::optional<double> highest;
    for (Actor* actor : within) {
        const Box box = co_await m_shapes.boundsOf(*actor);
        if (!m_moves.contains(actor) && box.spans(hit.x, hit.y) && box.max.z < hit.z)
            highest = std::max(highest.value_or(box.max.z), box.max.z);
    }
    if (!highest)
        highest = co_await heightAround(trigger);
    if (highest)
        co_return highest;
    highest = co_await firstHit(under, deepest);
    if (highest && *highest != under.z) {
        const Vector lower{hit.x, hit.y, *highest};
        highest = co_await pastTriggers(lower);
    }
    co_return highest;
}

const Ground::Move* Ground::leaving(const Vector& point) const {
    for (const auto& [actor, move] : m_moves)
        if (move.from.grown(touching).contains(point) && point.z > move.from.min.z + touching)
            return &move;
    return nullptr;
}

Task<std::optional<double>> Ground::solidBelow(Vector start) {
    const double top = start.z;
    std::optional<double> ground;
    for (size_t tries = 0; tries <= m_moves.size(); ++tries) {
        Vector point{start.x, start.y, start.z - clearance};
        const double from = point.z;
        ground = co_await firstHit(point, deepest);
        if (ground) {
            point.z = *ground;
            ground = co_await pastTriggers(point);
        }
        if (!ground)
            break;
        point.z = *ground;
        if (*ground == from)
            ground = start.z;
        const Move* left = leaving(point);
        if (left == nullptr)
            break;
        start.z = left->from.min.z;
    }
    for (const auto& [actor, move] : m_moves)
        if (const auto& to = move.to;
            to && to->spans(start.x, start.y) && to->max.z <= top + touching && to->min.z < top - touching)
            ground = std::max(ground.value_or(to->max.z), to->max.z);
    co_return ground;
}

Task<std::optional<double>> Ground::heightAround(const Box& box) {
    std::vector<double> heights;
    for (const Vector& start : pointsAround(box, box.max.z)) {
        const auto hit = co_await firstHit(start, box.size().z);
        if (!hit)
            co_return std::nullopt;
        // A trace that starts inside a wall tells nothing.
        if (*hit != start.z && leaving({start.x, start.y, *hit}) == nullptr)
            heights.push_back(*hit);
    }
    co_return heights.empty() ? std::nullopt : std::optional(std::ranges::min(heights));
}

Task<std::optional<double>> Ground::highestSupport(const Box& box, std::optional<double> below) {
    // A graze of this many centimetres holds nothing up.
    constexpr double narrowest = 5;
    Box column = box;
    column.max.z = box.min.z;
    column.min.z = below.value_or(box.min.z - deepest) + touching;
    const Actors under = co_await meshesTouching(m_scene, column);
    for (Actor* other : under) {
        const Box theirs = co_await m_shapes.boundsOf(*other);
        const Vector overlap = box.overlap(theirs);
        if (theirs.max.z > box.min.z + touching || theirs.max.z <= below || std::min(overlap.x, overlap.y) < narrowest)
            continue;
        const Vector start{std::max(box.min.x, theirs.min.x) + (overlap.x / 2),
                           std::max(box.min.y, theirs.min.y) + (overlap.y / 2), box.min.z};
        const auto surface = co_await solidBelow(start);
        below = std::max(below, surface);
    }
    co_return below;
}

/// A trace that starts just under a thin surface passes on to whatever lies below that.
Task<bool> Ground::hasGroundBeside(const Box& box) {
    const std::array<Vector, 4> starts = pointsAround(box, box.min.z + touching);
    bool found = false;
    for (size_t side = 0; side < starts.size() && (!found || side != 2); ++side) {
        const Vector start = starts.at(side);
        const auto hit = co_await firstHit(start, touching * 2);
        if (!hit || leaving({start.x, start.y, *hit}) != nullptr)
            co_return false;
        found = found || *hit != start.z;
    }
    co_return found;
}

Task<std::optional<double>> Ground::gapUnder(const Box& box) {
    const Vector bottom{box.centre().x, box.centre().y, box.min.z};
    auto ground = co_await solidBelow(bottom);
    if (ground && bottom.z - *ground <= clearance)
        co_return 0.0;
    const bool resting = co_await hasGroundBeside(box);
    if (resting)
        co_return 0.0;
    ground = co_await highestSupport(box, ground);
    co_return ground ? std::optional(std::max(0.0, bottom.z - *ground)) : std::nullopt;
}

Task<std::optional<double>> Ground::gapUnder(Actor& actor) {
    const Box box = co_await m_shapes.boundsOf(actor);
    auto gap = co_await gapUnder(box);
    co_return gap;
}

Task<std::optional<double>> Ground::fallOf(const Box& box) {
    auto gap = co_await gapUnder(box);
    Box above = box;
    above.min.z += 2 * touching;
    if (above.size().z <= 0)
        co_return gap;
    const auto surface = co_await heightAround(above);
    if (!surface)
        co_return gap;
    // An actor is not sunk into lower things that stand around it, nor into a ceiling that it reaches through.
    const Vector foot{box.centre().x, box.centre().y, above.min.z};
    const Box lowerHalf{foot, box.centre() + Vector{0, 0, touching}};
    const Actors around = co_await meshesTouching(m_scene, lowerHalf);
    bool isSunk = !gap;
    for (Actor* other : around) {
        const Box theirs = co_await m_shapes.boundsOf(*other);
        isSunk = isSunk || (isSlab(theirs) && theirs.size().x > box.size().x);
    }
    co_return isSunk ? std::optional(box.min.z - *surface) : gap;
}

Task<std::optional<double>> Ground::heightAt(const Vector& place) {
    for (const QString& path : std::as_const(m_scene.lifted))
        if (Actor& actor = m_scene.actor(path); !m_moves.contains(&actor))
            co_await noteMove(actor, std::nullopt);
    // Starting low keeps to the floor of a room. From inside or under the ground, the trace starts higher.
    for (const double rise : {1.0, 150.0, 1000.0, 20'000.0}) {
        const Vector start{place.x, place.y, place.z + rise};
        auto ground = co_await solidBelow(start);
        if (ground && *ground < start.z)
            co_return ground;
    }
    co_return std::nullopt;
}

} // namespace callsheet::level
