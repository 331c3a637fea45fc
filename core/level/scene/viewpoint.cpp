#include "core/level/scene/viewpoint.h"

#include <QtMath>

namespace callsheet::level {
namespace {

double storedNumber(const Json& object, const char* key, double otherwise = 0) {
    const Json& value = member(object, key);
    return value.is_number() ? value.get<double>() : otherwise;
}

QPointF storedPoint(const Json& point) {
    return {storedNumber(point, "x"), storedNumber(point, "y")};
}

Json pointJson(QPointF point) {
    return {{"x", point.x()}, {"y", point.y()}};
}

} // namespace

Viewpoint Viewpoint::from(const Json& stored) {
    Viewpoint view{.location = Vector::from(member(stored, "location")),
                   .rotation = Rotator::from(member(stored, "rotation")),
                   .flatWidth = storedNumber(stored, "flat_width"),
                   .level = textAt(stored, "level")};
    if (const double degrees = storedNumber(stored, "field_of_view"); degrees > 0 && degrees < 180)
        view.fieldOfView = degrees;
    for (const Json& mark : listOf(member(stored, "marks")))
        view.marks.push_back({member(mark, "shape") == "arrow" ? Mark::Shape::Arrow : Mark::Shape::Circle,
                              storedPoint(member(mark, "start")), storedPoint(member(mark, "end"))});
    return view;
}

Json Viewpoint::json() const {
    Json stored = {{"location", location.json()},
                   {"rotation", rotation.json()},
                   {"field_of_view", fieldOfView},
                   {"flat_width", flatWidth},
                   {"level", level}};
    for (const Mark& mark : marks)
        stored["marks"].push_back({{"shape", mark.shape == Mark::Shape::Arrow ? "arrow" : "circle"},
                                   {"start", pointJson(mark.start)},
                                   {"end", pointJson(mark.end)}});
    return stored;
}

double Viewpoint::widthAt(const Vector& place) const {
    const double depth = rotation.turnBack(place - location).x;
    return flatWidth > 0 ? flatWidth : 2 * depth * std::tan(qDegreesToRadians(fieldOfView / 2));
}

Ray Viewpoint::rayThrough(QPointF point) const {
    const Vector ahead = rotation.turn({1, 0, 0});
    const Vector aside = rotation.turn({0, point.x(), -point.y()}) * widthAt(location + ahead);
    if (flatWidth > 0)
        return {location + aside, ahead};
    const Vector way = ahead + aside;
    return {location, way * (1 / way.length())};
}

} // namespace callsheet::level
