#pragma once

#include "core/workspace/workspace.h"
#include "ui/chat/chat_pane.h"
#include "ui/panels/calls_panel.h"
#include "ui/panels/conversations_panel.h"
#include "ui/panels/log_model.h"
#include "ui/widgets/controls/fitting_tabs.h"

#include <QSplitter>

namespace callsheet::ui {

class CallDialog;

enum class SideTab : std::uint8_t { Calls, Changes, Tools, Log };

/// Makes the three columns of the window, giving each what it needs, and carries what passes between them.
/// A compact window shows one column at a time.
class Panes : public QSplitter {
    Q_OBJECT
public:
    /// The controllers that the window needs and the command line does not.
    struct Controllers {
        ShownConversation& conversation;
        Draft& draft;
        LevelLinks& links;
    };

    Panes(const Shell& shell, Workspace& workspace, const Controllers& controllers, const QString& demoOffer);

    [[nodiscard]] ChatPane* chat() const { return m_chat; }
    [[nodiscard]] ChangeActions* changeActions() const { return m_changeActions; }
    [[nodiscard]] ConversationsPanel* conversations() const { return m_conversations; }
    /// Gives the Calls panel, and makes it on first use.
    CallsPanel* calls();
    void toggleConversations() { toggle(m_conversations); }
    void toggleSidePanel() { toggle(m_side); }
    /// Each of these functions brings its column into view, and gives that column the focus.
    void showSideTab(SideTab tab);
    void searchConversations();
    void writeMessage();
    void saveLayout();

private:
    [[nodiscard]] ChatPane* makeChatPane(const QString& demoOffer);
    /// The tabs are made when first needed, so that the window starts sooner.
    void fillSideTab(int index);
    void toggle(QWidget* pane);
    void bringIntoView(QWidget* pane);
    void showChosenPanes();
    void callByHand(const ToolId& tool, const QByteArray& argumentsJson);

    Shell m_shell;
    Workspace& m_workspace;
    Controllers m_controllers;
    LogModel* m_log;
    ChangeActions* m_changeActions;
    ChatPane* m_chat;
    ConversationsPanel* m_conversations;
    FittingTabs* m_side;
    QWidget* m_compactPane;
    CallDialog* m_callDialog = nullptr;
};

} // namespace callsheet::ui
