#include "core/level/scene/geometry.h"

#include <QtMath>

namespace callsheet::level {
namespace {

double numberOr(const Json& object, const char* key, double rest) {
    const Json& value = member(object, key);
    return value.is_number() ? value.get<double>() : rest;
}

double dot(const Vector& one, const Vector& other) {
    return (one.x * other.x) + (one.y * other.y) + (one.z * other.z);
}

/// Exact at right angles, so that a quarter turn leaves round numbers round.
double withoutNoise(double value) {
    const double nearest = std::round(value);
    return std::abs(value - nearest) < 1e-12 ? nearest : value;
}

/// Where forward, right and up point.
std::array<Vector, 3> axesOf(const Rotator& rotator) {
    const auto sine = [](double degrees) { return withoutNoise(std::sin(qDegreesToRadians(degrees))); };
    const double sp = sine(rotator.pitch);
    const double cp = sine(rotator.pitch + 90);
    const double sy = sine(rotator.yaw);
    const double cy = sine(rotator.yaw + 90);
    const double sr = sine(rotator.roll);
    const double cr = sine(rotator.roll + 90);
    return {{{cp * cy, cp * sy, sp},
             {(sr * sp * cy) - (cr * sy), (sr * sp * sy) + (cr * cy), -sr * cp},
             {-(cr * sp * cy) - (sr * sy), (cy * sr) - (cr * sp * sy), cr * cp}}};
}

Rotator rotatorOf(const Vector& forward, const Vector& right) {
    Rotator rotator = Rotator::towards(forward);
    const auto level = axesOf(rotator);
    rotator.roll = withoutNoise(qRadiansToDegrees(std::atan2(-dot(right, level[2]), dot(right, level[1]))));
    return rotator;
}

} // namespace

Vector Vector::from(const Json& value, const Vector& rest) {
    return {numberOr(value, "x", rest.x), numberOr(value, "y", rest.y), numberOr(value, "z", rest.z)};
}

double Vector::length() const {
    return std::hypot(x, y, z);
}

Rotator Rotator::from(const Json& value, const Rotator& rest) {
    return {numberOr(value, "pitch", rest.pitch), numberOr(value, "yaw", rest.yaw), numberOr(value, "roll", rest.roll)};
}

Rotator Rotator::towards(const Vector& way) {
    return {withoutNoise(qRadiansToDegrees(std::atan2(way.z, std::hypot(way.x, way.y)))),
            withoutNoise(qRadiansToDegrees(std::atan2(way.y, way.x))), 0};
}

Vector Rotator::turn(const Vector& vector) const {
    const auto [forward, right, up] = axesOf(*this);
    return forward * vector.x + right * vector.y + up * vector.z;
}

Vector Rotator::turnBack(const Vector& vector) const {
    const auto [forward, right, up] = axesOf(*this);
    return {dot(forward, vector), dot(right, vector), dot(up, vector)};
}

Rotator Rotator::around(const Rotator& inner) const {
    const auto axes = axesOf(inner);
    return rotatorOf(turn(axes[0]), turn(axes[1]));
}

Rotator Rotator::inverse() const {
    return rotatorOf(turnBack({1, 0, 0}), turnBack({0, 1, 0}));
}

Rotator Rotator::operator+(const Rotator& other) const {
    const auto sum = [](double one, double more) { return more == 0 ? one : std::remainder(one + more, 360); };
    return {sum(pitch, other.pitch), sum(yaw, other.yaw), sum(roll, other.roll)};
}

Transform Transform::from(const Json& value) {
    return {Vector::from(member(value, "location")), Rotator::from(member(value, "rotation")),
            Vector::from(member(value, "scale"), {1, 1, 1})};
}

Json Transform::json() const {
    return {{"location", location.json()}, {"rotation", rotation.json()}, {"scale", scale.json()}};
}

Transform Transform::toWorld(const Transform& local) const {
    return {toWorld(local.location), rotation.around(local.rotation), scale * local.scale};
}

Transform Transform::toLocal(const Transform& world) const {
    const auto inverted = [](double factor) { return factor == 0 ? 0 : 1 / factor; };
    const Vector shrink{inverted(scale.x), inverted(scale.y), inverted(scale.z)};
    return {rotation.turnBack(world.location - location) * shrink, rotation.inverse().around(world.rotation),
            world.scale * shrink};
}

Box Box::grown(double margin) const {
    const Vector more{margin, margin, margin};
    return {min - more, max + more};
}

Box Box::joined(const Box& other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y), std::min(min.z, other.min.z)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y), std::max(max.z, other.max.z)}};
}

Box Box::placed(const Transform& transform) const {
    const Vector first = transform.toWorld(min);
    Box whole{first, first};
    for (const double x : {min.x, max.x})
        for (const double y : {min.y, max.y})
            for (const double z : {min.z, max.z}) {
                const Vector corner = transform.toWorld(Vector{x, y, z});
                whole = whole.joined({corner, corner});
            }
    return whole;
}

Vector Box::overlap(const Box& other) const {
    const Vector one = max - other.min;
    const Vector another = other.max - min;
    return {std::min(one.x, another.x), std::min(one.y, another.y), std::min(one.z, another.z)};
}

bool Box::contains(const Vector& point) const {
    return spans(point.x, point.y) && point.z >= min.z && point.z <= max.z;
}

} // namespace callsheet::level
