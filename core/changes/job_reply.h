#pragma once

#include "core/changes/job.h"

namespace callsheet::changes {

/// What the model is told of a job that changes things.
ToolReply replyFor(const Job& job);
/// For a job that has failed, or was denied, before it wrote anything.
ToolReply refusalOf(const Job& job);

} // namespace callsheet::changes
