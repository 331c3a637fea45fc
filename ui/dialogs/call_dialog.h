#pragma once

#include "core/workspace/work/manual_calls.h"
#include "ui/widgets/approval_bar.h"
#include "ui/widgets/json/call_details.h"
#include "ui/widgets/json/schema_form.h"

#include <QDialog>
#include <QScrollArea>
#include <QTabWidget>

namespace callsheet::ui {

/// Calls one tool by hand, from a form or from JSON. Closing the dialog cancels the call.
class CallDialog : public QDialog {
    Q_OBJECT
public:
    CallDialog(const Shell& shell, const Toolbox& toolbox, ManualCalls& calls, LevelLinks& links, QWidget* parent);

    void openFor(const ToolId& tool, const Json& arguments);

private:
    void setArguments(const Json& arguments);
    [[nodiscard]] Result<Json> argumentsOnTab(int tab) const;
    void copyArgumentsToTab(int newTab);
    Task<> run();

    Shell m_shell;
    const Toolbox& m_toolbox;
    ManualCalls& m_calls;
    QLabel* m_name;
    QLabel* m_about;
    QTabWidget* m_tabs;
    QScrollArea* m_formArea;
    SchemaForm* m_form = nullptr;
    QPlainTextEdit* m_json;
    ApprovalBar* m_approval;
    QLabel* m_state;
    QPushButton* m_run;
    CallDetails* m_result;
    ToolId m_tool;
    Json m_schema;
    std::stop_source m_call;
};

} // namespace callsheet::ui
