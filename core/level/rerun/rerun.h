#pragma once

#include "core/level/level_job.h"

/// Running an earlier call again for the user, with no model. The arguments are those of the earlier call.
namespace callsheet::level {

/// Does what the job's `rerun` asks for.
Task<ToolReply> rerunCall(LevelJob& job, const Json& arguments);

/// Does only what the call left undone.
Task<ToolReply> retryCall(LevelJob& job, const Json& arguments, int call);
/// Lays out again, with another seed, the actors that the call scattered or jittered.
Task<ToolReply> shuffleCall(LevelJob& job, const Json& arguments, int call);

} // namespace callsheet::level
