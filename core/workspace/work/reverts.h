#pragma once

#include "core/tools/plan.h"
#include "core/workspace/chat/open_conversation.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

struct RevertResult {
    /// For a redo, those that were made again.
    int reverted = 0;
    int skipped = 0;
    /// What was done, skipped and left, a line each.
    QString text;
    /// Whether all that was chosen was done.
    bool complete = false;
};

/// Takes the open conversation's changes back, and makes them again. It needs no model, and calling is the consent.
class Reverts {
public:
    Reverts(OpenConversation& conversation, const Executors& executors, TaskGroup& jobs)
        : m_conversation(conversation), m_executors(executors), m_jobs(jobs) {}

    /// Only reads. Each row names its change, and says why if it would be skipped.
    /// Fails with the reason for refusing, such as that another level is open.
    Task<Result<Plan>> plan(ChangeChoice choice, std::stop_token stop);
    /// A revert or a redo is recorded as a turn of its own, with a notice for the user and the model. Every value is
    /// checked again.
    Task<Result<RevertResult>> perform(ChangeChoice choice, std::stop_token stop);
    Task<Result<RevertResult>> redo(ChangeChoice choice, std::stop_token stop);
    /// Reverts the first changes, and then brings the second back to how they are given, with one notice for both.
    /// `forModel` says where that leaves things.
    Task<Result<RevertResult>> rewind(std::vector<int> toRevert, Changes toRestore, QString forModel,
                                      std::stop_token stop);
    /// Retries or shuffles an earlier call, also as a turn of its own.
    Task<Result<>> rerun(Rerun rerun, std::stop_token stop);

private:
    Task<Result<RevertResult>> replay(ChangeChoice choice, bool redoing, std::stop_token stop);

    OpenConversation& m_conversation;
    Executors m_executors;
    TaskGroup& m_jobs;
};

} // namespace callsheet
