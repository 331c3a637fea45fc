#pragma once

#include "core/changes/attempt.h"
#include "core/level/level_job.h"
#include "core/unreal/checks/call_reach.h"
#include "core/unreal/checks/stock_changes.h"

namespace callsheet::editing {

/// A call to one of the editor's own tools, as an edit of a slot that has just been read.
struct DecodedCall {
    /// Without parts if the call changes nothing, or has no slot.
    changes::Edit edit;
    /// Whether the slot covers all that the call will change.
    bool complete = false;
    /// Whether the call may overwrite a value that could not be read.
    bool overwritesUnread = false;
};

/// The arguments outlive the task.
Task<DecodedCall> decodeCall(level::LevelJob& job, const Json& arguments, const unreal::StockCall& call,
                             const unreal::CallReach& reach);

/// Adds to the editor's own answer what reading back has shown.
void remarkOnOutcome(ToolReply& reply, const unreal::StockCall& call,
                     const std::vector<changes::Attempt::Record>& records);

} // namespace callsheet::editing
