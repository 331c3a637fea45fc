#include "app/demo/editor/geometry.h"

#include <QtMath>

namespace callsheet::demo {
namespace {

constexpr std::array axes{&Vector::x, &Vector::y, &Vector::z};

double dot(const Vector& one, const Vector& other) {
    return (one.x * other.x) + (one.y * other.y) + (one.z * other.z);
}

Vector cross(const Vector& one, const Vector& other) {
    return {(one.y * other.z) - (one.z * other.y), (one.z * other.x) - (one.x * other.z),
            (one.x * other.y) - (one.y * other.x)};
}

Vector reciprocal(Vector scale) {
    for (const auto axis : axes)
        scale.*axis = scale.*axis == 0 ? 0 : 1 / scale.*axis;
    return scale;
}

} // namespace

double Vector::length() const {
    return std::sqrt(dot(*this, *this));
}

Rotation::Rotation(const Rotator& angles) {
    const auto about = [](const Vector& axis, double degrees) {
        const double half = qDegreesToRadians(degrees) / 2;
        return Rotation(std::cos(half), axis * std::sin(half));
    };
    *this = about({0, 0, 1}, angles.yaw) * about({0, -1, 0}, angles.pitch) * about({-1, 0, 0}, angles.roll);
}

Rotator Rotation::angles() const {
    const auto [x, y, z] = m_axis;
    const double sineOfPitch = 2 * ((z * x) - (m_w * y));
    // Straight up or down, yaw and roll turn about the same axis.
    if (std::abs(sineOfPitch) > 0.9999999)
        return {std::copysign(90, sineOfPitch), std::remainder(qRadiansToDegrees(2 * std::atan2(z, m_w)), 360), 0};
    return {qRadiansToDegrees(std::asin(sineOfPitch)),
            qRadiansToDegrees(std::atan2(2 * ((m_w * z) + (x * y)), 1 - (2 * ((y * y) + (z * z))))),
            qRadiansToDegrees(std::atan2(-2 * ((m_w * x) + (y * z)), 1 - (2 * ((x * x) + (y * y)))))};
}

Rotation Rotation::operator*(const Rotation& first) const {
    const double w = (m_w * first.m_w) - dot(m_axis, first.m_axis);
    const Vector axis = first.m_axis * m_w + m_axis * first.m_w + cross(m_axis, first.m_axis);
    // Rounding would otherwise grow with each tick of a spinning actor.
    const double length = std::sqrt((w * w) + dot(axis, axis));
    return {w / length, axis * (1 / length)};
}

Vector Rotation::operator*(const Vector& point) const {
    const Vector twice = cross(m_axis, point) * 2;
    return point + twice * m_w + cross(m_axis, twice);
}

Vector Transform::toLocal(const Vector& point) const {
    return (rotation.inverse() * (point - location)) * reciprocal(scale);
}

Transform Transform::toWorld(const Transform& local) const {
    return {toWorld(local.location), rotation * local.rotation, scale * local.scale};
}

Transform Transform::toLocal(const Transform& placed) const {
    return {toLocal(placed.location), rotation.inverse() * placed.rotation, placed.scale * reciprocal(scale)};
}

Box Box::joinedWith(const Box& other) const {
    Box joined = *this;
    for (const auto axis : axes) {
        joined.min.*axis = std::min(min.*axis, other.min.*axis);
        joined.max.*axis = std::max(max.*axis, other.max.*axis);
    }
    return joined;
}

bool Box::overlaps(const Box& other) const {
    return std::ranges::all_of(axes,
                               [&](auto axis) { return min.*axis <= other.max.*axis && other.min.*axis <= max.*axis; });
}

Box Box::transformedBy(const Transform& transform) const {
    Box placed{transform.toWorld(min), transform.toWorld(min)};
    for (const double x : {min.x, max.x})
        for (const double y : {min.y, max.y})
            for (const double z : {min.z, max.z}) {
                const Vector corner = transform.toWorld(Vector{x, y, z});
                placed = placed.joinedWith({corner, corner});
            }
    return placed;
}

std::optional<double> Box::firstIntersection(const Vector& start, const Vector& end) const {
    double enters = 0;
    double leaves = 1;
    for (const auto axis : axes) {
        const double way = end.*axis - start.*axis;
        if (std::abs(way) < 1e-9) {
            if (start.*axis < min.*axis || start.*axis > max.*axis)
                return std::nullopt;
            continue;
        }
        const double atMin = (min.*axis - start.*axis) / way;
        const double atMax = (max.*axis - start.*axis) / way;
        enters = std::max(enters, std::min(atMin, atMax));
        leaves = std::min(leaves, std::max(atMin, atMax));
    }
    return enters <= leaves ? std::optional(enters) : std::nullopt;
}

double numberAt(const Json& object, std::string_view key) {
    const Json& number = member(object, key);
    return number.is_number() ? number.get<double>() : 0;
}

Vector vectorFrom(const Json& value) {
    return {numberAt(value, "x"), numberAt(value, "y"), numberAt(value, "z")};
}

Rotator rotatorFrom(const Json& value) {
    return {numberAt(value, "pitch"), numberAt(value, "yaw"), numberAt(value, "roll")};
}

Json toJson(const Vector& vector) {
    return {{"x", vector.x}, {"y", vector.y}, {"z", vector.z}};
}

Json toJson(const Rotation& rotation) {
    const Rotator angles = rotation.angles();
    return {{"pitch", angles.pitch}, {"yaw", angles.yaw}, {"roll", angles.roll}};
}

Json toJson(const std::optional<Box>& box) {
    const Box given = box.value_or(Box());
    return {{"min", toJson(given.min)}, {"max", toJson(given.max)}, {"isValid", box.has_value()}};
}

} // namespace callsheet::demo
