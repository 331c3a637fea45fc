#pragma once

#include "core/level/scene/scene.h"

/// Which components an actor has, and which properties those have. Both are learnt once for each class.
namespace callsheet::level {

/// The actor's class must be known.
Task<Layout> layoutOf(Scene& scene, Actor& actor);
/// For an actor that may have components that others of its class lack. False if its own layout is known already.
Task<bool> learnOwnLayout(Scene& scene, Actor& actor);

struct Property {
    /// The field's name is spelt as the editor spells it.
    Field field;
    Json schema;
};

/// The actor's own property of this name, or else its component's; `Flame.intensity` names the component. It has been
/// read. The error gives the nearest names, and does not fail the scene.
Task<Result<Property>> findProperty(Scene& scene, Actor& actor, const QString& name);
/// Reads as many of these as it can in one call for each component, ahead of `findProperty`.
Task<> readTogether(Scene& scene, Actor& actor, const QStringList& names);
/// The whole properties that these names mean, by the actor or component that has them. Unknown names are left out.
std::map<QString, QStringList> propertiesByObject(const Layout& layout, const Actor& actor, const QStringList& names);
/// Without reading anything. Only the first step of a dotted name is checked.
Result<Property> propertyIn(const Layout& layout, const Actor& actor, const QString& name);

/// False for the engine's lights, triggers and the like, whose components then need not be learnt.
bool mayHaveMesh(const QString& className);
/// Where a StaticMeshActor has its mesh. Trying that saves learning the actor's class and layout.
inline Field usualMeshOf(const Actor& actor) {
    return {"staticMesh", actor.path + ".StaticMeshComponent0"};
}
/// The paths of the actor's static mesh components that have a mesh, the root first.
Task<QStringList> meshComponents(Scene& scene, Actor& actor);
/// The path of the first one's mesh; empty if there is none.
Task<QString> meshOf(Scene& scene, Actor& actor);

} // namespace callsheet::level
