#include "core/level/scene/shapes.h"

#include "core/level/scene/layout.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// How far below an actor a trace starts, so as not to hit the actor itself.
constexpr double clearance = 0.1;
constexpr double touching = 0.5;
constexpr double deepest = 1'000'000;

} // namespace

Task<std::optional<Box>> Shapes::boundsOfMesh(const QString& mesh) {
    if (!m_meshes.contains(mesh)) {
        const auto read = co_await m_scene.editor.assets.meshBounds(mesh);
        m_meshes[mesh] = read ? std::optional(Box::from(*read)) : std::nullopt;
    }
    co_return m_meshes.value(mesh);
}

Task<Transform> Shapes::componentAt(Actor& actor, const QString& component, const Transform& transform) {
    const Layout layout = co_await layoutOf(m_scene, actor);
    const bool isRoot = layout.parts[1].isRoot && component == actor.path + layout.parts[1].suffix;
    if (isRoot || !component.startsWith(actor.path + '.'))
        co_return Transform(transform);
    // With only a root beside it, a component hangs from that.
    if (layout.parts.size() > 3 && !m_parentComponents.contains(component)) {
        const auto parent = co_await m_scene.editor.actors.parentComponent(component);
        m_parentComponents[component] = parent.value_or(QString());
    }
    const QString parent = m_parentComponents.value(component);
    const Transform origin = co_await componentAt(actor, parent, transform);
    const QStringList relative{"relativeLocation", "relativeRotation", "relativeScale3D"};
    const auto read = co_await m_scene.readProperties(actor, component, relative);
    if (!read)
        co_return Transform(origin);
    const auto valueOf = [&](const QString& name) { return actor.cell({name, component})->planned; };
    co_return origin.toWorld(Transform{Vector::from(valueOf(relative[0])), Rotator::from(valueOf(relative[1])),
                                       Vector::from(valueOf(relative[2]))});
}

Task<std::optional<Box>> Shapes::meshBoundsAt(Actor& actor, const Transform& transform) {
    const QStringList components = co_await meshComponents(m_scene, actor);
    std::optional<Box> whole;
    for (const QString& component : components) {
        const QString mesh = unreal::pathIn(actor.cell({"staticMesh", component})->planned);
        const auto local = co_await boundsOfMesh(mesh);
        if (!local)
            co_return std::nullopt;
        const Transform placed = co_await componentAt(actor, component, transform);
        const Box box = local->placed(placed);
        whole = whole.value_or(box).joined(box);
    }
    co_return whole;
}

Task<std::optional<Box>> Shapes::capsuleAt(Actor& actor, const Transform& transform) {
    const Layout layout = co_await layoutOf(m_scene, actor);
    if (layout.parts.size() < 2 || !layout.parts[1].isRoot || !layout.parts[1].className.endsWith("CapsuleComponent"))
        co_return std::nullopt;
    const QString capsule = actor.path + layout.parts[1].suffix;
    const QStringList names{"capsuleRadius", "capsuleHalfHeight"};
    const auto read = co_await m_scene.readProperties(actor, capsule, names);
    if (!read)
        co_return std::nullopt;
    const Json& radius = actor.cell({names[0], capsule})->planned;
    const Vector half = Vector::from({{"x", radius}, {"y", radius}, {"z", actor.cell({names[1], capsule})->planned}});
    co_return Box{half * -1, half}.placed(transform);
}

Task<Box> Shapes::boundsAt(Actor& actor, const Transform& transform) {
    auto body = co_await capsuleAt(actor, transform);
    if (!body)
        body = co_await meshBoundsAt(actor, transform);
    if (body)
        co_return Box(*body);
    const Layout layout = co_await layoutOf(m_scene, actor);
    const QStringList meshes = co_await meshComponents(m_scene, actor);
    Result<Json> read = fail(QString());
    if (!layout.hasIcon || !meshes.isEmpty())
        read = co_await m_scene.editor.actors.bounds(actor.path);
    const Cell* cell = actor.cell(fields::transform);
    if (!read || cell == nullptr || member(*read, "min") == member(*read, "max"))
        co_return Box{transform.location, transform.location};
    const Box box = Box::from(*read);
    const Vector shift = transform.location - Transform::from(cell->read).location;
    co_return Box{box.min + shift, box.max + shift};
}

Task<Box> Shapes::boundsOf(Actor& actor) {
    const Transform transform = co_await m_scene.transform(actor);
    const Box box = co_await boundsAt(actor, transform);
    co_return Box(box);
}

Task<Body> Shapes::bodyOf(Actor& actor) {
    Transform own = co_await m_scene.transform(actor);
    const Transform frame{own.location, {.yaw = own.rotation.yaw}};
    own.location = Vector();
    own.rotation.yaw = 0;
    const Box box = co_await boundsAt(actor, own);
    co_return Body{box, frame};
}

Task<> Shapes::noteMove(Actor& actor) {
    const QStringList meshes = co_await meshComponents(m_scene, actor);
    if (meshes.isEmpty() || !actor.edited(fields::transform))
        co_return;
    const Transform before = Transform::from(actor.cell(fields::transform)->read);
    const Box from = co_await boundsAt(actor, before);
    const Box to = co_await boundsOf(actor);
    m_moves[&actor] = Move{from, to};
}

