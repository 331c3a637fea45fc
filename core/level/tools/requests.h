#pragma once

#include "core/level/values/property_edits.h"

/// The level tools' arguments as types. The arguments have been repaired and validated.
namespace callsheet::level {

/// The parts of a vector or a rotator that a call gives.
struct Axes {
    [[nodiscard]] Vector over(const Vector& rest = {}) const;
    [[nodiscard]] Rotator over(const Rotator& rest) const;

    /// X, Y and Z, or pitch, yaw and roll.
    std::array<std::optional<double>, 3> parts;
    bool given = false;
};

/// At most this much either way.
struct JitterRange {
    Vector location;
    double yaw = 0;
    /// A fraction of the size.
    double scale = 0;
    std::optional<quint32> seed;
};

struct TransformEdit {
    [[nodiscard]] bool isEmpty() const;

    Axes scale;
    Axes scaleBy;
    Axes location;
    Axes move;
    Axes rotation;
    Axes rotate;
    /// Each is a label, a `where` or a point, as text.
    std::optional<QString> pivot;
    std::optional<QString> lookAt;
    std::optional<JitterRange> jitter;
    bool dropToGround = false;
};

/// One of the `edits` of `edit_actors`.
struct ActorEdit {
    Json where;
    PropertyOperations properties;
    TransformEdit transform;
    std::optional<QString> material;
    std::optional<qint64> slot;
    std::optional<QString> label;
    std::optional<QString> folder;
    QStringList addTags;
    QStringList removeTags;
    /// What the edit does, if doing it twice would do more than doing it once. It is recorded, to tell a repeat by.
    Json relative;
};

/// The arguments of `place_actors`. Each `where` is null unless it is given.
struct PlaceRequest {
    [[nodiscard]] const Json& anchor() const { return onTopOf.is_null() ? relativeTo : onTopOf; }

    QString what;
    Json copyOf;
    Json relativeTo;
    Json onTopOf;
    Axes at;
    Axes offset;
    Axes step;
    Axes rotation;
    Axes scale;
    size_t count = 1;
    std::optional<JitterRange> jitter;
    bool onGround = false;
    std::optional<QString> label;
    std::optional<QString> folder;
    std::vector<PropertyValue> set;
};

std::vector<ActorEdit> actorEditsIn(const Json& arguments);
PlaceRequest placeRequestIn(const Json& arguments);

/// What is wrong with the arguments that neither their schema nor the editor is needed to tell. Empty if nothing is.
QString mistakeInEdits(const Json& arguments);
QString mistakeInPlacing(const Json& arguments);

} // namespace callsheet::level
