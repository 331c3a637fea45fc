#pragma once

#include "core/store/history.h"

namespace callsheet {

/// The conversation that was worked in last. Calls by hand count only when they change something. 0 if there is none.
Result<ConversationId> latestConversation(History& history);

/// The conversation that holds the latest turn that changed something and has not been taken back. 0 if none does.
Result<ConversationId> conversationOfLatestChange(History& history);

/// Of the conversations with changes that are taken back, the one that had a revert last. 0 if there is none.
Result<ConversationId> conversationOfLatestRevert(History& history);

} // namespace callsheet
