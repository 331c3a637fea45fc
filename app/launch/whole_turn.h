#pragma once

#include "core/workspace/chat/chat.h"

namespace callsheet {

/// Starts a turn and waits for its end. A stop cancels the turn.
Task<Result<TurnEnded>> runWholeTurn(Chat& chat, std::optional<UserMessage> message, Approver& approver,
                                     std::stop_token stop);

/// Says yes to every question, for work that the user has agreed to as a whole.
class AgreeingApprover final : public Approver {
public:
    Task<Approval> ask(ApprovalRequest /*request*/, std::stop_token /*stop*/) override {
        co_return Approval{Decision::Once};
    }
};

} // namespace callsheet
