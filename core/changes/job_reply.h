#pragma once

#include "core/changes/job.h"

namespace callsheet::changes {

/// What the model is told of a job that changes things.
ToolReply replyFor(const Job& job);
/// A line for each kind of these changes, which says what was read back.
QStringList linesOfChanges(const Changes& changes, const ChangeList& all);
/// For a job that has failed, or was denied, before it wrote anything.
ToolReply refusalOf(const Job& job);

} // namespace callsheet::changes
