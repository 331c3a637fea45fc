#include "ui/window/panes.h"

#include "core/base/logging.h"
#include "core/workspace/chat/example_prompts.h"
#include "ui/chat/cards/card_controls.h"
#include "ui/chat/cards/turn_picture_actions.h"
#include "ui/chat/server_offers.h"
#include "ui/chat/usage_label.h"
#include "ui/dialogs/call_dialog.h"
#include "ui/panels/changes_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/tools_panel.h"
#include "ui/theme/window_settings.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {

Panes::Panes(const Shell& shell, Workspace& workspace, const Controllers& controllers, const QString& demoOffer)
    : m_shell(shell), m_workspace(workspace), m_controllers(controllers), m_log(new LogModel(this)),
      m_changeActions(new ChangeActions(shell, controllers.conversation, workspace.queue(), workspace.reverts(),
                                        workspace.saves(), controllers.links, this)),
      m_chat(makeChatPane(demoOffer)),
      m_conversations(new ConversationsPanel(shell, workspace.chat(), controllers.conversation, workspace.history(),
                                             workspace.recipes(), workspace.openProject(), workspace.clock())),
      m_side(named(new FittingTabs, "sidePanel", tr("Side panel"))), m_compactPane(m_chat) {
    for (const auto& [name, icon] : {std::pair(tr("Calls"), Icon::Steps),
                                     {tr("Changes"), Icon::Modified},
                                     {tr("Tools"), Icon::Tools},
                                     {tr("Log"), Icon::File}})
        m_side->addPage(widgetOf(column({})), name, shell.theme.icon(icon, "muted"));
    m_side->setMinimumWidth(230);
    m_conversations->setMinimumWidth(160);
    for (QWidget* pane : std::initializer_list<QWidget*>{m_conversations, m_chat, m_side})
        addWidget(pane);
    setStretchFactor(1, 1);
    setSizes({232, 700, 330});
    restoreState(shell.settings.get(setting::panes));
    setHandleWidth(1);
    setChildrenCollapsible(false);
    for (const auto* shown : {&setting::conversationsShown, &setting::sidePanelShown, &setting::compact})
        watch(shell.settings, shown->key, this, [this] { showChosenPanes(); });

    ApprovalBar* approval = m_chat->parts().approval;
    connect(approval, &ApprovalBar::askingChanged, this, [this, approval] {
        calls()->setAsking(approval->asking());
        if (approval->asking())
            bringIntoView(m_chat);
    });
    connect(m_side, &QTabWidget::currentChanged, this, &Panes::fillSideTab);
    connect(m_chat, &ChatPane::callChosen, this, [this](int number) {
        showSideTab(SideTab::Calls);
        calls()->select(number);
    });
    connect(m_chat, &ChatPane::changesWanted, this, [this] { showSideTab(SideTab::Changes); });
    connect(m_conversations, &ConversationsPanel::matchChosen, m_chat->parts().transcript, &Transcript::reveal);
    connect(m_conversations, &ConversationsPanel::recipeChosen, m_chat, &ChatPane::runRecipe);
    connect(&controllers.conversation, &ShownConversation::replaced, this, &Panes::writeMessage);
    const auto refreshSaves = [&workspace] { workspace.saves().refresh(); };
    connect(&workspace.chat(), &Chat::opened, this, refreshSaves, Qt::QueuedConnection);
    connect(&workspace.openProject(), &unreal::OpenProject::changed, this, refreshSaves, Qt::QueuedConnection);
    // While a turn runs, nobody looks for what a restarted editor has lost.
    connect(&workspace.chat(), &Chat::turnFinished, this, [this, refreshSaves](const TurnEnded& ending) {
        if (ending.ending == Ending::EditorRestarted)
            QMetaObject::invokeMethod(this, refreshSaves, Qt::QueuedConnection);
    });
}

CallsPanel* Panes::calls() {
    fillSideTab(static_cast<int>(SideTab::Calls));
    return m_side->findChild<CallsPanel*>();
}

