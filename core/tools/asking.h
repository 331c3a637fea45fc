#pragma once

#include "core/tools/look_ahead.h"

/// From steps to a question for the user, and from the answer back to the calls.
namespace callsheet {

/// Its `binding` is left to be filled in. At least one of the steps needs a yes.
ApprovalRequest requestFor(const std::vector<StepAhead>& steps);

/// Gives each call its part of the answer, and lists the decisions that are to be recorded. `bindings` has one for
/// each step. A denial that has unticked rows is only for their steps, and the others go on as if nobody had been
/// asked.
std::vector<const PreparedCall*> shareAnswer(std::vector<StepAhead> steps, const QStringList& bindings,
                                             const ApprovalRequest& request, const Approval& approval);

} // namespace callsheet
