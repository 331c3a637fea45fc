#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// The demo's project: a few assets, and a small level with an artist's mess in it.
void buildCourtyard(World& world);

/// Makes the open level a World Partition one, with that kind's bookkeeping actors and an unloaded district.
void partitionLevel(World& world);

/// Gives each actor of the open level a file of its own, without World Partition. No actor or name shows that.
void useExternalActors(World& world);

/// Adds `/Game/Blueprints/BP_Gate` and a saved copy labelled "Gate". Its mesh "Leaf" hangs from "Hinge", its box
/// "Sensor" stops traces, and its variables `Opener` and `Beacon` refer to a Pawn and to a BP_Torch.
void addGate(World& world);
/// Adds a saved sphere labelled "Dome", half sunk into the floor.
void addDome(World& world);

/// Adds the gate, the dome and the sample Blueprints, which the demo has beyond the plain courtyard.
void addDemoContent(World& world);

/// Adds rows of props and lights until the level has this many actors.
void growLevel(World& world, size_t actors);

/// An actor, not yet spawned, for a mesh or a Blueprint.
Actor actorFor(const World& world, const QString& package);

/// Spawns an actor of an engine class, or for the package of a mesh or a Blueprint.
Actor& addActor(World& world, const QString& classOrAsset, const QString& label, const Transform& transform = {});

/// Marks the current level as saved, and clears the undo history.
void markLevelSaved(World& world);

} // namespace callsheet::demo
