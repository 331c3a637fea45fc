#pragma once

#include "core/conversation/changes.h"
#include "core/workspace/chat/open_conversation.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

/// What saving would do.
struct SavePlan {
    /// The levels and assets that the conversation has changed and that are unsaved. Empty if there are none.
    QStringList packages;
    /// Whether a level among them keeps its actors in files of their own.
    bool withActors = false;
    /// What else is saved with them, and what cannot be. The user must be shown this first.
    QString warning;

    bool operator==(const SavePlan&) const = default;
};

/// Saves the open conversation's changes, and finds out which of them the user has saved in the editor.
class Saves {
public:
    Saves(OpenConversation& conversation, const Executors& executors, TaskGroup& jobs)
        : m_conversation(conversation), m_executors(executors), m_jobs(jobs) {}

    /// The changes, each marked unsaved or not as the editor says now. A save is recorded, since a revert must not
    /// delete a saved asset. Where no editor answers, the marks are the last that were known.
    Task<ChangeList> read(std::stop_token stop);
    /// Records those marks in the background, unless the editor is being worked in.
    void refresh();

    /// Fails during play, and if only an untitled level is left to save.
    Task<Result<SavePlan>> plan(std::stop_token stop);
    /// Calling is the consent. Fails with the names of whatever is still unsaved afterwards.
    Task<Result<>> save(SavePlan confirmed, std::stop_token stop);

private:
    struct Reading;

    /// Asks the editor which of the changes are saved. `changes` must outlive the task.
    Task<Result<Reading>> readEditor(const Changes& changes, std::stop_token stop);
    /// Asks the editor about the conversation's changes, and records what turned out to be saved.
    Task<Result<Reading>> readAndRecord(std::stop_token stop);
    Task<> refreshNow(std::stop_token stop);

    OpenConversation& m_conversation;
    Executors m_executors;
    TaskGroup& m_jobs;
    bool m_refreshing = false;
    /// Each conversation, run of the editor and level that has been searched for lost changes.
    QList<QStringList> m_searchedForLosses;
};

} // namespace callsheet
