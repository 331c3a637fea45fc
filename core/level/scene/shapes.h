#pragma once

#include "core/level/scene/scene.h"

namespace callsheet::level {

/// A box that is turned about the vertical with its actor.
struct Body {
    Box box;
    Transform frame;
};

/// How large actors are, and where the ground is. It sees the moves that the scene has planned.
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

    /// How far the actor is above what it would land on; nothing if there is nothing below it.
    Task<std::optional<double>> gapUnder(Actor& actor);
    /// The height of the ground at a place where nothing stands yet, which may lie above that place.
    Task<std::optional<double>> groundAt(const Vector& transform);
    /// Call for each actor that is planned to move, since a trace still finds it where it was.
    Task<> noteMove(Actor& actor);

private:
    struct Move {
        Box from;
        Box to;
    };

    Task<std::optional<Box>> meshBoundsAt(Actor& actor, const Transform& transform);
    /// Where one of the actor's components is, through all the components that it hangs from.
    Task<Transform> componentAt(Actor& actor, const QString& component, const Transform& transform);
    /// For an actor whose body is its root's capsule, such as a PlayerStart.
    Task<std::optional<Box>> capsuleAt(Actor& actor, const Transform& transform);
    /// The height of the first hit below, which is that of `start` from inside something.
    Task<std::optional<double>> firstHit(const Vector& start, double reach);
    Task<std::optional<double>> solidBelow(Vector start);
    Task<std::optional<double>> pastTriggers(const Vector& start, double hit);
    Task<bool> hasGroundBeside(const Box& box);

    Scene& m_scene;
    QHash<QString, std::optional<Box>> m_meshes;
    QHash<QString, QString> m_parentComponents;
    std::map<const Actor*, Move> m_moves;
    std::optional<std::vector<Box>> m_triggers;
};

} // namespace callsheet::level
