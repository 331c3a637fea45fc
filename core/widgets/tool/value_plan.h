#pragma once

#include "core/widgets/slots/tree_slot.h"
#include "core/widgets/tool/requests.h"

namespace callsheet::widgets {

/// The edits that give the widgets of `tree` their values and layouts. `before` is the tree as the call found it. Where
/// `tree` is only planned, they serve to find mistakes and to be shown. The arguments outlive the task.
Task<changes::Edits> planValues(TreeContext& context, const Tree& before, const Tree& tree,
                                const std::vector<Request>& requests);

} // namespace callsheet::widgets
