#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

Json colour(double red, double green, double blue);
/// Makes an asset one that was compiled and saved before this session.
void markAsFound(Asset& asset);

/// The demo's textures, and its materials with their graphs.
void addCourtyardMaterials(World& world);
/// The demo's table of weapons and its data asset.
void addCourtyardData(World& world);
/// The demo's HUD, which has a bar named Health on a canvas.
void addCourtyardHud(World& world);

} // namespace callsheet::demo
