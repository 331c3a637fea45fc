#pragma once

#include "core/level/scene/ground.h"

namespace callsheet::level {

/// Something that looks like a mistake in how an actor was placed. It goes by the boxes around meshes.
struct Problem {
    enum class Kind : std::uint8_t { Floating, Groundless, Sunk, Duplicate, MissingMesh, RepeatedLabel };

    /// In English, since formulas may look for its words.
    [[nodiscard]] QString text() const;
    /// For the user, about the actor with this label.
    [[nodiscard]] QString sentence(const QString& label) const;

    Kind kind = Kind::Floating;
    /// The label of the actor that this one is sunk into, or repeats.
    QString other;
    qint64 centimetres = 0;
};
using Problems = std::vector<Problem>;

/// Leaves out a repeated label. The actor must have been identified. `moved` are meshes that are planned to be where
/// the editor would not find them.
Task<Problems> problemsOfPlace(Scene& scene, Shapes& shapes, Ground& ground, Actor& actor, const Actors& moved);
Task<Problems> problemsOf(Scene& scene, Shapes& shapes, Ground& ground, Actor& actor);

} // namespace callsheet::level
