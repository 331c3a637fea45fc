#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// The text that a pin of this type keeps when it is given `text`; nothing if the pin refuses it.
std::optional<QString> storedLiteral(const World& world, const PinType& type, const QString& text);

/// What a pin's text means in play, in the form of a property.
Json valueOfLiteral(const World& world, const PinType& type, const QString& text);

} // namespace callsheet::demo
