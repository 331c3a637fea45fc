#include "ui/chat/chat_pane.h"

#include "ui/chat/run_recipe_dialog.h"
#include "ui/chat/save_recipe_dialog.h"
#include "ui/theme/window_settings.h"
#include "ui/widgets/command.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/parts.h"

#include <QDropEvent>

namespace callsheet::ui {
namespace {

/// The width of the transcript's column.
constexpr int columnWidth = 750;
constexpr int tallEnough = 500;

ChangeChoice choiceWithKey(const ChangeList& changes, const QString& key) {
    return key.contains('/') ? ChangeChoice{.numbers = changesWithKey(changes, key)}
                             : ChangeChoice{.turn = key.toInt()};
}

} // namespace

ChatPane::ChatPane(const Shell& shell, const Parts& parts, Controllers controllers, QString demoOffer)
    : m_shell(shell), m_parts(parts), m_controllers(std::move(controllers)), m_demoOffer(std::move(demoOffer)),
      m_find(new FindBar(shell.theme, *parts.transcript)),
      m_editing(
          new MessageEditing(shell, m_controllers.conversation, m_controllers.draft, m_controllers.changes, this)),
      m_question(column({parts.approval})), m_controls(column({parts.progress, parts.nextSteps, parts.composer})) {
    setObjectName("chatPane");
    setAcceptDrops(true);
    TranscriptView* view = &parts.transcript->view();
    QWidget* page = named(view->widget(), "transcript", tr("Conversation"));
    // In a short window, an approval needs the room more than the transcript does.
    page->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QVBoxLayout* layout = column({m_find, page, m_question, m_controls});
    layout->insertStretch(3, 0);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setStretchFactor(page, 1);
    m_controls->setSpacing(8);
    fitMargins({columnWidth, tallEnough});
    setLayout(layout);

    watch(shell.settings, setting::zoomPercent.key, this,
          [this, view] { view->setZoom(m_shell.settings.get(setting::zoomPercent) / 100.0); });
    connect(&m_controllers.readiness, &Readiness::obstaclesChanged, this, &ChatPane::showReadiness);
    connect(&m_controllers.conversation, &ShownConversation::replaced, m_find, &FindBar::dismiss);
    connect(&m_controllers.chat, &Chat::turnFinished, this, [this](const TurnEnded& ending, bool recorded) {
        if (!recorded)
            m_shell.banners.warn("problem", ending.message);
    });
    connect(parts.approval, &ApprovalBar::askingChanged, this, [this] {
        m_parts.progress->setAsking(m_parts.approval->asking());
        positionApproval();
        if (!m_parts.approval->asking())
            m_parts.composer->setFocus();
    });
    connect(view, &TranscriptView::contentResized, this, [this](int height) {
        m_contentHeight = height;
        positionApproval();
    });
    connect(&m_controllers.conversation, &ShownConversation::stateChanged, this, &ChatPane::positionApproval);
    connect(parts.nextSteps, &NextStepsLine::resumeWanted, this, [this](NextStep step) {
        runAfterWarnings([this, step] { return m_controllers.readiness.resume(step, *m_parts.approval); });
    });
    connect(parts.progress, &ProgressLine::correctionWanted, this,
            [this] { act(TranscriptAction::EditCorrection, {}); });
    connect(parts.transcript, &Transcript::acted, this, &ChatPane::act);
    connect(parts.composer, &Composer::sendWanted, this, &ChatPane::send);
    connect(parts.composer, &Composer::stopWanted, this, &ChatPane::stop);
    connect(parts.composer->box(), &MessageBox::scrollWanted, view, [view](int key) {
        using Scroll = TranscriptView::Scroll;
        if (key == Qt::Key_End)
            view->scroll(Scroll::Latest);
        else
            view->scroll(key == Qt::Key_PageUp ? Scroll::PageUp : Scroll::PageDown);
    });
    parts.composer->suggestions()->addSource(std::bind_front(&ChatPane::recipesFor, this));
    showReadiness();
}

void ChatPane::setPrompts(const QStringList& prompts) {
    m_prompts = prompts;
    showReadiness();
}

void ChatPane::showReadiness() {
    const Obstacles& obstacles = m_controllers.readiness.obstacles();
    m_parts.transcript->setWelcome({obstacles.key, obstacles.editor, m_demoOffer, m_prompts});
    m_parts.composer->setSendable(obstacles.explanation.isEmpty());
}

void ChatPane::positionApproval() {
    const bool follows =
        m_parts.approval->asking() && !m_controllers.conversation.turnIsElsewhere() && m_contentHeight > 0;
    m_parts.transcript->view().widget()->setMaximumHeight(follows ? std::min(m_contentHeight, QWIDGETSIZE_MAX)
                                                                  : QWIDGETSIZE_MAX);
}

void ChatPane::runAfterWarnings(const std::function<Result<>()>& start) {
    const auto go = [this, start] {
        m_shell.banners.dismiss("problem");
        m_parts.composer->setFocus();
        m_shell.check(start());
    };
    const QStringList warnings = m_controllers.chat.running() ? QStringList() : m_controllers.warnings();
    if (warnings.isEmpty())
        go();
    else
        confirm(this, tr("Go on with this conversation?"), warnings.join("\n\n"), tr("Go on"), [this, go] {
            m_controllers.agreed();
            go();
        });
}

void ChatPane::send() {
    // The line above the box says what is in the way.
    const bool blocked = !m_controllers.chat.running() && !m_controllers.readiness.obstacles().explanation.isEmpty();
    if (blocked || m_recipe)
        return;
    if (m_editing->isActive())
        m_editing->finish([this] { send(); });
    else
        runAfterWarnings([this] { return m_controllers.draft.send(*m_parts.approval); });
}

void ChatPane::stop() {
    if (m_recipe)
        m_recipe->request_stop();
    if (m_controllers.conversation.turnIsHere())
        m_controllers.chat.cancel();
}

void ChatPane::escape() {
    if (m_find->isVisible() && (m_find->isAncestorOf(window()->focusWidget()) || !m_controllers.chat.running()))
        m_find->dismiss();
    else if (m_editing->isActive())
        m_editing->cancel();
    else
        stop();
}

void ChatPane::act(TranscriptAction action, const QString& argument) {
    const ChangeList& changes = m_controllers.conversation.changes();
    switch (action) {
    case TranscriptAction::ShowCall:
        Q_EMIT callChosen(argument.toInt());
        break;
    case TranscriptAction::UseExample:
        m_parts.composer->offerExample(argument);
        break;
    case TranscriptAction::SendReply:
        runAfterWarnings(
            [this, argument] { return m_controllers.chat.start(UserMessage{argument}, *m_parts.approval); });
        break;
    case TranscriptAction::EditMessage:
        m_editing->begin(argument.toUInt());
        m_parts.composer->setFocus();
        break;
    case TranscriptAction::GoBack:
        m_controllers.changes.offerGoingBack(positionOfRow(argument));
        break;
    case TranscriptAction::RestoreLosses:
        m_controllers.changes.restoreLosses(positionOfRow(argument));
        break;
    case TranscriptAction::RetryCall:
        m_controllers.changes.rerun({Rerun::Kind::Retry, argument.toInt()});
        break;
    case TranscriptAction::ShuffleCall:
        m_controllers.changes.rerun({Rerun::Kind::Shuffle, argument.toInt()});
        break;
    case TranscriptAction::EditCorrection:
        m_controllers.draft.editCorrection();
        m_parts.composer->setFocus();
        break;
    case TranscriptAction::ShowChanges:
        m_controllers.changes.showInEditor(changesWithKey(changes, argument));
        break;
    case TranscriptAction::RevertChanges:
        m_controllers.changes.offerRevert(choiceWithKey(changes, argument));
        break;
    case TranscriptAction::RedoChanges:
        m_controllers.changes.redo(choiceWithKey(changes, argument));
        break;
    case TranscriptAction::OpenAsset:
        m_controllers.cards.openAsset(argument);
        break;
    case TranscriptAction::PlayAgain:
        if (m_controllers.changes.mayStart())
            m_controllers.cards.playAgain(argument.toInt(), *m_parts.approval);
        break;
    case TranscriptAction::ListChanges:
        Q_EMIT changesWanted();
        break;
    case TranscriptAction::SaveRecipe:
        if (m_controllers.changes.mayStart())
            offerRecipe(m_shell, m_controllers.recipes, argument.toInt(), this);
        break;
    case TranscriptAction::SaveLevel:
        m_controllers.changes.offerSave();
        break;
    case TranscriptAction::SwitchDemo:
        runCommand(this, Command::SwitchDemo);
        break;
    case TranscriptAction::SetUpProject:
        runCommand(this, Command::SetUpProject);
        break;
    case TranscriptAction::CheckSetUp:
        runCommand(this, Command::CheckSetUp);
        break;
    case TranscriptAction::ModelSettings:
        runCommand(this, Command::ModelSettings);
        break;
    default:
        break;
    }
}

size_t ChatPane::positionOfRow(const QString& rowIndex) const {
    const std::vector<RowPtr>& rows = m_controllers.conversation.rows().all();
    return rowIndex.toUInt() < rows.size() ? rows[rowIndex.toUInt()]->position : SIZE_MAX;
}

std::vector<Suggestion> ChatPane::recipesFor(const QString& typed) {
    std::vector<Suggestion> found;
    if (!typed.startsWith('/') || m_parts.composer->box()->toPlainText() != typed)
        return found;
    for (const RecipeFile& recipe : m_controllers.recipes.list())
        if (recipe.name.contains(typed.mid(1), Qt::CaseInsensitive))
            found.push_back({m_shell.theme.icon(Icon::Run, "muted"), recipe.name, [this, name = recipe.name] {
                                 m_parts.composer->box()->clear();
                                 runRecipe(name);
                             }});
    return found;
}

void ChatPane::runRecipe(const QString& name) {
    if (m_controllers.chat.running() || m_recipe)
        m_shell.banners.warn("problem", tr("A turn is running. Wait for it, or cancel it."));
    else
        askForRecipeValues(m_shell, m_controllers.recipes, name, this,
                           [this, name](const TypedValues& values) { m_shell.tasks.add(executeRecipe(name, values)); });
}

Task<> ChatPane::executeRecipe(QString name, TypedValues values) {
    m_shell.banners.dismiss("problem");
    const TaskGroup::Member member(m_shell.tasks, m_recipe.emplace().get_token());
    m_parts.composer->setOtherWorkRunning(true);
    m_parts.approval->setRecipe(name);
    m_parts.transcript->view().scroll(TranscriptView::Scroll::Latest);
    const auto results =
        co_await m_controllers.recipes.run(name, *m_parts.approval, Recipes::Asking::Always, member.token(), values);
    m_recipe.reset();
    m_parts.approval->setRecipe({});
    m_parts.composer->setOtherWorkRunning(false);
    if (!m_shell.check(results) || member.token().stop_requested())
        co_return;
    for (const CallResult& result : *results)
        if (result.finished.outcome != Outcome::Succeeded) {
            if (result.finished.outcome != Outcome::Denied)
                m_shell.banners.warn(
                    "problem", tr("The recipe stopped. %1").arg(QString::fromUtf8(result.finished.text.left(400))));
            break;
        }
}

void ChatPane::fitMargins(QSize room) {
    const int side = std::max(14, (room.width() - columnWidth) / 2);
    m_question->setContentsMargins(side, 0, side, 0);
    m_controls->setContentsMargins(side, 8, side, room.height() < tallEnough ? 8 : 16);
}

void ChatPane::resizeEvent(QResizeEvent* event) {
    fitMargins(size());
    QFrame::resizeEvent(event);
}

void ChatPane::dragEnterEvent(QDragEnterEvent* event) {
    if (hasAttachments(event->mimeData()))
        event->acceptProposedAction();
}

void ChatPane::dropEvent(QDropEvent* event) {
    m_parts.composer->attachments()->addFrom(event->mimeData());
}

} // namespace callsheet::ui
