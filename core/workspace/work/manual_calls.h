#pragma once

#include "core/workspace/chat/open_conversation.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

/// Calls that the user makes without the model.
class ManualCalls {
public:
    ManualCalls(OpenConversation& conversation, History& history, const Executors& executors, TaskGroup& jobs)
        : m_conversation(conversation), m_history(history), m_executors(executors), m_jobs(jobs) {}

    /// For a program that shows no conversation: opens the one that holds today's calls by hand, or a new one.
    Result<> openTodaysCalls();
    /// Recorded in the open conversation, as a turn of its own. Fails only if it cannot be recorded.
    Task<Result<CallResult>> call(QString tool, Json arguments, Approver& approver, std::stop_token stop);
    /// A picture of the editor's viewport, for a message. Nothing is recorded.
    Task<Result<Picture>> captureViewport(std::stop_token stop);

private:
    OpenConversation& m_conversation;
    History& m_history;
    Executors m_executors;
    TaskGroup& m_jobs;
    /// Keeps today's conversation from other programs between its opening and the call.
    Result<OpenConversation::Writer> m_todays;
};

} // namespace callsheet
