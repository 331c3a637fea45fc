#pragma once

#include "core/changes/replay/slot_source.h"

namespace callsheet::changes {

/// If the change is an override flag whose value has been skipped, the reason for that; otherwise empty. Switching the
/// flag alone would take away the effect of a value that stays. `steps` are those planned so far, by their numbers.
QString reasonToLeaveFlag(const Change& change, const std::map<int, ReplayStep>& steps);

} // namespace callsheet::changes
