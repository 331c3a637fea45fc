#pragma once

#include "core/tools/approval.h"
#include "ui/look/theme.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace callsheet::ui {

/// Shows a call in full and asks. It never takes the focus, so a key meant for the message cannot answer it.
class ApprovalBar : public QFrame, public Approver {
    Q_OBJECT
public:
    explicit ApprovalBar(const Theme& theme);

    Task<Approval> ask(ApprovalRequest request, std::stop_token stop) override;
    [[nodiscard]] bool asking() const { return m_asking; }
    /// Hides "for this conversation", for calls that belong to none.
    void setOutsideConversation() { m_conversation->hide(); }

Q_SIGNALS:
    void askingChanged();

private:
    void resizeEvent(QResizeEvent* event) override;
    void present(const ApprovalRequest& request);
    void decide(Decision decision);

    QLabel* m_title;
    QLabel* m_tool;
    QPlainTextEdit* m_arguments;
    QLabel* m_warnings;
    QLineEdit* m_note;
    QPushButton* m_conversation;
    QPushButton* m_always;
    QHBoxLayout* m_allowing;
    bool m_asking = false;
    std::optional<Approval> m_answer;
    Condition m_answered;
};

} // namespace callsheet::ui
