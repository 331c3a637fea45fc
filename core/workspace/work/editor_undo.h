#pragma once

#include "core/unreal/editor/turn_undo.h"
#include "core/workspace/chat/chat.h"

namespace callsheet {

/// Takes the latest turn back with the editor's own undo, which needs Callsheet's plugin.
class EditorUndo : public QObject {
    Q_OBJECT
public:
    /// `steps` must be the chat's watcher of changes, or no turn can be undone.
    EditorUndo(Chat& chat, unreal::TurnUndo& steps, editing::EditorSession& editors, TaskGroup& jobs);

    [[nodiscard]] bool offered() const { return isLatestTurnCounted() && m_steps.offered(); }
    /// Fails with the reason for refusing.
    Task<Result<unreal::UndoPlan>> plan(std::stop_token stop);
    /// A notice in the conversation tells the user and the model how it went.
    Task<Result<>> undo(unreal::UndoPlan confirmed, std::stop_token stop);

private:
    /// A turn, and how far it has got. Another program may have added to it.
    struct TurnProgress {
        ConversationId conversation = 0;
        int turn = 0;
        size_t entries = 0;
        bool operator==(const TurnProgress&) const = default;
    };

    void startCounting(bool resumed);
    /// Marks the turn's changes that the editor no longer holds, whoever undid them.
    Task<> recordUndone(std::vector<int> undoneCalls, std::stop_token stop);
    [[nodiscard]] Result<> isLatestTurnCounted() const;
    [[nodiscard]] TurnProgress latestTurn() const;

    Chat& m_chat;
    unreal::TurnUndo& m_steps;
    editing::EditorSession& m_editors;
    TaskGroup& m_jobs;
    /// The turn that `m_steps` has counted.
    TurnProgress m_counted;
};

} // namespace callsheet
