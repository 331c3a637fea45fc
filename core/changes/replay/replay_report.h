#pragma once

#include "core/changes/replay/slot_source.h"

namespace callsheet::changes {

/// What a revert or a redo did, skipped and left. `steps` has those of the chosen changes that it got to, by number.
ToolReply reportOf(const Job& job, const Changes& chosen, const std::map<int, ReplayStep>& steps, Purpose purpose);

} // namespace callsheet::changes
