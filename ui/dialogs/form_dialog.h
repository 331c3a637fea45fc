#pragma once

#include "core/mcp/elicitation.h"
#include "ui/widgets/json/schema_form.h"

#include <QDialog>
#include <QLabel>
#include <QScrollArea>

namespace callsheet::ui {

/// A server's question, or a prompt's arguments, as a form.
class FormDialog : public QDialog, public mcp::Elicitor {
    Q_OBJECT
public:
    using QDialog::QDialog;

    /// Asks one question at a time. Closing the dialog cancels the question.
    Task<mcp::ElicitationAnswer> ask(mcp::Elicitation question, std::stop_token stop) override;

private:
    /// The widgets are made at the first question, since making them would delay the window's start.
    void makeParts();
    void submit();
    void answer(const mcp::ElicitationAnswer& answer);

    QLabel* m_message = nullptr;
    QScrollArea* m_area = nullptr;
    QLabel* m_problem = nullptr;
    SchemaForm* m_form = nullptr;
    Json m_schema;
    std::optional<mcp::ElicitationAnswer> m_answer;
    Condition m_answered;
};

} // namespace callsheet::ui
