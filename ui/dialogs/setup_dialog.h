#pragma once

#include "core/workspace/setup/project_preparation.h"
#include "ui/widgets/shell.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace callsheet::ui {

/// Shows exactly what preparing a project would change, and then changes it.
class SetupDialog : public QDialog {
    Q_OBJECT
public:
    SetupDialog(const Shell& shell, ProjectPreparation& preparation, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    Task<> offerRecentProjects();
    void plan();
    void apply();

    Shell m_shell;
    ProjectPreparation& m_preparation;
    QLineEdit* m_project;
    QComboBox* m_recent;
    QPlainTextEdit* m_changes;
    Banner* m_warning;
    QPushButton* m_apply;
    unreal::SetupPlan m_plan;
};

} // namespace callsheet::ui
