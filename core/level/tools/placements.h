#pragma once

#include "core/level/slots/new_actor.h"
#include "core/level/tools/requests.h"
#include <set>

namespace callsheet::level {

/// What a call of `place_actors` would put where, and under which labels. It also gives the job its title.
/// Those with an index in `done` are left out.
Task<std::vector<Placement>> planPlacements(LevelJob& job, const PlaceRequest& request, const std::set<qint64>& done);

} // namespace callsheet::level
