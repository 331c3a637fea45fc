#pragma once

#include "core/conversation/changes.h"
#include "core/workspace/chat/open_conversation.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

struct RevertResult {
    int reverted = 0;
    int skipped = 0;
    /// What was done, skipped and left, a line each.
    QString text;
    /// Whether all that was chosen is back.
    bool complete = false;
};

/// Takes the open conversation's changes back. It needs no model, and calling is the consent.
class Reverts {
public:
    Reverts(OpenConversation& conversation, const Executors& executors, level::Session& level, TaskGroup& jobs)
        : m_conversation(conversation), m_executors(executors), m_level(level), m_jobs(jobs) {}

    /// Only reads. Each row names its change, and says why if it would be skipped.
    /// Fails with the reason for refusing, such as that another level is open.
    Task<Result<Plan>> plan(ChangeChoice choice, std::stop_token stop);
    /// Recorded as a turn of its own, with a notice for the user and the model. Every value is checked again.
    Task<Result<RevertResult>> perform(ChangeChoice choice, std::stop_token stop);

private:
    OpenConversation& m_conversation;
    Executors m_executors;
    level::Session& m_level;
    TaskGroup& m_jobs;
};

} // namespace callsheet
