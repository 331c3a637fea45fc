#pragma once

#include "core/level/scene/shapes.h"
#include "core/level/slots/new_actor.h"
#include "core/level/tools/label_pattern.h"
#include "core/level/tools/requests.h"

namespace callsheet::level {

/// Something to place, with the rotation and the scale that the call gives it.
struct Model {
    /// The name of its mesh, Blueprint or class.
    [[nodiscard]] QString name() const;
    /// The space that it takes around its pivot with this transform. A thing of unknown size is a point.
    [[nodiscard]] Box boxAt(const Transform& transform) const { return extent.value_or(Box()).placed(transform); }

    Placement placement;
    LabelFacts facts;
    /// Unscaled and around its pivot.
    std::optional<Box> extent;
    /// Whether `extent` is only that of another actor of its class.
    bool isEstimated = false;
    bool isRoom = false;
    /// For a copy whose original hangs from another of the call's originals: which model that is, and where the
    /// original is from it.
    std::optional<std::pair<size_t, Transform>> carrier;
};

/// One model for each of `what`, or for each match of `copy_of`. There is at least one, even if the job has failed.
Task<std::vector<Model>> modelsOf(LevelJob& job, Shapes& shapes, const PlaceRequest& request);

} // namespace callsheet::level
