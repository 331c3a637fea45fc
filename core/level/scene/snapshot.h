#pragma once

#include "core/level/scene/scene.h"

/// All that can be read of an actor, as JSON: enough to make it again, or to tell whether it has been changed.
namespace callsheet::level {

/// Reads for many snapshots at once, if the plugin is there. The actors must have been identified.
Task<> readSnapshotsAhead(Scene& scene, const Actors& actors);
/// The properties of the actor and of each component, by what follows the actor's path. Those of a part that cannot be
/// read are null.
Task<Json> readAllProperties(Scene& scene, Actor& actor);
/// As the scene has it planned. `folder` is read unless it is given. The actor must have been identified.
Task<Json> takeSnapshot(Scene& scene, Actor& actor, std::optional<QString> folder);
/// With the actor that it is attached to, and those that are attached to it.
Task<Json> snapshotForDeletion(Scene& scene, Actor& actor);

/// Where two snapshots differ in what no tool can write, such as collision. Only what `earlier` has is compared.
QStringList unwritableDifferences(const Json& earlier, const Json& later);

/// The name of something that is no longer as the snapshot has it; empty if nothing is.
Task<QString> changedSince(Scene& scene, Actor& actor, const Json& snapshot);
/// Plans the snapshot's tags and properties for another actor of its class. Gives the components that it lacks.
Task<QStringList> planSnapshot(Scene& scene, Actor& actor, const Json& snapshot);
/// Plans only the properties. `fresh` is the actor's own snapshot.
QStringList planPropertiesOf(Scene& scene, Actor& actor, const Json& fresh, const Json& snapshot);

/// What a list of changes shows of it.
Json briefly(const Json& snapshot);

} // namespace callsheet::level
