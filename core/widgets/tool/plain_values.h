#pragma once

#include "core/base/json.h"

namespace callsheet::widgets {

/// What a person would give for a widget's property, in the shape of its `current` value: a colour for a slate colour
/// or a brush, a texture for a brush, one number for a padding, and an enum's value without its prefix. Members that
/// hold their value already are left out.
Json inShapeOf(const Json& given, const Json& current, const Json& schema);

/// Whether `given` is just how `read_asset` prints the value.
bool isAsPrinted(const Json& given, const Json& current);

} // namespace callsheet::widgets
