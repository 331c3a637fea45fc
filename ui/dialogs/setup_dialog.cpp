#include "ui/dialogs/setup_dialog.h"

#include "core/base/background.h"
#include "core/unreal/project/recent_projects.h"
#include "ui/widgets/parts.h"

#include <QDir>
#include <QPointer>

namespace callsheet::ui {

SetupDialog::SetupDialog(const Shell& shell, ProjectPreparation& preparation, QWidget* parent)
    : QDialog(parent), m_shell(shell), m_preparation(preparation),
      m_project(named(new QLineEdit, "setupProject", tr("Project"))),
      m_recent(named(new QComboBox, "recentProjects", tr("Opened lately"))),
      m_changes(codeView("setupChanges", tr("The changes"))), m_warning(new Banner(Banner::Tone::Warning)),
      m_apply(button("applySetup", tr("Make these changes"), [this] { apply(); })) {
    setWindowTitle(tr("Set up a project"));
    resize(720, 520);
    m_project->setPlaceholderText(tr("The project's .uproject file"));
    m_changes->setPlaceholderText(tr("Choose a project to see what would change."));
    m_warning->setObjectName("setupWarning");
    m_apply->setProperty("primary", true);
    const auto browse = [this] {
        choosePath(this, "*.uproject", [this](const QString& path) { m_project->setText(path); });
    };
    setLayout(column(
        {plainLabel(tr(
             "This turns on the editor's MCP server and Python, and installs Callsheet's plugin. Close the editor first. Each changed file is backed up.")),
         row({m_project, m_recent, button("browseProject", tr("Choose…"), browse)}), m_changes, m_warning,
         row({Stretch(), m_apply, button("closeSetup", tr("Close"), [this] { reject(); })})}));
    m_recent->setPlaceholderText(m_recent->accessibleName());
    m_recent->hide();
    connect(m_recent, &QComboBox::activated, this, [this] { m_project->setText(m_recent->currentData().toString()); });
    connect(m_project, &QLineEdit::textChanged, this, &SetupDialog::plan);
}

void SetupDialog::showEvent(QShowEvent* event) {
    if (m_project->text().isEmpty())
        m_project->setText(m_shell.settings.get(setting::project));
    plan();
    m_shell.tasks.add(offerRecentProjects());
    QDialog::showEvent(event);
}

Task<> SetupDialog::offerRecentProjects() {
    const QPointer<SetupDialog> alive = this;
    const auto find = [] { return unreal::recentProjects(); };
    const auto found = co_await inBackground(find, m_shell.tasks.token());
    if (!alive || !found)
        co_return;
    m_recent->clear();
    for (const QString& file : *found)
        m_recent->addItem(QFileInfo(file).completeBaseName(), QDir::toNativeSeparators(file));
    m_recent->setVisible(!found->isEmpty());
}

void SetupDialog::plan() {
    const QString path = m_project->text().trimmed();
    const auto plan = path.isEmpty() ? fail(QString()) : m_preparation.plan(path);
    m_plan = plan.value_or(unreal::SetupPlan());
    m_changes->setPlainText(plan ? plan->description() : QString());
    m_warning->present(plan ? plan->warnings.join('\n') : plan.error().message);
    m_apply->setEnabled(!m_plan.changes.empty());
}

void SetupDialog::apply() {
    const auto backups = m_preparation.apply(m_plan);
    plan();
    if (!backups)
        m_warning->present(backups.error().message);
    else
        m_changes->setPlainText(
            tr("Done. Open the project in the editor, and Callsheet will connect.") +
            (backups->isEmpty() ? QString() : "\n\n" + tr("Backups:") + '\n' + backups->join('\n')));
}

} // namespace callsheet::ui
