#pragma once

#include "core/level/scene/scene.h"

/// The actors that each filter of a `where` lets through, as far as one search can tell. What is planned counts.
namespace callsheet::level {

/// `ofClass` and `tagged` also narrow by a part of the label, which may be empty.
Task<Actors> ofClass(Scene& scene, const QString& name, const QString& labelPart);
Task<Actors> tagged(Scene& scene, const QString& tag, const QString& labelPart);
Task<Actors> inFolder(Scene& scene, const QString& given);
/// Keeps the actors whose first static mesh has this name or path, or is planned to. It reads no labels.
Task<> keepWithMesh(Scene& scene, Actors& actors, const QString& given);

} // namespace callsheet::level
