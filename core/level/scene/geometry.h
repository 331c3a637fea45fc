#pragma once

#include "core/base/json.h"

#include <array>

/// Unreal's space, in doubles: X is forward, Y right and Z up, in centimetres and degrees.
namespace callsheet::level {

struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    /// A part that `value` lacks is `rest`'s.
    static Vector from(const Json& value, const Vector& rest);
    static Vector from(const Json& value) { return from(value, {}); }
    [[nodiscard]] Json json() const { return {{"x", x}, {"y", y}, {"z", z}}; }
    [[nodiscard]] double length() const;
    /// X, Y or Z by its number.
    double& operator[](size_t axis) { return axis == 0 ? x : (axis == 1 ? y : z); }

    Vector operator+(const Vector& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vector operator-(const Vector& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vector operator*(const Vector& other) const { return {x * other.x, y * other.y, z * other.z}; }
    Vector operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
};

struct Rotator {
    double pitch = 0;
    double yaw = 0;
    double roll = 0;

    static Rotator from(const Json& value, const Rotator& rest);
    static Rotator from(const Json& value) { return from(value, {}); }
    /// Points the forward axis this way, without roll.
    static Rotator towards(const Vector& way);
    [[nodiscard]] Json json() const { return {{"pitch", pitch}, {"yaw", yaw}, {"roll", roll}}; }

    [[nodiscard]] Vector turn(const Vector& vector) const;
    [[nodiscard]] Vector turnBack(const Vector& vector) const;
    /// The rotation that `inner` makes inside this one.
    [[nodiscard]] Rotator around(const Rotator& inner) const;
    [[nodiscard]] Rotator inverse() const;
    /// Angle by angle.
    Rotator operator+(const Rotator& other) const;
};

struct Transform {
    Vector location;
    Rotator rotation;
    Vector scale{1, 1, 1};

    static Transform from(const Json& value);
    [[nodiscard]] Json json() const;
    [[nodiscard]] bool isFlat() const { return scale.x * scale.y * scale.z == 0; }
    [[nodiscard]] Vector toWorld(const Vector& local) const { return location + rotation.turn(local * scale); }
    [[nodiscard]] Transform toWorld(const Transform& local) const;
    [[nodiscard]] Transform toLocal(const Transform& world) const;
};

struct Box {
    Vector min;
    Vector max;

    static Box from(const Json& value) {
        return {Vector::from(member(value, "min")), Vector::from(member(value, "max"))};
    }
    [[nodiscard]] Json json() const { return {{"min", min.json()}, {"max", max.json()}}; }
    [[nodiscard]] Vector centre() const { return (min + max) * 0.5; }
    [[nodiscard]] Vector size() const { return max - min; }
    [[nodiscard]] Box grown(double margin) const;
    [[nodiscard]] Box joined(const Box& other) const;
    /// The upright box around this one once it has been placed.
    [[nodiscard]] Box placed(const Transform& transform) const;
    [[nodiscard]] bool spans(double x, double y) const { return x >= min.x && x <= max.x && y >= min.y && y <= max.y; }
    [[nodiscard]] bool contains(const Vector& point) const;
    /// How far the boxes reach into each other on each axis. A part is negative where there is a gap.
    [[nodiscard]] Vector overlap(const Box& other) const;
};

} // namespace callsheet::level
