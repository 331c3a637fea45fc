#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::test {

/// Makes a Blueprint whose BeginPlay and function are wired at random, as no text would have them: wires cross, meet
/// and lead back, and pure nodes are shared. Every run of it ends.
void makeRandomGraphs(demo::World& world, const QString& package, unsigned seed);

} // namespace callsheet::test
