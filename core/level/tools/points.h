#pragma once

#include "core/level/level_job.h"

namespace callsheet::level {

/// `text` is a point, an actor's label or a `where`. An actor stands for its location.
Task<Vector> pointOf(LevelJob& job, const QString& text);

bool meansCentre(const QString& text);

/// Turns a rotation towards a way. Unless `mayPitch`, only its yaw changes.
Rotator facing(Rotator rotation, const Vector& way, bool mayPitch);
/// Whether actors of this class are aimed, as lights and cameras are, rather than kept upright.
bool isAimed(const QString& className);

} // namespace callsheet::level
