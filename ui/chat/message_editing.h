#pragma once

#include "core/workspace/chat/draft.h"
#include "ui/chat/cards/change_actions.h"

namespace callsheet::ui {

/// An earlier message that is being edited in the message box. Nothing happens to the conversation or the editor until
/// it is sent.
class MessageEditing : public QObject {
    Q_OBJECT
public:
    MessageEditing(const Shell& shell, ShownConversation& conversation, Draft& draft, ChangeActions& changes,
                   QObject* parent);

    /// Puts the message of the row at this index into the box.
    void begin(size_t rowIndex);
    [[nodiscard]] bool isActive() const { return m_row != nullptr; }
    /// Gives the box back what it held, unless the user has typed since.
    void cancel();
    /// Offers to go back to before the message, branches the conversation there, and then calls `send`.
    void finish(const std::function<void()>& send);

private:
    void end();
    void branch(const std::function<void()>& send);

    Shell m_shell;
    ShownConversation& m_conversation;
    Draft& m_draft;
    ChangeActions& m_changes;
    RowPtr m_row;
    /// What the box held before the editing began, and just after.
    UserMessage m_earlierDraft;
    QString m_textAtStart;
};

} // namespace callsheet::ui
