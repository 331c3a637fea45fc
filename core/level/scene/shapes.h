#pragma once

#include "core/level/scene/scene.h"

namespace callsheet::level {

/// A box that is turned with its actor.
struct Body {
    /// How far the boxes reach into each other along this one's axes. A part is negative where there is a gap.
    [[nodiscard]] Vector overlap(const Body& other) const { return box.overlap(seen(other)); }
    /// The other body's bounds in this one's frame.
    [[nodiscard]] Box seen(const Body& other) const { return other.box.placed(frame.toLocal(other.frame)); }

    Box box;
    Transform frame;
};

/// How large actors are. It sees the moves that the scene has planned.
class Shapes {
public:
    explicit Shapes(Scene& scene) : m_scene(scene) {}

    /// Goes by the actor's meshes, since the editor's own bounds include icons. An actor with no body is just its
    /// location.
    Task<Box> boundsOf(Actor& actor);
    /// The bounds that the actor would have with another transform.
    Task<Box> boundsAt(Actor& actor, const Transform& transform);
    /// Turned only about the vertical.
    Task<Body> bodyOf(Actor& actor);
    Task<Body> bodyAt(Actor& actor, Transform transform);
    /// Also tilted, as a ramp is.
    Task<Body> tiltedBodyOf(Actor& actor);
    /// Around the mesh's pivot. Nothing if the editor cannot tell.
    Task<std::optional<Box>> boundsOfMesh(const QString& mesh);

    /// Nothing for an actor without a static mesh.
    Task<std::optional<Box>> meshBoundsAt(Actor& actor, const Transform& transform);

private:
    /// Where one of the actor's components is, through all the components that it hangs from.
    Task<Transform> componentAt(Actor& actor, const QString& component, const Transform& transform);
    /// For an actor whose root is a `Capsule`, as a PlayerStart's is, or a `Box` or a `Sphere`, as a trigger's is.
    Task<std::optional<Box>> rootShapeAt(Actor& actor, const Transform& transform, const char* shape);

    Scene& m_scene;
    QHash<QString, std::optional<Box>> m_meshes;
    QHash<QString, QString> m_parentComponents;
};

/// The loaded actors whose bounds, as the editor has them, touch the box. They have been identified.
Task<Actors> actorsTouching(Scene& scene, const Box& box);
/// Only the actors with a static mesh.
Task<Actors> meshesTouching(Scene& scene, const Box& box);
/// Whether the box is flat and wide, as that of a floor, a ceiling or a rug.
bool isSlab(const Box& box);

} // namespace callsheet::level
