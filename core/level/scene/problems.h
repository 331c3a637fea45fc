#pragma once

#include "core/level/scene/shapes.h"

namespace callsheet::level {

/// What looks like a mistake in how an actor was placed, in words. It goes by the boxes around meshes.
Task<QStringList> problemsOf(Scene& scene, Shapes& shapes, Actor& actor);

/// The loaded actors with a mesh whose bounds touch the box.
Task<Actors> meshesTouching(Scene& scene, const Box& box);
/// Whether the box is flat and wide, as that of a floor, a ceiling or a rug.
bool isSlab(const Box& box);

} // namespace callsheet::level
