#pragma once

#include "core/agent/instruction.h"
#include "core/agent/model_requester.h"
#include "core/tools/tool_executor.h"

namespace callsheet {

struct TurnSetup {
    ModelRequester& model;
    ToolExecutor& executor;
    Journal& journal;
    StandingInstructions instructions;
    QString thinkingLevel;
    int maxRounds = 20;
    /// Takes the correction that the user has typed meanwhile, if any. May be empty.
    std::function<std::optional<UserMessage>()> takeCorrection;
    /// Adds to a message or a correction what must be read from the editor first. May be empty.
    std::function<Task<>(UserMessage&, std::stop_token)> completeMessage;
};

/// Records `message` and carries it out. Without a message, goes on from where the last turn stopped. The ending is
/// recorded too, unless the journal has failed.
Task<TurnEnded> runTurn(TurnSetup setup, std::optional<UserMessage> message, std::stop_token stop);

/// Tells the user and the model that the editor went away.
Notice restartNotice();

} // namespace callsheet
