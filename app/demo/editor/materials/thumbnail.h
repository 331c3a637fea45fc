#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// A ball in the colours of a material or an instance. One that does not compile is grey.
QImage drawMaterial(const World& world, const QString& package);

} // namespace callsheet::demo
