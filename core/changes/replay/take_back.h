#pragma once

#include "core/changes/replay/slot_source.h"

/// What a tool does when a mistake shows only after it has begun to write.
namespace callsheet::changes {

/// Whether the job has written something, and then failed by a mistake or a denial rather than by being cut off.
bool mustTakeBack(const Job& job);

/// Reverts the call's own changes, and records them as never having held. Names what is left of them.
Task<QStringList> takeBack(Job& job, std::vector<SlotSource*> sources);

/// `left` is what could not be taken back.
ToolReply replyAfterTakingBack(const Job& job, const QStringList& left);

} // namespace callsheet::changes
