#pragma once

#include "core/level/scene/shapes.h"

namespace callsheet::level {

/// Finds what an actor would stand on, by tracing downwards.
class Ground {
public:
    Ground(Scene& scene, Shapes& shapes) : m_scene(scene), m_shapes(shapes) {}

    /// How far the box is above what it would land on; nothing if there is nothing below it.
    Task<std::optional<double>> gapUnder(const Box& box);
    Task<std::optional<double>> gapUnder(Actor& actor);
    /// How far the box must go down to stand on the ground. It is negative for a box that is sunk into a floor or a
    /// landscape.
    Task<std::optional<double>> fallOf(const Box& box);
    /// The height of the ground at a place where nothing stands yet, which may lie above that place.
    Task<std::optional<double>> heightAt(const Vector& place);

    /// A trace still finds an actor where it was read. From now on it counts as being at `transform`, or without one
    /// as being nowhere.
    Task<> noteMove(Actor& actor, std::optional<Transform> transform);
    /// Notes every move that the scene has planned.
    Task<> notePlannedMoves();

    Task<bool> isTrigger(Actor& actor);
    /// The bounds of the triggers at this point, unless a mesh is there too.
    Task<std::optional<Box>> triggerAt(const Vector& point);

private:
    struct Move {
        Box from;
        std::optional<Box> to;
    };

    /// The height of the first hit below, which is that of `start` from inside something.
    Task<std::optional<double>> firstHit(const Vector& start, double reach);
    Task<std::optional<double>> solidBelow(Vector start);
    Task<std::optional<double>> pastTriggers(const Vector& hit);
    /// The height of the lowest ground around the box, if on each side it lies between the box's top and its bottom.
    Task<std::optional<double>> heightAround(const Box& box);
    /// The highest surface under any part of the box, where `below` is that under its middle.
    Task<std::optional<double>> highestSupport(const Box& box, std::optional<double> below);
    /// The move of an actor that a trace has hit here, and that will be gone. Null if there is none.
    [[nodiscard]] const Move* leaving(const Vector& point) const;
    Task<bool> hasGroundBeside(const Box& box);

    Scene& m_scene;
    Shapes& m_shapes;
    std::map<const Actor*, Move> m_moves;
};

} // namespace callsheet::level
