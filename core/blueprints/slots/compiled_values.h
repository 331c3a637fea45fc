#pragma once

#include "core/changes/job.h"
#include "core/changes/slot.h"

namespace callsheet::blueprints {

/// A compile can wipe the values that these edits have set. Sets those again, and gives the fields that still differ.
Task<QStringList> restoreWipedValues(changes::Job& job, changes::Edits edits);

/// Gives an object that has been made again its old values, without recording them. Gives the names that did not take.
Task<QStringList> restoreValues(changes::Job& job, changes::Target owner, QString object, Json values);

} // namespace callsheet::blueprints
