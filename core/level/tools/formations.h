#pragma once

#include "core/level/tools/models.h"

namespace callsheet::level {

/// Where one actor goes.
struct Spot {
    [[nodiscard]] Box box() const { return model->boxAt(transform); }

    const Model* model = nullptr;
    Transform transform;
    /// The direction of the line or the ring here.
    Vector way;
    /// The middle of the formation.
    Vector centre;
    /// Whether the rotation is in world space already, so that it must not turn with an anchor.
    bool isTurned = false;
};
using Spots = std::vector<Spot>;

/// The spots of a call's formation, which take the models in turn. `along` gives places in the world, and the others
/// lie around the origin. A scatter's spots are all at the origin.
Task<Spots> spotsOf(LevelJob& job, const PlaceRequest& request, std::span<const Model> models);

/// Moves the spots to one side of the actor, just clear of its bounds, and turns them with it.
/// They get the height of its underside.
Task<> putBeside(Shapes& shapes, Actor& anchor, const Vector& side, Spots& spots);

} // namespace callsheet::level
