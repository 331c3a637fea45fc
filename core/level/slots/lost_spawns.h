#pragma once

#include "core/conversation/changes.h"
#include "core/level/scene/scene.h"

namespace callsheet::level {

/// What the start of a spawn records, by which to find its actor should the answer be lost.
Task<Json> namesakesOf(Scene& scene, const QString& label);
/// The actor that such a spawn made; an empty text if it made none. Nothing if that cannot be told.
Task<std::optional<QString>> findPlaced(Scene& scene, const ChangeBegun& begun, const ChangeList& changes);

} // namespace callsheet::level
