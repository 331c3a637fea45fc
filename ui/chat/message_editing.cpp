#include "ui/chat/message_editing.h"

namespace callsheet::ui {

MessageEditing::MessageEditing(const Shell& shell, ShownConversation& conversation, Draft& draft,
                               ChangeActions& changes, QObject* parent)
    : QObject(parent), m_shell(shell), m_conversation(conversation), m_draft(draft), m_changes(changes) {
    connect(&conversation, &ShownConversation::replaced, this, &MessageEditing::end);
    connect(&conversation, &ShownConversation::stateChanged, this, &MessageEditing::end);
}

void MessageEditing::begin(size_t rowIndex) {
    const std::vector<RowPtr>& rows = m_conversation.rows().all();
    if (rowIndex >= rows.size() || rows[rowIndex]->as<MessageRow>() == nullptr || !m_changes.mayStart())
        return;
    cancel();
    m_row = rows[rowIndex];
    m_earlierDraft = m_draft.message();
    m_draft.takeBack(*m_row->as<MessageRow>()->message);
    m_textAtStart = m_draft.message().text;
    m_shell.banners.present("editing", Banner::Tone::Info,
                            tr("You are editing an earlier message. Sending it starts a new branch from there."),
                            {{"cancelEditing", tr("Cancel"), [this] { cancel(); }}});
}

void MessageEditing::cancel() {
    if (isActive() && m_draft.message().text == m_textAtStart) {
        m_draft.takeOut();
        m_draft.takeBack(m_earlierDraft);
    }
    end();
}

void MessageEditing::end() {
    m_row.reset();
    m_earlierDraft = UserMessage();
    m_shell.banners.dismiss("editing");
}

void MessageEditing::finish(const std::function<void()>& send) {
    if (!m_draft.message().isEmpty())
        m_changes.offerGoingBack(m_row->position, [this, send] { branch(send); });
}

void MessageEditing::branch(const std::function<void()>& send) {
    if (!isActive())
        return;
    const size_t position = m_row->position;
    const QString model = m_shell.settings.get(setting::model);
    const UserMessage edited = m_draft.takeOut();
    if (!m_shell.check(m_conversation.branchBefore(position))) {
        m_draft.takeBack(edited);
        return;
    }
    // A branch before the first message is a new conversation, which would get the user's usual model.
    if (m_shell.settings.get(setting::model) != model)
        m_shell.settings.setForThisRun(setting::model, model);
    // It may also have a draft of its own.
    const UserMessage waiting = m_draft.takeOut();
    m_draft.takeBack(edited);
    send();
    if (!waiting.isEmpty())
        m_draft.takeBack(waiting);
}

} // namespace callsheet::ui
