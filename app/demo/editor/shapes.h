#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// The mesh that a component shows; null if it shows none.
const Asset* meshOf(const World& world, const Component& component);

/// The box around a component, before its transform; nothing if it has no shape.
std::optional<Box> localBounds(const World& world, const Component& component);

/// An actor's bounds as the editor gives them, including sprites and other invisible parts. Bookkeeping actors and
/// landscapes have no bounds.
std::optional<Box> boundsOf(const World& world, const Actor& actor);

/// The distance to the first solid thing on a line: zero from inside one, nothing on a miss.
std::optional<double> trace(World& world, const Vector& start, const Vector& end);

} // namespace callsheet::demo
