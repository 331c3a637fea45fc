#pragma once

#include "core/level/values/property_edits.h"

#include <variant>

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

/// One of an edit's `compute`.
struct Computation {
    /// A property, or a part of the transform such as `location.z`.
    QString property;
    QString formula;
};

struct TransformEdit {
    [[nodiscard]] bool isEmpty() const;

    std::vector<Computation> compute;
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
    /// Each is an axis by its number.
    std::optional<size_t> align;
    std::optional<size_t> distribute;
    std::optional<double> snap;
    bool dropToGround = false;
};

struct Row {};
struct Ring {
    double radius = 0;
};
struct Grid {
    size_t columns = 1;
    size_t rows = 1;
    double gap = 0;
};
struct Along {
    /// Each is a label or a point.
    QStringList points;
    std::optional<double> spacing;
};
struct Scatter {
    std::optional<double> radius;
    /// Two labels or points, or none.
    QStringList between;
    double spacing = 0;
    std::optional<quint32> seed;
};
/// How the actors of one place are laid out.
using Formation = std::variant<Row, Ring, Grid, Along, Scatter>;

/// The arguments of `place_actors`. Each `where` is null unless it is given.
struct PlaceRequest {
    [[nodiscard]] const Json& anchor() const { return onTopOf.is_null() ? relativeTo : onTopOf; }

    /// Taken in turn.
    QStringList what;
    Json copyOf;
    Json relativeTo;
    Json onTopOf;
    Axes at;
    Axes offset;
    Axes step;
    Axes rotation;
    Axes scale;
    Axes size;
    std::optional<size_t> count;
    Formation formation;
    /// The way from the anchor, in its own frame.
    std::optional<Vector> side;
    /// A label, a point, `center` or `along`.
    std::optional<QString> face;
    /// The walls of a room that get a doorway.
    QStringList openings;
    std::optional<JitterRange> jitter;
    bool onGround = false;
    std::optional<QString> label;
    std::optional<QString> folder;
    std::vector<PropertyValue> set;
    std::optional<QString> material;
    QStringList tags;
};

/// One of the `edits` of `edit_actors`.
struct ActorEdit {
    Json where;
    std::optional<QString> like;
    PropertyOperations properties;
    std::vector<Computation> compute;
    TransformEdit transform;
    std::optional<QString> material;
    std::optional<qint64> slot;
    std::optional<QString> label;
    std::optional<QString> folder;
    /// The label of the new parent, or an empty text to detach.
    std::optional<QString> parent;
    QStringList addTags;
    QStringList removeTags;
    /// What takes the place of each match. The edit's `set`, `material` and `drop_to_ground` are in here instead.
    std::optional<PlaceRequest> replacement;
    /// What the edit does, if doing it twice would do more than doing it once. It is recorded, to tell a repeat by.
    Json relative;
};

std::vector<ActorEdit> actorEditsIn(const Json& arguments);
PlaceRequest placeRequestIn(const Json& arguments);

/// What is wrong with the arguments that neither their schema nor the editor is needed to tell. Empty if nothing is.
QString mistakeInEdits(const Json& arguments);
QString mistakeInPlacing(const Json& arguments);

} // namespace callsheet::level
