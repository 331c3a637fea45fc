#pragma once

#include "core/level/scene/scene.h"

namespace callsheet::level {

/// What the moves of its ancestors do to an attached actor that is planned to move too.
struct Carrying {
    /// Where the actor will be just before its own write.
    Json expected;
    /// To be recorded: the whole transform `before` and `after`, and each transform `between`, at which work that is
    /// cut off between a parent and this child can leave the child. Null if there is no such transform.
    Json record;
};

/// Sorts parents before their children, and gives by its path each actor that another will carry.
Task<QHash<QString, Carrying>> orderByAttachment(Scene& scene, Actors& actors);

/// Whether a transform is one of those that such a record has `between`.
bool wasLeftBetween(const Json& transform, const Json& record);

} // namespace callsheet::level
