#pragma once

#include "core/workspace/chat/shown_conversation.h"
#include "core/workspace/setup/readiness.h"
#include "core/workspace/work/editor_undo.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// The line above the message box between turns: what is in the way of sending, or what would help now.
class NextStepsLine : public Banner {
    Q_OBJECT
public:
    NextStepsLine(const Shell& shell, const ShownConversation& conversation, Readiness& readiness, EditorUndo& undo);

Q_SIGNALS:
    void resumeWanted(callsheet::NextStep step);

private:
    void refresh();
    [[nodiscard]] BannerAction actionFor(NextStep step);
    [[nodiscard]] bool needsEditorsUndo() const;
    Task<> offerUndo();
    Task<> undo(unreal::UndoPlan plan);

    Shell m_shell;
    const ShownConversation& m_conversation;
    Readiness& m_readiness;
    EditorUndo& m_undo;
};

} // namespace callsheet::ui
