#include "ui/window/main_window.h"

#include "core/workspace/chat/project_notes.h"
#include "ui/dialogs/agent_dialog.h"
#include "ui/dialogs/doctor_dialog.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/notes_dialog.h"
#include "ui/dialogs/self_test_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/dialogs/setup_dialog.h"
#include "ui/theme/window_settings.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/question_box.h"
#include "ui/window/agent_follower.h"
#include "ui/window/indexing_status.h"
#include "ui/window/key_field.h"
#include "ui/window/menus.h"
#include "ui/window/model_picker.h"
#include "ui/window/notifier.h"
#include "ui/window/project_button.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QScreen>
#include <QShortcut>
#include <QWindow>

namespace callsheet::ui {

MainWindow::MainWindow(Workspace& workspace, const Options& options)
    : m_workspace(workspace), m_theme(workspace.settings()),
      m_conversation(workspace.chat(), workspace.history(), workspace.clock(), workspace.permissions()),
      m_draft(workspace.chat(), m_conversation, workspace.history().drafts()),
      m_shell{workspace.settings(), m_theme, *new Banners, m_tasks},
      m_links(m_shell, workspace.openLevel(), m_conversation),
      m_panes(new Panes(m_shell, workspace, {m_conversation, m_draft, m_links},
                        options.banner.isEmpty() ? options.startAction : QString())),
      m_header(new HeaderBar(m_theme, {new ProjectButton(m_shell, workspace.connections(), workspace.toolbox(),
                                                         workspace.openProject(), workspace.openLevel()),
                                       new IndexingStatus(m_shell, workspace.lookUps()),
                                       new ModelPicker(m_shell, workspace.models(), m_conversation),
                                       new KeyField(m_shell, workspace.models())})),
      m_serveArguments(options.serveArguments) {
    setWindowTitle(options.titleNote.isEmpty() ? "Callsheet" : "Callsheet — " + options.titleNote);
    QVBoxLayout* layout = column({m_header, &m_shell.banners, m_panes});
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setStretch(2, 1);
    m_content->setLayout(layout);
    setCentralWidget(m_content.get());
    Settings& settings = workspace.settings();
    m_header->setMenu(new Menus(settings, *m_panes, options.startAction, m_content.get()));
    new QShortcut(Qt::Key_F10, m_header, [this] { m_header->openMenu(); });
    connect(m_header, &HeaderBar::conversationsToggled, m_panes, &Panes::toggleConversations);
    connect(m_header, &HeaderBar::sidePanelToggled, m_panes, &Panes::toggleSidePanel);
    new Notifier(m_shell, workspace.chat(), *m_panes->chat()->parts().approval, this);

    auto* questions = new FormDialog(m_content.get());
    // A server asks when it likes, and the user may be typing a message.
    questions->setAttribute(Qt::WA_ShowWithoutActivating);
    workspace.toolbox().events().setElicitor(questions);

    m_theme.apply();
    resize(QSize(1400, 860).boundedTo(screen()->availableSize()));
    restoreGeometry(settings.get(setting::geometry));
    watch(settings, setting::compact.key, this, [this] { applyCompact(); });
    if (!options.banner.isEmpty())
        m_shell.banners.present("standing", Banner::Tone::Info, options.banner,
                                {{"leave", options.startAction, [this] { run(Command::SwitchDemo); }}});
    else if (!settings.get(setting::privacyRead))
        showPrivacyNote();
    if (const ConversationId last = settings.get(setting::conversation); workspace.history().conversations().find(last))
        m_shell.check(m_conversation.show(last));
    followWorkspace();
    startWorkOnceLoaded();
    m_panes->writeMessage();
}

void MainWindow::showLaidOut() {
    // Wrapped text learns its height only from its width, and each layout above it then asks for another pass.
    constexpr int passes = 4;
    show();
    for (int pass = 0; pass < passes; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // Each widget asks for a repaint as it is shown, which the first paint can then cover.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateLater);
}

void MainWindow::followWorkspace() {
    Settings& settings = m_shell.settings;
    const auto warn = [this](const QString& message) { m_shell.banners.warn("problem", message); };
    connect(&settings, &Settings::notSaved, this, warn);
    connect(&m_workspace.connections(), &Connections::failed, this, warn);
    connect(&settings, &Settings::problemChanged, this, &MainWindow::showSettingsProblem);
    showSettingsProblem();
    // The settings are read again and not watched, since a network share reports no changes.
    auto* rereading = new QTimer(this);
    rereading->callOnTimeout(&settings, &Settings::refresh);
    rereading->start(std::chrono::seconds(1));
    connect(&m_workspace.toolbox(), &Toolbox::catalogueChanged, this, &MainWindow::showProblems);
    connect(&m_workspace.openProject(), &unreal::OpenProject::changed, this, [this] {
        showNotesFile();
        m_workspace.openLevel().refresh();
    });
    watch(settings, setting::project.key, this, [this] { showNotesFile(); });
    const auto rememberConversation = [this] {
        if (m_shell.settings.get(setting::conversation) != m_conversation.id())
            m_shell.settings.set(setting::conversation, m_conversation.id());
    };
    connect(&m_conversation, &ShownConversation::recorded, this, rememberConversation);
    connect(&m_conversation, &ShownConversation::replaced, this, rememberConversation);

    m_draft.start();
}

/// Reading hundreds of tools, and listing the calls, would compete with the chat's page for the processor.
void MainWindow::startWorkOnceLoaded() {
    constexpr Duration longestWait(300);
    const TranscriptView& view = m_panes->chat()->parts().transcript->view();
    m_workspace.models().expectKeys();
    if (view.isReady())
        return startWork();
    m_workspace.toolbox().expectServers(true);
    m_untilWork.setSingleShot(true);
    m_untilWork.callOnTimeout(this, &MainWindow::startWork);
    m_untilWork.start(longestWait);
    connect(&view, &TranscriptView::ready, this, [this] {
        if (m_untilWork.isActive())
            m_untilWork.start(0);
    });
}

void MainWindow::startWork() {
    m_shell.check(m_workspace.connections().connectServers(Connections::Which::Changed));
    m_workspace.toolbox().expectServers(false);
    m_workspace.connections().followSavedServers();
    m_workspace.lookUps().keepIndexesCurrent();
    m_workspace.models().start();
    m_panes->calls();

    m_agents =
        new AgentListener(m_workspace.dataFolder(), *m_panes->chat()->parts().approval, m_tasks, m_content.get());
    auto* follower = new AgentFollower(m_shell, *m_agents, m_conversation, m_draft, m_workspace.queue(), this);
    connect(follower, &AgentFollower::listOutdated, m_panes->conversations(), &ConversationsPanel::refresh);
    if (const auto listening = m_agents->listen(); !listening)
        m_shell.banners.warn(
            "problem",
            tr("This window cannot follow other agents, or show their questions: %1").arg(listening.error().message));
}

void MainWindow::customEvent(QEvent* event) {
    if (event->type() == CommandEvent::eventType())
        run(static_cast<CommandEvent*>(event)->command());
}

template <typename Dialog, typename... Parts>
Dialog* MainWindow::openDialog(Parts&... parts) {
    auto* dialog = m_content->findChild<Dialog*>();
    if (dialog == nullptr)
        dialog = new Dialog(m_shell, parts..., m_content.get());
    dialog->show();
    dialog->raise();
    return dialog;
}

void MainWindow::run(Command command) {
    const auto openSettings = [this] {
        return openDialog<SettingsDialog>(m_workspace.models(), m_workspace.savedServers(), m_workspace.toolbox());
    };
    switch (command) {
    case Command::WriteMessage:
        return m_panes->writeMessage();
    case Command::EnterKey:
        return m_header->focusKey();
    case Command::SetUpProject:
        openDialog<SetupDialog>(m_workspace.preparation());
        return;
    case Command::CheckSetUp:
        openDialog<DoctorDialog>(m_workspace.doctor());
        return;
    case Command::SelfTest:
        openDialog<SelfTestDialog>(m_workspace.selfTest());
        return;
    case Command::ConnectAgent:
        openDialog<AgentDialog>(m_serveArguments);
        return;
    case Command::EditInstructions:
        return editNotes();
    case Command::OpenSettings:
        openSettings();
        return;
    case Command::ModelSettings:
        return openSettings()->showModels();
    case Command::ShowPrivacyNote:
        return showPrivacyNote();
    case Command::ShowAbout:
        return showAbout();
    case Command::SwitchDemo:
        return confirmIfTurnRuns([this] { Q_EMIT startWanted(); });
    }
}

void MainWindow::showAbout() {
    showMessage(this, "Callsheet " CALLSHEET_VERSION,
                tr("Gemini drives the Unreal Editor through MCP.\n\nYour data is in %1.").arg(m_workspace.dataFolder()))
        ->setWindowTitle(tr("About Callsheet"));
}

void MainWindow::editNotes() {
    const ProjectNotes notes = readProjectNotes(projectFolder(m_workspace.openProject(), m_shell.settings));
    if (notes.path.isEmpty()) {
        m_shell.banners.warn(
            "problem",
            m_workspace.openProject().identity()
                ? tr("Notes are kept in the project's folder, which was not found on this computer. Choose it in Settings.")
                : tr("Notes are kept in the project's folder. Open the project in the editor, or choose it in Settings."));
        return;
    }
    auto* dialog = new NotesDialog(notes.path, notes.cut, this);
    connect(dialog, &QDialog::accepted, this, &MainWindow::showNotesFile);
    dialog->open();
}

void MainWindow::showNotesFile() {
    const ProjectNotes notes = readProjectNotes(projectFolder(m_workspace.openProject(), m_shell.settings));
    m_header->setNotesFile(notes.text.trimmed().isEmpty() ? QString() : QFileInfo(notes.path).fileName());
}

void MainWindow::showPrivacyNote() {
    m_shell.banners.present(
        "privacy", Banner::Tone::Info,
        tr("With Gemini, your messages and whatever the tools read from your project are sent to Google. With a free key Google uses "
           "them to improve its products, which Epic's EULA requires you to prevent. For real projects, use a paid key or a local model."),
        {{"privacyRead", tr("Understood"), [this] { m_shell.settings.set(setting::privacyRead, true); }}});
}

void MainWindow::showSettingsProblem() {
    const QString problem = m_shell.settings.problem();
    const auto rewrite = [this] { m_shell.settings.set(setting::allow, allowModes.first()); };
    if (problem.isEmpty())
        m_shell.banners.dismiss("settingsProblem");
    else
        m_shell.banners.present("settingsProblem", Banner::Tone::Warning, problem,
                                {{"rewriteSettings", tr("Write it afresh"), rewrite}});
}

void MainWindow::showProblems() {
    constexpr qsizetype mostShown = 3;
    const QStringList& problems = m_workspace.toolbox().catalogue()->problems();
    if (problems.isEmpty() || problems == m_shownProblems)
        return;
    m_shownProblems = problems;
    m_shell.banners.warn(
        "catalogue",
        problems.mid(0, mostShown).join('\n') +
            (problems.size() > mostShown ? '\n' + tr("And %1 more.").arg(problems.size() - mostShown) : QString()));
}

void MainWindow::applyCompact() {
    constexpr int compactWidth = 420;
    const bool compact = m_shell.settings.get(setting::compact);
    if (compact == m_compact)
        return;
    if (isVisible())
        saveLayout();
    m_compact = compact;
    m_header->setCompact(compact);
    const bool wasVisible = isVisible();
    // The flag is set on the native window if there is one: QWidget's call would recreate it and the web view.
    if (wasVisible)
        windowHandle()->setFlag(Qt::WindowStaysOnTopHint, compact);
    else
        setWindowFlag(Qt::WindowStaysOnTopHint, compact);
    if (compact) {
        setWindowState(Qt::WindowNoState);
        setMinimumWidth(compactWidth - 60);
        resize(compactWidth, height());
    } else {
        restoreGeometry(m_shell.settings.get(setting::geometry));
    }
}

void MainWindow::saveLayout() {
    if (m_compact)
        return;
    m_shell.settings.set(setting::geometry, saveGeometry());
    if (!m_shell.settings.get(setting::compact))
        m_panes->saveLayout();
}

void MainWindow::changeEvent(QEvent* event) {
    // The user may have worked in the editor meanwhile, or on the command line.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !m_shuttingDown &&
        QApplication::mouseButtons() == Qt::NoButton)
        m_panes->conversations()->refresh();
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !m_shuttingDown) {
        m_workspace.openLevel().refreshSelection();
        m_workspace.saves().refresh();
        showNotesFile();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::confirmIfTurnRuns(const std::function<void()>& action) {
    if (m_workspace.chat().running())
        confirm(this, tr("Stop the running turn?"), tr("What it has done so far stays, and you can continue it later."),
                tr("Stop and close"), action);
    else
        action();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!m_workspace.chat().running());
    confirmIfTurnRuns([this] { shutDown(); });
}

void MainWindow::shutDown() {
    if (m_shuttingDown)
        return;
    m_shuttingDown = true;
    m_closing.add(stopEverything());
}

Task<> MainWindow::stopEverything() {
    m_untilWork.stop();
    if (m_agents != nullptr)
        m_agents->close();
    saveLayout();
    hide();
    for (QDialog* dialog : findChildren<QDialog*>())
        dialog->hide();
    m_tasks.requestStop();
    co_await m_workspace.shutDown();
    m_draft.saveNow();
    m_workspace.chat().disconnect();
    m_panes->chat()->parts().transcript->view().disconnect();
    co_await m_tasks.stop();
    Q_EMIT finished();
}

} // namespace callsheet::ui
