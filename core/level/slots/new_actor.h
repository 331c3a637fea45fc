#pragma once

#include "core/level/level_job.h"
#include "core/level/values/property_edits.h"

namespace callsheet::level {

/// An actor that is to be placed.
struct Placement {
    /// An engine class's path, or an asset's package.
    QString source;
    QString className;
    QString label;
    Transform transform;
    QString folder;
    /// The path of the actor to attach to; may be empty.
    QString parent;
    /// A snapshot whose tags, properties and children the actor gets. May be null.
    Json snapshot;
    /// The level of the actor that the snapshot was taken of.
    QString level;
    /// The properties to set, as the call gave them.
    std::vector<PropertyValue> set;
    /// An object's path, or empty.
    QString material;
    QStringList tags;
    /// The height for the actor's underside, if its size can be told only once it is there.
    std::optional<double> restOn;
    bool lacksGround = false;
    /// Counts the actors of one call from 0.
    int index = 0;
    /// Which of the things that the call takes in turn this is.
    int model = 0;
    /// For the copy of an attached actor: the index of its parent's copy, and where it is from that parent.
    std::optional<std::pair<int, Transform>> carrier;
};

/// What places an actor of this class.
QString sourceOfClass(const QString& classPath);

/// Tries `set` on an actor of the same class, or on the class's defaults, and then clears the scene.
/// With neither to be had, the first new actor is the test.
Task<> checkSet(LevelJob& job, const Placement& placement);
/// Plans all that the spawn itself has not done, and gives what the actor cannot get.
/// `isFresh` is false for an actor that an interrupted attempt has made.
Task<QStringList> planNewActor(LevelJob& job, Actor& actor, const Placement& placement, bool isFresh);
/// The values that `set` gave, as the actor holds them. Notes in the actor's snapshot where each of them is.
Task<Json> valuesSet(Scene& scene, Actor& actor, const Placement& placement, Json& snapshot);
/// Attaches the children that a snapshot names, unless they are gone or the user has attached them elsewhere.
Task<> attachChildren(LevelJob& job, const Json& snapshot, const QString& parent);

} // namespace callsheet::level
