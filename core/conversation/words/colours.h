#pragma once

#include "core/base/json.h"

#include <QColor>
#include <optional>

/// Between the colours that an editor stores and those of a screen. The editor's tools give every colour as parts from
/// 0 to 1, so only the field's name tells a byte colour, which is sRGB, from a linear one.
namespace callsheet {

/// Whether the engine keeps this property as an FColor, as it does a light's colour.
bool isByteColour(const QString& field);
/// One part of an sRGB colour, from 0 to 1, as linear light.
double linearOf(double part);

/// How a value of this field looks on a screen, without its alpha. Nothing if it is no colour. A colour that is
/// brighter than white is dimmed until it fits, so that it keeps its hue.
std::optional<QColor> colourOf(const QString& field, const Json& value);
/// `colourOf` as `#rrggbb`, or empty.
QString colourNameOf(const QString& field, const Json& value);
/// The inverse of `colourOf`: the value that looks like `colour`, with the shape, the alpha and any brightness beyond
/// white of `like`.
Json withColour(const QString& field, const Json& like, const QColor& colour);

} // namespace callsheet
