#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// Opens a step of the undo history for a person's edits to an asset, and marks the asset as edited.
Asset& openByHand(World& world, const QString& package);
/// Sets properties of an asset, or of an object inside one, as the Details panel does. Throws `ToolFailure`.
void setByHand(World& world, const QString& objectPath, const Json& values);

} // namespace callsheet::demo
