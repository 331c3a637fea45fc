#pragma once

#include "core/base/json.h"

#include <optional>

namespace callsheet::demo {

/// A position or direction in centimetres. X is forward, Y right and Z up.
struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    Vector operator+(const Vector& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vector operator-(const Vector& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vector operator*(const Vector& other) const { return {x * other.x, y * other.y, z * other.z}; }
    Vector operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    bool operator==(const Vector&) const = default;
    [[nodiscard]] double length() const;
};

/// Pitch, yaw and roll in degrees.
struct Rotator {
    double pitch = 0;
    double yaw = 0;
    double roll = 0;
};

/// A rotation kept as a quaternion, as in the editor, so angles read back wrapped and slightly rounded.
class Rotation {
public:
    Rotation() = default;
    Rotation(const Rotator& angles);

    [[nodiscard]] Rotator angles() const;
    [[nodiscard]] Rotation inverse() const { return {m_w, m_axis * -1}; }
    Rotation operator*(const Rotation& first) const;
    Vector operator*(const Vector& point) const;

private:
    Rotation(double w, const Vector& axis) : m_w(w), m_axis(axis) {}

    double m_w = 1;
    Vector m_axis;
};

struct Transform {
    Vector location;
    Rotation rotation;
    Vector scale{1, 1, 1};

    [[nodiscard]] Vector toWorld(const Vector& local) const { return location + rotation * (local * scale); }
    [[nodiscard]] Vector toLocal(const Vector& point) const;
    [[nodiscard]] Transform toWorld(const Transform& local) const;
    [[nodiscard]] Transform toLocal(const Transform& placed) const;
};

struct Box {
    Vector min;
    Vector max;

    [[nodiscard]] Box joinedWith(const Box& other) const;
    [[nodiscard]] bool overlaps(const Box& other) const;
    /// The axis-aligned box that encloses this box after the transform.
    [[nodiscard]] Box transformedBy(const Transform& transform) const;
    /// The fraction of a line, from 0 to 1, at which it first meets the box. Zero for a line that starts inside.
    [[nodiscard]] std::optional<double> firstIntersection(const Vector& start, const Vector& end) const;
};

/// A member that is missing or is no number reads as zero.
double numberAt(const Json& object, std::string_view key);
Vector vectorFrom(const Json& value);
Rotator rotatorFrom(const Json& value);
Json toJson(const Vector& vector);
Json toJson(const Rotation& rotation);
/// A missing box is written as all zeros, and marked as not valid.
Json toJson(const std::optional<Box>& box);

} // namespace callsheet::demo
