#pragma once

#include "core/level/scene/scene.h"
#include "core/level/scene/viewpoint.h"

namespace callsheet::level {

/// Says for the model where in the world a mark on a picture of the viewport is, and which actor is there. The line of
/// sight is traced from the picture's own camera, so the viewport is not touched. Empty if the editor did not tell.
/// The arguments must outlive the task.
Task<QString> locateMark(Scene& scene, const Viewpoint& view, const Mark& mark);

} // namespace callsheet::level
