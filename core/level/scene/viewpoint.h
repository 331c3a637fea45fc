#pragma once

#include "core/level/scene/geometry.h"

#include <QPointF>
#include <vector>

namespace callsheet::level {

struct Ray {
    Vector start;
    /// One centimetre long.
    Vector direction;

    [[nodiscard]] Vector at(double distance) const { return start + direction * distance; }
};

/// What the user drew on a picture. Its points count from the picture's middle, rightwards and downwards, in widths of
/// the picture.
struct Mark {
    enum class Shape : std::uint8_t { Circle, Arrow };

    Shape shape = Shape::Circle;
    /// Opposite corners of the box around a circle, or an arrow's tail and tip.
    QPointF start;
    QPointF end;
};
using Marks = std::vector<Mark>;

/// Where a picture of the viewport was taken from, and what has been drawn on it. `Picture::view` holds its JSON.
struct Viewpoint {
    static Viewpoint from(const Json& stored);
    [[nodiscard]] Json json() const;

    /// The line of sight through a point of the picture, which is given as in `Mark`.
    [[nodiscard]] Ray rayThrough(QPointF point) const;
    /// How many centimetres the picture's width covers in the plane that this place lies in.
    [[nodiscard]] double widthAt(const Vector& place) const;

    Vector location;
    Rotator rotation;
    /// Horizontal, in degrees.
    double fieldOfView = 90;
    /// The width of a view without perspective, in centimetres; otherwise 0.
    double flatWidth = 0;
    /// Empty if the level could not be told.
    QString level;
    Marks marks;
};

} // namespace callsheet::level
