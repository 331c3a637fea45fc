#pragma once

#include "ui/widgets/command.h"
#include "ui/window/header_bar.h"
#include "ui/window/panes.h"

#include <QMainWindow>
#include <QTimer>

namespace callsheet {
class AgentListener;
}

namespace callsheet::ui {

/// Puts the window together over a workspace, carries out commands, and closes it all in order.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    struct Options {
        /// The banner stays at the top of the window, and `titleNote` stays in the window's title.
        QString banner;
        QString titleNote;
        /// The text of a command that the program offers, in the Help menu and wherever it can help a start.
        QString startAction;
        /// What `callsheet-cli serve` needs, to work with this window's data and editor.
        QStringList serveArguments;
    };

    /// Connects to the servers and loads the key, as soon as the chat can be shown.
    MainWindow(Workspace& workspace, const Options& options);

    /// Shows the window, with everything in its final place by the first time that it is painted.
    void showLaidOut();
    /// Stops everything, the workspace included, without asking. `finished` follows.
    void shutDown();

Q_SIGNALS:
    void startWanted();
    /// The window and its workspace can now be destroyed, though not from inside this signal.
    void finished();

private:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void customEvent(QEvent* event) override;
    void run(Command command);
    /// Dialogs are made when first needed, and live as long as the window, since tasks may be using them.
    template <typename Dialog, typename... Parts>
    Dialog* openDialog(Parts&... parts);
    void followWorkspace();
    void startWorkOnceLoaded();
    void startWork();
    void showAbout();
    void editNotes();
    void showNotesFile();
    void confirmIfTurnRuns(const std::function<void()>& action);
    void showPrivacyNote();
    void showProblems();
    void showSettingsProblem();
    void applyCompact();
    void saveLayout();
    Task<> stopEverything();

    Workspace& m_workspace;
    TaskGroup m_tasks;
    TaskGroup m_closing;
    Theme m_theme;
    ShownConversation m_conversation;
    Draft m_draft;
    Shell m_shell;
    LevelLinks m_links;
    /// Holds every widget and dialog that uses the members above, and so is destroyed before them.
    std::unique_ptr<QWidget> m_content = std::make_unique<QWidget>();
    Panes* m_panes;
    HeaderBar* m_header;
    QStringList m_serveArguments;
    /// Null until the work has been started.
    AgentListener* m_agents = nullptr;
    QTimer m_untilWork;
    bool m_compact = false;
    bool m_shuttingDown = false;
    QStringList m_shownProblems;
};

} // namespace callsheet::ui
