#pragma once

#include "core/level/scene/scene.h"
#include <functional>

namespace callsheet::level {

/// Gathers reads, and makes them through the plugin in one call for each few hundred. Whatever it cannot read is left
/// for the scene to read by itself.
class BulkRead {
public:
    explicit BulkRead(Scene& scene) : m_scene(scene) {}

    /// A property is left out if the scene has it already.
    void addProperties(Actor& actor, const QString& object, QStringList names);
    /// The label, folder, tags or transform.
    void addOwn(Actor& actor, const Field& whole);
    void add(Json address, std::function<void(const Json&)> take);
    Task<> run();

private:
    Scene& m_scene;
    std::vector<Json> m_addresses;
    std::vector<std::function<void(const Json&)>> m_takers;
};

/// Reading ahead does nothing without the plugin. `names` are as a call gives them, and the actors must have been
/// identified.
Task<> readPropertiesAhead(Scene& scene, const Actors& actors, const QStringList& names);
/// The mesh and the materials of each component that can have them.
Task<> readMeshesAhead(Scene& scene, const Actors& actors);
Task<> readAttachedAhead(Scene& scene, const Actors& actors);

} // namespace callsheet::level
