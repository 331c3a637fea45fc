#pragma once

#include "core/changes/job.h"
#include "core/changes/slot.h"

namespace callsheet::changes {

/// Makes new changes to actors as `apply` does, and keeps in the job's report what a retry would have to do.
Task<> applyForRetry(Job& job, Edits edits);

} // namespace callsheet::changes
