#pragma once

#include "core/workspace/chat/open_conversation.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

/// After the editor has been restarted, reads which of the conversation's unsaved changes it has lost, and records
/// that with a notice. `searched` remembers where that has been done, and outlives the task.
///
/// Gives the packages that could not be searched. An editor that has lost their changes calls them saved.
Task<QStringList> recordLosses(OpenConversation& conversation, const Executors& executors, QList<QStringList>& searched,
                               std::stop_token stop);

} // namespace callsheet
