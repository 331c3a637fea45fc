#include "ui/window/panes.h"

#include "ui/dialogs/call_dialog.h"
#include "ui/look/window_settings.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/tools_panel.h"
#include "ui/widgets/bindings.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {

Panes::Panes(const Context& context, const QString& startAction)
    : m_context(context), m_conversations(new ConversationsPanel(context)), m_chat(new ChatPane(context, startAction)),
      m_side(named(new QTabWidget, "sidePanel", tr("Side panel"))) {
    auto* calls = new CallsPanel(context);
    auto* tools = new ToolsPanel(context);
    m_side->addTab(calls, tr("Calls"));
    m_side->addTab(tools, tr("Tools"));
    m_side->addTab(new LogPanel, tr("Log"));
    for (QWidget* pane : std::initializer_list<QWidget*>{m_conversations, m_chat, m_side})
        addWidget(pane);
    setStretchFactor(1, 1);
    setSizes({220, 700, 360});
    restoreState(context.settings().get(setting::panes));
    setHandleWidth(1);
    setChildrenCollapsible(false);
    for (const auto* shown : {&setting::conversationsShown, &setting::sidePanelShown, &setting::compact})
        watch(context.settings(), shown->key, this, [this] { showChosenPanes(); });

    connect(m_chat->transcript(), &Transcript::callChosen, this, [this, calls](int number) {
        showSideTab(0);
        calls->select(number);
    });
    connect(m_conversations, &ConversationsPanel::matchChosen, m_chat->transcript(), &Transcript::reveal);
    connect(calls, &CallsPanel::runAgainWanted, this, &Panes::callByHand);
    connect(tools, &ToolsPanel::callWanted, this, [this](const ToolId& tool) { callByHand(tool, {}); });
}

void Panes::showChosenPanes() {
    const Settings& settings = m_context.settings();
    m_conversations->setVisible(settings.get(setting::conversationsShown) && !settings.get(setting::compact));
    m_side->setVisible(settings.get(setting::sidePanelShown) && !settings.get(setting::compact));
}

QWidget* Panes::showSideTab(int tab) {
    m_context.settings().set(setting::compact, false);
    m_context.settings().set(setting::sidePanelShown, true);
    m_side->setCurrentIndex(tab);
    return m_side->currentWidget();
}

void Panes::searchConversations() {
    m_context.settings().set(setting::compact, false);
    m_context.settings().set(setting::conversationsShown, true);
    m_conversations->focusSearch();
}

void Panes::saveLayout() {
    m_context.settings().set(setting::panes, saveState());
}

void Panes::callByHand(const ToolId& tool, const QByteArray& argumentsJson) {
    if (m_callDialog == nullptr)
        m_callDialog = new CallDialog(m_context, window());
    m_callDialog->openFor(tool, parseJson(argumentsJson).value_or(Json()));
}

} // namespace callsheet::ui
