#pragma once

#include "core/store/history.h"

namespace callsheet {

/// The conversation that was worked in last. Calls by hand count only when they change something. 0 if there is none.
Result<ConversationId> latestConversation(History& history);

/// The conversation that holds the latest turn that changed something and has not been taken back. Once the
/// conversation with the newest change has no such turn left, it stays the answer, so that reverting again does not
/// wander into older work. 0 if nothing was ever changed.
Result<ConversationId> conversationOfLatestChange(History& history);

} // namespace callsheet
