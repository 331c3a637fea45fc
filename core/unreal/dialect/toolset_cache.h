#pragma once

#include "core/unreal/dialect/editor_inventory.h"

/// Described toolsets on disk. A cache that is missing, damaged or cannot be written only costs time.
namespace callsheet::unreal {

DescribedToolsets readToolsetCache(const QString& path);
void writeToolsetCache(const QString& path, const DescribedToolsets& toolsets);

} // namespace callsheet::unreal
