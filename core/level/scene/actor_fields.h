#pragma once

#include "core/level/scene/ground.h"

#include <QSet>

namespace callsheet::level {

/// The values by which queries and formulas know an actor, as the scene has them planned.
class ActorFields {
public:
    explicit ActorFields(Scene& scene) : m_scene(scene), m_shapes(scene), m_ground(scene, m_shapes) {}

    /// The actors must have been identified.
    Task<> readAhead(const Actors& actors, const QStringList& names);
    /// `name` may be dotted. A reference to an object is given as its name.
    Task<Result<Json>> value(Actor& actor, const QString& name);
    /// The path of the material in each slot of its first mesh.
    Task<QStringList> materials(Actor& actor);
    /// For each name that was asked for and that no actor had, why it is not there.
    [[nodiscard]] QStringList unknownNames() const;

private:
    /// For a name that is no property.
    Task<Json> ownValue(Actor& actor, const QString& name);
    Task<Result<Json>> property(Actor& actor, const QString& name);

    Scene& m_scene;
    Shapes m_shapes;
    Ground m_ground;
    QHash<QString, QStringList> m_meshMaterials;
    std::map<QString, QString> m_errors;
    QSet<QString> m_found;
};

} // namespace callsheet::level
