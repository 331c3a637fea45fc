#pragma once

#include "core/workspace/setup/project_preparation.h"
#include "ui/widgets/shell.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace callsheet::ui {

/// Shows what preparing a project would do, as three steps with every file behind Details, and then does it.
class SetupDialog : public QDialog {
    Q_OBJECT
public:
    SetupDialog(const Shell& shell, ProjectPreparation& preparation, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    Task<> offerRecentProjects();
    [[nodiscard]] QWidget* makeSteps();
    void showDetails(bool shown);
    void plan();
    void apply();

    Shell m_shell;
    ProjectPreparation& m_preparation;
    QLineEdit* m_project;
    QComboBox* m_recent;
    QPlainTextEdit* m_changes;
    /// For each step, whether it is done.
    QList<QLabel*> m_states;
    QLabel* m_outcome;
    Banner* m_warning;
    QPushButton* m_apply;
    QPushButton* m_selfTest;
    unreal::SetupPlan m_plan;
};

} // namespace callsheet::ui
