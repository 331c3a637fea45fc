#pragma once

#include "core/changes/slot.h"
#include "core/tools/tool_source.h"

namespace callsheet::changes {

/// A row for each part of each edit, in order, as it will be recorded.
std::vector<PlanRow> rowsOf(std::span<const Edit> edits);

/// In a preview, the rows of all the steps before it, in order.
std::vector<std::reference_wrapper<const PlanRow>> foreseenRows(const CallContext& context);

} // namespace callsheet::changes