ChatPane* Panes::makeChatPane(const QString& demoOffer) {
    Workspace& workspace = m_workspace;
    auto& [conversation, draft, links] = m_controllers;
    const auto* thumbnails = new Thumbnails(workspace.chat(), conversation, workspace.toolbox(),
                                            workspace.openProject(), workspace.clock(), m_shell.tasks, this);
    const ChatPane::Parts parts{
        .transcript = new Transcript(m_shell, workspace.chat(), conversation, draft, workspace.toolbox(), links,
                                     *thumbnails, workspace.turnPictures(), this),
        .approval = new ApprovalBar(m_shell.theme, links),
        .progress = new ProgressLine(workspace.chat(), conversation, workspace.toolbox(), links, workspace.clock()),
        .nextSteps = new NextStepsLine(m_shell, conversation, workspace.readiness(), workspace.editorUndo()),
        .composer = new Composer(m_shell, conversation, draft, workspace.openLevel(), workspace.manualCalls())};
    handleTurnPictureActions(m_shell, *parts.transcript, workspace.turnPictures(), draft);
    auto* offers = new ServerOffers(m_shell, workspace.toolbox(), *parts.composer->box(), draft);
    parts.composer->addTool(offers);
    parts.composer->setNote(new UsageLabel(workspace.dailyRequests(), conversation));
    const auto warnings = [&workspace] {
        QStringList all{workspace.conversationProject().warning(), workspace.conversationModel().question()};
        all.removeAll(QString());
        return all;
    };
    new CardControls(m_shell, conversation, *m_changeActions, workspace.tweaks(), *parts.transcript);
    auto* cards =
        new CardActions(m_shell, conversation, workspace.manualCalls(), workspace.toolbox(), workspace.clock(), this);
    auto* pane =
        new ChatPane(m_shell, parts,
                     {workspace.chat(), conversation, draft, workspace.readiness(), workspace.recipes(),
                      *m_changeActions, *cards, warnings, [&workspace] { workspace.conversationModel().allowCloud(); }},
                     demoOffer);
    parts.composer->suggestions()->addSource(std::bind_front(&ServerOffers::promptsFor, offers));
    const auto* prompts =
        new ExamplePrompts(workspace.openLevel(), workspace.models(), workspace.readiness(), conversation, this);
    connect(prompts, &ExamplePrompts::changed, pane, &ChatPane::setPrompts);
    pane->setPrompts(prompts->list());
    return pane;
}

void Panes::fillSideTab(int index) {
    QWidget* page = m_side->widget(index);
    if (page->layout()->count() > 0)
        return;
    QWidget* panel = nullptr;
    if (static_cast<SideTab>(index) == SideTab::Calls) {
        auto* calls = new CallsPanel(m_shell, m_workspace.chat(), m_controllers.conversation, m_workspace.toolbox(),
                                     m_controllers.links, m_workspace.clock());
        connect(calls, &CallsPanel::runAgainWanted, this, &Panes::callByHand);
        panel = calls;
    } else if (static_cast<SideTab>(index) == SideTab::Changes) {
        panel = new ChangesPanel(m_shell.theme, m_controllers.conversation, *m_changeActions);
    } else if (static_cast<SideTab>(index) == SideTab::Tools) {
        auto* tools = new ToolsPanel(m_shell, m_workspace.toolbox(), m_workspace.permissions(), m_workspace.lookUps());
        connect(tools, &ToolsPanel::callWanted, this, [this](const ToolId& tool) { callByHand(tool, {}); });
        panel = tools;
    } else {
        panel = new LogPanel(*m_log, logContents);
    }
    page->layout()->addWidget(panel);
    page->setFocusProxy(panel);
    panel->show();
}

void Panes::showChosenPanes() {
    const Settings& settings = m_shell.settings;
    const bool compact = settings.get(setting::compact);
    if (!compact)
        m_compactPane = m_chat;
    m_conversations->setVisible(compact ? m_compactPane == m_conversations : settings.get(setting::conversationsShown));
    m_side->setVisible(compact ? m_compactPane == m_side : settings.get(setting::sidePanelShown));
    m_chat->setVisible(m_compactPane == m_chat);
    // In a narrow window the side columns give way.
    m_chat->setMinimumWidth(compact ? 340 : 400);
}

void Panes::bringIntoView(QWidget* pane) {
    if (m_shell.settings.get(setting::compact)) {
        m_compactPane = pane;
        showChosenPanes();
    } else if (pane != m_chat) {
        m_shell.settings.set(pane == m_side ? setting::sidePanelShown : setting::conversationsShown, true);
    }
}

void Panes::toggle(QWidget* pane) {
    if (!pane->isVisible())
        bringIntoView(pane);
    else if (m_shell.settings.get(setting::compact))
        writeMessage();
    else
        m_shell.settings.set(pane == m_side ? setting::sidePanelShown : setting::conversationsShown, false);
}

void Panes::showSideTab(SideTab tab) {
    bringIntoView(m_side);
    fillSideTab(static_cast<int>(tab));
    m_side->setCurrentIndex(static_cast<int>(tab));
    m_side->currentWidget()->setFocus();
}

void Panes::searchConversations() {
    bringIntoView(m_conversations);
    m_conversations->focusSearch();
}

void Panes::writeMessage() {
    bringIntoView(m_chat);
    m_chat->parts().composer->setFocus();
}

void Panes::saveLayout() {
    m_shell.settings.set(setting::panes, saveState());
}

void Panes::callByHand(const ToolId& tool, const QByteArray& argumentsJson) {
    if (m_callDialog == nullptr)
        m_callDialog = new CallDialog(m_shell, m_workspace.toolbox(), m_workspace.manualCalls(), m_controllers.links,
                                      parentWidget());
    m_callDialog->openFor(tool, parseJson(argumentsJson).value_or(Json()));
}

} // namespace callsheet::ui
