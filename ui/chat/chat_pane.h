#pragma once

#include "ui/chat/activity_bar.h"
#include "ui/chat/composer.h"
#include "ui/chat/find_bar.h"
#include "ui/widgets/approval_bar.h"

namespace callsheet::ui {

/// The middle of the window: the transcript, and under it everything that starts or steers a turn.
class ChatPane : public QFrame {
    Q_OBJECT
public:
    /// `startAction` is the text of a button that the empty chat offers while something is missing.
    ChatPane(const Context& context, QString startAction);

    [[nodiscard]] Transcript* transcript() const { return m_transcript; }
    [[nodiscard]] Composer* composer() const { return m_composer; }
    [[nodiscard]] ApprovalBar* approvalBar() const { return m_approval; }
    [[nodiscard]] ActivityBar* activityBar() const { return m_activity; }
    [[nodiscard]] FindBar* findBar() const { return m_find; }
    /// Closes the find bar, or else cancels the turn.
    void escape();

private:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showReadiness();
    Result<> send(const UserMessage& message);

    Context m_context;
    QString m_startAction;
    Transcript* m_transcript;
    FindBar* m_find;
    ApprovalBar* m_approval;
    ActivityBar* m_activity;
    Composer* m_composer;
    QVBoxLayout* m_controls;
};

} // namespace callsheet::ui
