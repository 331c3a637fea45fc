#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"
#include "core/unreal/checks/call_reach.h"

namespace callsheet::editing {

/// How one subject, such as Blueprints, takes calls of the editor's own tools into its slots. Arguments outlive the
/// tasks.
struct StockDecoder {
    /// Goes by the call alone.
    bool (*owns)(const ToolId& tool, const Json& arguments);
    /// The call as an edit of a slot that has just been read, without parts if it will change nothing. Nothing if it
    /// could not be put back exactly, and then the user is asked.
    Task<std::optional<changes::Edit>> (*decode)(level::LevelJob& job, const ToolId& tool, const Json& arguments);
    /// Looks at the editor before anybody is asked, and gives `reach` back as `Revertible`, or as it is if the user
    /// must be asked. Without it, every call that is owned counts as revertible until `decode` fails.
    Task<unreal::CallReach> (*judge)(unreal::Editor& editor, const ChangeList& changes, const ToolId& tool,
                                     const Json& arguments, unreal::CallReach reach) = nullptr;
};

/// The first that owns the call. Null if none does.
const StockDecoder* decoderOf(const ToolId& tool, const Json& arguments);

} // namespace callsheet::editing
