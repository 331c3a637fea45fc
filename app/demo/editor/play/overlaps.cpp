#include "app/demo/editor/play/overlaps.h"

#include "app/demo/editor/shapes.h"

namespace callsheet::demo {
namespace {

/// A Blueprint's meshes take part, and a placed mesh does not.
bool reportsOverlaps(const Actor& actor, const Component& component) {
    if (component.className == "StaticMeshComponent")
        return !actor.blueprint.isEmpty();
    return component.property("bGenerateOverlapEvents") == true && actor.className != "PlayerStart";
}

/// From the middle of the first box to the nearest point of the second.
double gapBetween(const Box& around, const Box& box) {
    const Vector middle = (around.min + around.max) * 0.5;
    const auto gap = [](double point, double from, double to) { return std::max({from - point, point - to, 0.0}); };
    return Vector{gap(middle.x, box.min.x, box.max.x), gap(middle.y, box.min.y, box.max.y),
                  gap(middle.z, box.min.z, box.max.z)}
        .length();
}

} // namespace

Actors& Overlaps::actors() const {
    if (!m_world.playing)
        throw ToolFailure{"A play session is not currently running."};
    return *m_world.playing;
}

std::vector<Overlaps::Shape> Overlaps::shapesOf(const Actor& actor) const {
    std::vector<Shape> shapes;
    for (const Component& component : actor.components) {
        const Json& body = component.property("bodyInstance");
        const auto bounds = reportsOverlaps(actor, component) ? localBounds(m_world, component) : std::nullopt;
        const QString profile = textAt(body, "collisionProfileName");
        if (!bounds || member(body, "collisionEnabled") == "NoCollision" || profile == "NoCollision" ||
            member(actor.edits, "bActorEnableCollision") == false)
            continue;
        Transform place = actor.worldTransformOf(component);
        const bool isSphere = component.className == "SphereComponent";
        if (isSphere)
            place = {place.location,
                     {},
                     Vector{1, 1, 1} *
                         std::min({std::abs(place.scale.x), std::abs(place.scale.y), std::abs(place.scale.z)})};
        const bool isBody = component.native && component.className == "CapsuleComponent";
        shapes.push_back({component.name, bounds->transformedBy(place), isSphere ? bounds->max.x * place.scale.x : 0,
                          isBody || !(profile.startsWith("Overlap") || profile == "Trigger")});
    }
    return shapes;
}

void Overlaps::watch(const Actor& actor) {
    if (std::ranges::any_of(actor.components,
                            [&](const Component& component) { return reportsOverlaps(actor, component); }))
        m_shapes[actor.name] = shapesOf(actor);
}

bool Overlaps::touch(const OverlapSide& side, const QString& otherActor) const {
    for (auto pair = m_pairs.lower_bound({{side.actor}, {}}); pair != m_pairs.end() && pair->first.actor == side.actor;
         ++pair)
        if (pair->second.actor == otherActor && (side.component.isEmpty() || side.component == pair->first.component))
            return true;
    return false;
}

std::vector<OverlapChange> Overlaps::compare(const QString& actor) {
    std::set<Pair> found;
    for (const Shape& own : m_shapes[actor])
        for (const auto& [otherActor, shapes] : m_shapes)
            for (const Shape& other : shapes)
                if (!(own.blocks && other.blocks) && own.box.overlaps(other.box) && otherActor != actor &&
                    (own.radius == 0 || gapBetween(own.box, other.box) <= own.radius) &&
                    (other.radius == 0 || gapBetween(other.box, own.box) <= other.radius))
                    found.emplace(OverlapSide{actor, own.component}, OverlapSide{otherActor, other.component});

    std::vector<Pair> ended;
    for (auto pair = m_pairs.lower_bound({{actor}, {}}); pair != m_pairs.end() && pair->first.actor == actor; ++pair)
        if (found.erase(*pair) == 0)
            ended.push_back(*pair);
    std::vector<OverlapChange> changes;
    for (const auto& [own, other] : found) {
        changes.push_back({own, other, true, !touch({actor}, other.actor)});
        m_pairs.emplace(own, other);
        m_pairs.emplace(other, own);
    }
    for (const auto& [own, other] : ended) {
        m_pairs.erase({own, other});
        m_pairs.erase({other, own});
        changes.push_back({own, other, false, !touch({actor}, other.actor)});
    }
    return changes;
}

std::vector<OverlapChange> Overlaps::update(const Actor& actor) {
    if (!m_shapes.contains(actor.name))
        return {};
    m_shapes[actor.name] = shapesOf(actor);
    return compare(actor.name);
}

std::vector<OverlapChange> Overlaps::updateAll() {
    for (auto& [name, shapes] : m_shapes) {
        const Actor* actor = actors().named(name);
        shapes = actor != nullptr ? shapesOf(*actor) : std::vector<Shape>();
    }
    std::vector<OverlapChange> changes;
    for (const auto& [name, shapes] : m_shapes)
        std::ranges::move(compare(name), std::back_inserter(changes));
    return changes;
}

std::vector<OverlapChange> Overlaps::forget(const Actor& actor) {
    m_shapes[actor.name].clear();
    std::vector<OverlapChange> changes = compare(actor.name);
    m_shapes.erase(actor.name);
    return changes;
}

} // namespace callsheet::demo
