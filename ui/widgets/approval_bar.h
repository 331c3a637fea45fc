#pragma once

#include "core/tools/approval.h"
#include "ui/widgets/approval_words.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/plan_view.h"
#include "ui/widgets/step_list.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace callsheet::ui {

/// Says what a call, or a whole answer, will do and why that needs consent, and asks. It never takes the focus, so a
/// key meant for the message cannot answer it. In a short window its middle scrolls.
class ApprovalBar : public QFrame, public Approver {
    Q_OBJECT
public:
    ApprovalBar(const Theme& theme, LevelLinks& links);

    Task<Approval> ask(ApprovalRequest request, std::stop_token stop) override;
    [[nodiscard]] bool asking() const { return m_asking; }
    /// Leaves out "for this conversation", which does not cover calls by hand.
    void setOutsideConversation() { m_outsideConversation = true; }
    /// Names the recipe whose calls are being asked about; empty for a model's.
    void setRecipe(const QString& name) { m_recipe = name; }

Q_SIGNALS:
    void askingChanged();

private:
    /// Left until the first question, since it would delay the window's start.
    void makeParts();
    void arrangeAnswers();
    void resizeEvent(QResizeEvent* event) override;
    void present(const ApprovalRequest& request, ApprovalLines lines);
    void showBody();
    void showChoice();
    void showChoiceOfRows();
    void showChoiceOfSteps();
    /// An agent may ask while a recipe runs.
    [[nodiscard]] QString recipe() const { return m_request.agent.isEmpty() ? m_recipe : QString(); }
    [[nodiscard]] QString untickedLabels() const;
    void decide(Decision decision);

    const Theme& m_theme;
    LevelLinks& m_links;
    QLabel* m_icon = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_subtitle = nullptr;
    QPushButton* m_details = nullptr;
    QPlainTextEdit* m_reasons = nullptr;
    PlanView* m_plan = nullptr;
    StepList* m_steps = nullptr;
    NumberedCodeView* m_arguments = nullptr;
    QLineEdit* m_note = nullptr;
    QPushButton* m_deny = nullptr;
    QPushButton* m_allow = nullptr;
    QPushButton* m_more = nullptr;
    QAction* m_conversation = nullptr;
    QAction* m_always = nullptr;
    QBoxLayout* m_answers = nullptr;
    QBoxLayout* m_heading = nullptr;
    ApprovalRequest m_request;
    ApprovalLines m_lines;
    QString m_recipe;
    bool m_outsideConversation = false;
    /// The second half of a double click must not allow the call that comes next.
    bool m_justShown = false;
    bool m_asking = false;
    std::optional<Approval> m_answer;
    Condition m_answered;
};

} // namespace callsheet::ui
