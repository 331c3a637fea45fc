#pragma once

#include "ui/chat/chat_pane.h"
#include "ui/panels/calls_panel.h"
#include "ui/panels/conversations_panel.h"

#include <QSplitter>
#include <QTabWidget>

namespace callsheet::ui {

class CallDialog;

/// The three columns of the window, and what passes between them.
class Panes : public QSplitter {
    Q_OBJECT
public:
    Panes(const Context& context, const QString& startAction);

    [[nodiscard]] ChatPane* chat() const { return m_chat; }
    [[nodiscard]] ConversationsPanel* conversations() const { return m_conversations; }
    /// Brings a tab of the side panel into view: calls, tools or log.
    QWidget* showSideTab(int tab);
    void searchConversations();
    void saveLayout();

private:
    void showChosenPanes();
    void callByHand(const ToolId& tool, const QByteArray& argumentsJson);

    Context m_context;
    ConversationsPanel* m_conversations;
    ChatPane* m_chat;
    QTabWidget* m_side;
    CallDialog* m_callDialog = nullptr;
};

} // namespace callsheet::ui
