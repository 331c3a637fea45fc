#include "ui/dialogs/setup_dialog.h"

#include "core/base/background.h"
#include "core/unreal/project/recent_projects.h"
#include "ui/widgets/command.h"
#include "ui/widgets/parts.h"

#include <QDir>
#include <QGridLayout>
#include <QPointer>

namespace callsheet::ui {

SetupDialog::SetupDialog(const Shell& shell, ProjectPreparation& preparation, QWidget* parent)
    : QDialog(parent), m_shell(shell), m_preparation(preparation),
      m_project(named(new QLineEdit, "setupProject", tr("Project"))),
      m_recent(named(new QComboBox, "recentProjects", tr("Opened lately"))),
      m_changes(codeView("setupChanges", tr("The changes"))),
      m_outcome(plainLabel(tr(
          "This project is set up. Open it in the editor, and Callsheet will connect. The self-test then shows whether every tool works there."))),
      m_warning(new Banner(Banner::Tone::Warning)), m_apply(button("applySetup", tr("Set up"), [this] { apply(); })),
      m_selfTest(button("setupSelfTest", tr("Self-test…"), [this] {
          accept();
          runCommand(this, Command::SelfTest);
      })) {
    setWindowTitle(tr("Set up a project"));
    resize(640, 0);
    m_project->setPlaceholderText(tr("The project's .uproject file"));
    m_changes->setPlaceholderText(tr("Choose a project to see what would change."));
    m_warning->setObjectName("setupWarning");
    m_apply->setProperty("primary", true);
    const auto browse = [this] {
        choosePath(this, "*.uproject", [this](const QString& path) { m_project->setText(path); });
    };
    m_outcome->setObjectName("setupOutcome");
    m_outcome->setProperty("strong", true);
    m_changes->setMinimumHeight(200);
    m_changes->hide();
    QPushButton* details = button("setupDetails", tr("Details"), [this] { showDetails(m_changes->isHidden()); });
    details->setCheckable(true);
    QVBoxLayout* content = column(
        {plainLabel(tr("Close the editor, and choose your project. Each file is backed up before it is changed.")),
         row({m_project, m_recent, button("browseProject", tr("Choose…"), browse)}), makeSteps(), m_changes, m_outcome,
         m_warning, Stretch(),
         row({details, Stretch(), m_selfTest, button("closeSetup", tr("Close"), [this] { reject(); }), m_apply})});
    content->setStretchFactor(m_changes, 1);
    setLayout(content);
    m_recent->setPlaceholderText(m_recent->accessibleName());
    m_recent->hide();
    connect(m_recent, &QComboBox::activated, this, [this] { m_project->setText(m_recent->currentData().toString()); });
    connect(m_project, &QLineEdit::textChanged, this, &SetupDialog::plan);
}

QWidget* SetupDialog::makeSteps() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(14);
    grid->setColumnStretch(1, 1);
    for (int index = 0; const unreal::SetupStep& step : m_plan.steps()) {
        auto* number = new QLabel(QString::number(index + 1));
        QLabel* title = plainLabel(step.title);
        for (QLabel* label : {number, title})
            label->setProperty("strong", true);
        QVBoxLayout* words = column({title, quietLabel(step.reason)});
        words->setSpacing(2);
        auto* state = new QLabel;
        state->setObjectName("setupStep" + number->text());
        m_states += state;
        grid->addWidget(number, index, 0, Qt::AlignTop);
        grid->addLayout(words, index, 1);
        grid->addWidget(state, index++, 2, Qt::AlignTop | Qt::AlignRight);
    }
    QWidget* card = widgetOf(grid, 14);
    card->setProperty("card", true);
    return card;
}

void SetupDialog::showDetails(bool shown) {
    m_changes->setVisible(shown);
    layout()->activate();
    resize(width(), heightForWidth(width()));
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
    for (qsizetype index = 0; const unreal::SetupStep& step : m_plan.steps()) {
        QLabel* state = m_states[index++];
        state->setText(!plan ? QString() : step.isNeeded ? tr("To do") : "✓ " + tr("Done"));
        restyle(state, "quiet", step.isNeeded);
    }
    m_outcome->setVisible(plan && plan->changes.empty());
    m_selfTest->setVisible(!m_outcome->isHidden());
    m_warning->present(plan ? plan->warnings.join('\n') : plan.error().message);
    m_apply->setEnabled(!m_plan.changes.empty());
}

void SetupDialog::apply() {
    const QString made = m_plan.description();
    const auto backups = m_preparation.apply(m_plan);
    plan();
    if (!backups)
        m_warning->present(backups.error().message);
    else
        m_changes->setPlainText(
            made + (backups->isEmpty() ? QString() : "\n\n" + tr("Backups:") + '\n' + backups->join('\n')));
}

} // namespace callsheet::ui
