#include "ui/window/menus.h"

#include "ui/theme/window_settings.h"
#include "ui/widgets/controls/bindings.h"

#include <QApplication>

namespace callsheet::ui {

Menus::Menus(Settings& settings, Panes& panes, const QString& demoSwitch, QWidget* parent)
    : QMenu(parent), m_settings(settings), m_panes(panes) {
    addCommand(this, "settingsAction", tr("&Settings…"), Command::OpenSettings, Qt::CTRL | Qt::Key_Comma);
    addCommand(this, "notesAction", tr("Project &notes…"), Command::EditInstructions);
    addCommand(this, "setupAction", tr("Set up &project…"), Command::SetUpProject);
    addCommand(this, "doctorAction", tr("&Check the set-up…"), Command::CheckSetUp);
    addCommand(this, "selfTestAction", tr("Sel&f-test…"), Command::SelfTest);
    addCommand(this, "agentAction", tr("Connect another &agent…"), Command::ConnectAgent);
    addSeparator();
    addConversationMenu();
    addChangesMenu();
    addGoMenu();
    addViewMenu();
    addSeparator();
    if (!demoSwitch.isEmpty())
        addCommand(this, "startAction", demoSwitch, Command::SwitchDemo);
    addCommand(this, "privacyAction", tr("What is sent to &Google"), Command::ShowPrivacyNote);
    addCommand(this, "aboutAction", tr("A&bout Callsheet"), Command::ShowAbout);
    addCommand(this, "quitAction", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_panes.window()->close(); });
}

QAction* Menus::addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                           const std::function<void()>& run) {
    QAction* action = menu->addAction(text, shortcut, menu, run);
    action->setObjectName(name);
    parentWidget()->addAction(action);
    return action;
}

void Menus::addCommand(QMenu* menu, const char* name, const QString& text, Command command,
                       const QKeySequence& shortcut) {
    addCommand(menu, name, text, shortcut, [this, command] { runCommand(this, command); });
}

void Menus::addConversationMenu() {
    QMenu* menu = addMenu(tr("C&onversation"));
    ConversationsPanel* conversations = m_panes.conversations();
    ChatPane* chat = m_panes.chat();
    addCommand(menu, "newAction", tr("&New conversation"), QKeySequence::New,
               [conversations] { conversations->open(0); });
    addCommand(menu, "findAction", tr("&Find in this conversation"), QKeySequence::Find, [this, chat] {
        m_panes.writeMessage();
        chat->findBar()->open();
    });
    addCommand(menu, "attachAction", tr("&Attach files…"), QKeySequence::Open,
               [chat] { chat->parts().composer->chooseFiles(); });
    addCommand(menu, "viewportAction", tr("Attach the &viewport"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
               [chat] { chat->parts().composer->attachments()->addViewport(); });
    addCommand(menu, "cancelAction", tr("&Stop the turn"), Qt::Key_Escape, [this] { escape(); });
    menu->addSeparator();
    addCommand(menu, "renameAction", tr("&Rename…"), Qt::Key_F2, [conversations] { conversations->rename(); });
    addCommand(menu, "exportMarkdownAction", tr("Export as &Markdown…"), Qt::CTRL | Qt::Key_E,
               [conversations] { conversations->exportAs(false); });
    addCommand(menu, "exportJsonAction", tr("Export as &JSON…"), {},
               [conversations] { conversations->exportAs(true); });
    addCommand(menu, "deleteAction", tr("&Delete…"), {}, [conversations] { conversations->remove(); });
}

/// Ctrl+Z belongs to the text that is being typed, and Windows takes Ctrl+Alt for AltGr.
void Menus::addChangesMenu() {
    QMenu* menu = addMenu(tr("C&hanges"));
    ChangeActions* changes = m_panes.changeActions();
    addCommand(menu, "revertAction", tr("&Revert the last turn…"), Qt::CTRL | Qt::Key_R,
               [changes] { changes->offerRevert({}); });
    addCommand(menu, "redoAction", tr("Re&do the last revert"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
               [changes] { changes->redo({}); });
    addCommand(menu, "saveAction", tr("&Save in the editor…"), Qt::CTRL | Qt::Key_S,
               [changes] { changes->offerSave(); });
}

/// Esc stops the turn only from the chat. Anywhere else Esc means "never mind".
void Menus::escape() {
    QWidget* focused = m_panes.window()->focusWidget();
    auto* field = qobject_cast<QLineEdit*>(focused);
    const bool inChat = focused == nullptr || m_panes.chat()->isAncestorOf(focused);
    // A list of suggestions lets the window's shortcuts through.
    if (QWidget* list = QApplication::activePopupWidget())
        list->hide();
    else if (inChat && (field == nullptr || m_panes.chat()->findBar()->isAncestorOf(field)))
        m_panes.chat()->escape();
    else if (field != nullptr && field->isClearButtonEnabled() && !field->text().isEmpty())
        field->clear();
    else
        m_panes.writeMessage();
}

void Menus::addGoMenu() {
    QMenu* menu = addMenu(tr("Go &to"));
    const auto addTab = [&](const char* name, const QString& text, Qt::Key key, SideTab tab) {
        addCommand(menu, name, text, Qt::CTRL | key, [this, tab] { m_panes.showSideTab(tab); });
    };
    addCommand(menu, "writeAction", tr("&Write a message"), Command::WriteMessage, Qt::CTRL | Qt::Key_L);
    addCommand(menu, "readAction", tr("&Read the chat"), Qt::Key_F6, [this] {
        m_panes.writeMessage();
        m_panes.chat()->parts().transcript->view().widget()->setFocus(Qt::TabFocusReason);
    });
    addCommand(menu, "searchAction", tr("&Search conversations"), Qt::CTRL | Qt::Key_K,
               [this] { m_panes.searchConversations(); });
    menu->addSeparator();
    addTab("callsAction", tr("&Calls"), Qt::Key_1, SideTab::Calls);
    addTab("changesAction", tr("C&hanges"), Qt::Key_2, SideTab::Changes);
    addTab("toolsAction", tr("&Tools"), Qt::Key_3, SideTab::Tools);
    addTab("logAction", tr("&Log"), Qt::Key_4, SideTab::Log);
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    addCommand(menu, "conversationsAction", tr("C&onversations"), Qt::CTRL | Qt::Key_B,
               [this] { m_panes.toggleConversations(); });
    addCommand(menu, "sidePanelAction", tr("&Side panel"), Qt::CTRL | Qt::Key_J, [this] { m_panes.toggleSidePanel(); });
    QAction* compact =
        addCommand(menu, "compactAction", tr("Co&mpact, always on top"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                   [this] { m_settings.set(setting::compact, !m_settings.get(setting::compact)); });
    compact->setCheckable(true);
    watch(m_settings, setting::compact.key, compact,
          [this, compact] { compact->setChecked(m_settings.get(setting::compact)); });
    menu->addSeparator();
    const auto zoomBy = [this](int step) {
        m_settings.set(setting::zoomPercent, std::clamp(m_settings.get(setting::zoomPercent) + step,
                                                        setting::zoomPercent.least, setting::zoomPercent.most));
    };
    addCommand(menu, "zoomInAction", tr("Zoom &in"), {}, [zoomBy] {
        zoomBy(10);
    })->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, "zoomOutAction", tr("Zoom o&ut"), QKeySequence::ZoomOut, [zoomBy] { zoomBy(-10); });
    addCommand(menu, "zoomResetAction", tr("&Actual size"), Qt::CTRL | Qt::Key_0,
               [this] { m_settings.set(setting::zoomPercent, setting::zoomPercent.defaultValue); });
}

} // namespace callsheet::ui
