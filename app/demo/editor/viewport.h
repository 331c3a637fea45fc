#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// Of every camera: horizontal, in degrees.
constexpr double fieldOfView = 71;

/// A simple drawing of the editor's level, also during play, as seen from a camera.
QImage drawLevel(World& world, const Transform& camera, QSize size);
/// The same, but of the copies while the level is being played.
QImage drawGame(World& world, const Transform& camera, QSize size);

} // namespace callsheet::demo
