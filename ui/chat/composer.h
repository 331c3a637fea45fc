#pragma once

#include "ui/chat/attachments.h"
#include "ui/chat/message_box.h"

#include <QPushButton>
#include <QTimer>

namespace callsheet::ui {

/// The message being written, its attachments, and Send. Nothing typed is given up before it is in the history.
class Composer : public QFrame {
    Q_OBJECT
public:
    /// `send` starts a turn, or says why it cannot.
    Composer(const Context& context, std::function<Result<>(const UserMessage&)> send);

    [[nodiscard]] MessageBox* box() const { return m_box; }
    [[nodiscard]] Attachments* attachments() const { return m_attachments; }
    /// Why nothing can be sent now; empty if something can.
    void setObstacle(const QString& reason);
    /// Takes the place of another example, but is added below the user's own words.
    void offerExample(const QString& request);
    void saveDraft();

private:
    void submit();
    void showState();
    void chooseFiles();
    void showDraft();
    void saveDraftSoon();
    void noteEvent(const Event& event);
    void restoreUnrecorded();

    Context m_context;
    std::function<Result<>(const UserMessage&)> m_send;
    MessageBox* m_box;
    Attachments* m_attachments;
    QPushButton* m_attach;
    QPushButton* m_viewport;
    QPushButton* m_button;
    QString m_obstacle;
    /// Sent, but not yet recorded.
    std::optional<UserMessage> m_unrecorded;
    ConversationId m_draftOf = 0;
    QTimer m_draftTimer;
    bool m_attachmentsUnsaved = false;
};

} // namespace callsheet::ui
