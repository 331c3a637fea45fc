#pragma once

#include "core/level/scene/layout.h"
#include "core/level/values/typed_values.h"

namespace callsheet::level {

struct PropertyValue {
    /// As the call names it, which may be dotted.
    QString property;
    /// Not yet of the property's type.
    Json value;
};
/// From a call's list of `{property, value}`.
std::vector<PropertyValue> propertyValuesIn(const Json& list);

/// The operations are done in the order of the members.
struct PropertyOperations {
    std::vector<PropertyValue> set;
    std::vector<PropertyValue> multiply;
    std::vector<PropertyValue> add;

    [[nodiscard]] QStringList names() const;
};

/// A mistake in either of these fails the job.
Task<> planProperties(LevelJob& job, Actor& actor, const PropertyOperations& operations);
/// Gives the actors the properties of the one with this label, as far as they have them.
Task<> planLikeness(LevelJob& job, const Actors& actors, const QString& label);
/// On each mesh of the actors that has this slot. `material` is an object's path.
Task<> planMaterial(LevelJob& job, const Actors& actors, const QString& material, qint64 slot);

} // namespace callsheet::level
