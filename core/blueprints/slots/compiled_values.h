#pragma once

#include "core/changes/job.h"
#include "core/changes/slot.h"

namespace callsheet::blueprints {

/// A compile can wipe the values that these edits have set. Sets those again, and gives the fields that still differ.
Task<QStringList> restoreWipedValues(changes::Job& job, changes::Edits edits);

} // namespace callsheet::blueprints
