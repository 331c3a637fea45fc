#pragma once

#include "core/level/level_job.h"
#include "core/unreal/checks/call_reach.h"

namespace callsheet::editing {

/// Takes one changing call of another server's tool on the way that every change takes: it is decoded into a slot,
/// which is read, recorded, written by the call itself, and read back. The arguments outlive the task.
Task<ToolReply> sendStockWrite(level::LevelJob& job, const Catalogue::Item& item, const Json& arguments,
                               const unreal::CallReach& reach, const CallAssistant::Sender& sender);

} // namespace callsheet::editing