Task<std::optional<double>> Shapes::firstHit(const Vector& start, double reach) {
    const Json from = start.json();
    const Json to = Vector{start.x, start.y, start.z - reach}.json();
    const auto distance = co_await m_scene.editor.level.trace(from, to);
    if (!distance)
        m_scene.fail("The ground could not be looked for. " + distance.error().message);
    co_return distance && distance->is_number() ? std::optional(start.z - distance->get<double>()) : std::nullopt;
}

/// Some editors' traces hit trigger volumes, on which nothing can stand.
Task<std::optional<double>> Shapes::pastTriggers(const Vector& start, double hit) {
    if (!m_triggers) {
        std::vector<Box> boxes;
        const unreal::ActorFilter filter{.className = "/Script/Engine.TriggerBox"};
        const auto found = co_await m_scene.editor.level.find(filter);
        for (const unreal::FoundActor& trigger : found.value_or(unreal::FoundActors())) {
            const auto box = co_await m_scene.editor.actors.bounds(trigger.path);
            if (box)
                boxes.push_back(Box::from(*box).grown(touching));
        }
        m_triggers = std::move(boxes);
    }
    const Vector point{start.x, start.y, hit};
    const auto trigger = std::ranges::find_if(*m_triggers, [&](const Box& box) { return box.contains(point); });
    if (trigger == m_triggers->end())
        co_return hit;
    const double bottom = trigger->min.z;
    const unreal::ActorFilter column{.bounds = Box{{start.x, start.y, bottom}, point}.grown(touching).json()};
    const Actors around = co_await m_scene.find(column);
    std::optional<double> highest;
    for (Actor* actor : around) {
        const bool present = co_await m_scene.identify(*actor);
        if (!present || m_moves.contains(actor))
            continue;
        const Transform transform = co_await m_scene.transform(*actor);
        const auto box = co_await meshBoundsAt(*actor, transform);
        if (box && box->grown(clearance / 2).contains(point))
            co_return hit;
        if (box && box->spans(start.x, start.y) && box->max.z < hit)
            highest = std::max(highest.value_or(box->max.z), box->max.z);
    }
    const Vector under{start.x, start.y, bottom};
    if (!highest)
        highest = co_await firstHit(under, deepest);
    // With nothing beneath the trigger, or from inside something, the hit was the ground that it stands in.
    co_return highest && *highest != bottom ? *highest : hit;
}

Task<std::optional<double>> Shapes::solidBelow(Vector start) {
    const double top = start.z;
    std::optional<double> ground;
    for (size_t tries = 0; tries <= m_moves.size(); ++tries) {
        const Vector below{start.x, start.y, start.z - clearance};
        ground = co_await firstHit(below, deepest);
        if (ground)
            ground = co_await pastTriggers(below, *ground);
        if (!ground)
            break;
        const Vector point{start.x, start.y, *ground};
        if (*ground == below.z)
            ground = start.z;
        const auto left = std::ranges::find_if(m_moves, [&](const auto& move) {
            return move.second.from.grown(touching).contains(point) && point.z > move.second.from.min.z + touching;
        });
        if (left == m_moves.end())
            break;
        start.z = left->second.from.min.z;
    }
    for (const auto& [actor, move] : m_moves)
        if (move.to.spans(start.x, start.y) && move.to.max.z <= top + touching && move.to.min.z < top - touching)
            ground = std::max(ground.value_or(move.to.max.z), move.to.max.z);
    co_return ground;
}

/// A trace that starts just under a thin surface passes on to whatever lies below that.
Task<bool> Shapes::hasGroundBeside(const Box& box) {
    const Vector centre{box.centre().x, box.centre().y, box.min.z + touching};
    const std::array<Vector, 2> reaches{Vector{(box.size().x / 2) + 1}, Vector{0, (box.size().y / 2) + 1}};
    const std::array<double, 2> sides{-1, 1};
    for (const Vector& reach : reaches) {
        bool found = false;
        for (const double side : sides) {
            const Vector start = centre + reach * side;
            const auto hit = co_await firstHit(start, touching * 2);
            if (!hit)
                co_return false;
            // A trace that starts inside a wall tells nothing.
            found = found || *hit != start.z;
        }
        if (found)
            co_return true;
    }
    co_return false;
}

Task<std::optional<double>> Shapes::gapUnder(Actor& actor) {
    const Box box = co_await boundsOf(actor);
    const Vector bottom{box.centre().x, box.centre().y, box.min.z};
    const auto ground = co_await solidBelow(bottom);
    if (ground && bottom.z - *ground <= clearance)
        co_return 0.0;
    const bool resting = co_await hasGroundBeside(box);
    if (resting)
        co_return 0.0;
    co_return ground ? std::optional(bottom.z - *ground) : std::nullopt;
}

Task<std::optional<double>> Shapes::groundAt(const Vector& transform) {
    // Starting low keeps to the floor of a room. From inside or under the ground, the trace starts higher.
    for (const double rise : {1.0, 150.0, 1000.0, 20'000.0}) {
        const Vector start{transform.x, transform.y, transform.z + rise};
        auto ground = co_await solidBelow(start);
        if (ground && *ground < start.z)
            co_return ground;
    }
    co_return std::nullopt;
}

} // namespace callsheet::level
