#include "app/demo/editor/shapes.h"

#include "app/demo/editor/classes.h"

namespace callsheet::demo {
namespace {

/// A Blueprint's box stops a trace although nothing could stand on it.
bool stopsTraces(const World& world, const Actor& actor, const Component& component) {
    if (member(member(component.edits, "bodyInstance"), "collisionEnabled") == "NoCollision")
        return false;
    if (component.className == "BoxComponent")
        return !actor.blueprint.isEmpty() || world.endings.traceHitsTriggers;
    return meshOf(world, component) != nullptr;
}

} // namespace

const Asset* meshOf(const World& world, const Component& component) {
    const auto found = world.assets.find(textAt(member(component.edits, "staticMesh"), "refPath").section('.', 0, 0));
    return found == world.assets.end() ? nullptr : &found->second;
}

std::optional<Box> localBounds(const World& world, const Component& component) {
    if (const Asset* mesh = meshOf(world, component))
        return mesh->bounds;
    if (component.className == "CapsuleComponent") {
        const auto radius = component.property("capsuleRadius").get<double>();
        const Vector corner{radius, radius, component.property("capsuleHalfHeight").get<double>()};
        return Box{corner * -1, corner};
    }
    if (component.className == "SphereComponent") {
        const Vector corner = Vector{1, 1, 1} * component.property("sphereRadius").get<double>();
        return Box{corner * -1, corner};
    }
    if (component.className == "BoxComponent") {
        const Vector corner = vectorFrom(component.property("boxExtent"));
        return Box{corner * -1, corner};
    }
    const Json& halfSize = classes::inheritedValue(component.className, "halfSize");
    if (halfSize.is_null())
        return std::nullopt;
    const Vector corner = Vector{1, 1, 1} * halfSize.get<double>();
    return Box{corner * -1, corner};
}

std::optional<Box> boundsOf(const World& world, const Actor& actor) {
    std::optional<Box> whole;
    for (const Component& component : actor.components)
        if (const auto local = localBounds(world, component)) {
            const Box placed = local->transformedBy(actor.worldTransformOf(component));
            whole = whole.value_or(placed).joinedWith(placed);
        }
    return whole;
}

std::optional<double> trace(World& world, const Vector& start, const Vector& end) {
    constexpr Box landscape{{-50'000, -50'000, -100}, {50'000, 50'000, 0}};
    std::optional<double> nearest;
    const auto test = [&](const Box& box, const Transform& place) {
        if (const auto hit = box.firstIntersection(place.toLocal(start), place.toLocal(end)))
            nearest = std::min(nearest.value_or(*hit), *hit);
    };
    for (const Actor* actor : world.visibleActors()) {
        if (classes::inheritedValue(actor->className, "ground") == true)
            test(landscape, actor->transform);
        for (const Component& component : actor->components)
            if (const auto box = stopsTraces(world, *actor, component) ? localBounds(world, component) : std::nullopt)
                test(*box, actor->worldTransformOf(component));
    }
    return nearest ? std::optional(*nearest * (end - start).length()) : std::nullopt;
}

} // namespace callsheet::demo
