#pragma once

#include "app/demo/editor/world.h"

/// Reads the simulated editor directly, so that no fault in Callsheet's own reading can hide from the judge.
namespace callsheet::eval {

/// An actor's placement and properties, with those of its root component. Other components stand under their names.
/// `low` and `high` are the corners of its bounds, and `material` is what its mesh shows.
Json stateOfActor(demo::World& world, const demo::Actor& actor);
/// An asset's properties, with its `parameters`, `outputs`, `rows`, `variables`, `graphs` or `widgets`.
Json stateOfAsset(const demo::World& world, const QString& package);

/// Null if it is gone. Compiling a Blueprint makes its placed copies anew, under other names.
demo::Actor* sameActorIn(demo::World& world, const demo::Actor& actor);
std::vector<demo::Actor*> addedActors(demo::World& before, demo::World& after);

/// Whether the project has an asset at this path. A redirector is none.
bool hasAsset(const demo::World& world, const QString& package);

/// Each difference that a user would have to live with, such as `Door.location.y`, `/Game/Data/DA_Goblin.health`,
/// `new actor Lamp`, `new /Game/M_Glow` or `deleted Crate`. The selection and the camera do not count.
QStringList differences(demo::World& before, demo::World& after);

} // namespace callsheet::eval
