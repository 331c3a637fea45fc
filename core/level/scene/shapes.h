#pragma once

#include "core/level/scene/scene.h"

namespace callsheet::level {

/// A box that is turned about the vertical with its actor.
struct Body {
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
    Task<Body> bodyOf(Actor& actor);
    /// Around the mesh's pivot. Nothing if the editor cannot tell.
    Task<std::optional<Box>> boundsOfMesh(const QString& mesh);

    /// Nothing for an actor without a static mesh.
    Task<std::optional<Box>> meshBoundsAt(Actor& actor, const Transform& transform);

private:
    /// Where one of the actor's components is, through all the components that it hangs from.
    Task<Transform> componentAt(Actor& actor, const QString& component, const Transform& transform);
    /// For an actor whose body is its root's capsule, such as a PlayerStart.
    Task<std::optional<Box>> capsuleAt(Actor& actor, const Transform& transform);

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
