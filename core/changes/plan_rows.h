#pragma once

#include "core/changes/slot.h"
#include "core/tools/plan.h"

namespace callsheet::changes {

/// A row for each part of each edit, in order, as it will be recorded.
std::vector<PlanRow> rowsOf(std::span<const Edit> edits);

} // namespace callsheet::changes
