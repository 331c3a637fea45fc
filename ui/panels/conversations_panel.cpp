#include "ui/panels/conversations_panel.h"

#include "ui/theme/words.h"
#include "ui/widgets/controls/two_line_delegate.h"
#include "ui/widgets/parts.h"

#include <QMenu>
#include <QScrollBar>
#include <QShortcut>

namespace callsheet::ui {
namespace {

constexpr int conversationRole = Qt::UserRole;
constexpr int matchRole = Qt::UserRole + 1;
constexpr int recipeRole = Qt::UserRole + 2;
constexpr int inProjectRole = Qt::UserRole + 3;
constexpr int conversationsPerPage = 100;

QString periodOf(QDate day, QDate today) {
    const qint64 age = day.daysTo(today);
    if (age <= 1)
        return age == 1 ? ConversationsPanel::tr("Yesterday") : ConversationsPanel::tr("Today");
    return age <= 7 ? ConversationsPanel::tr("Previous 7 days") : QLocale().toString(day, "MMMM yyyy");
}

} // namespace

ConversationsPanel::ConversationsPanel(const Shell& shell, Chat& chat, ShownConversation& conversation,
                                       History& history, Recipes& recipes, const unreal::OpenProject& openProject,
                                       const Clock& clock)
    : m_shell(shell), m_conversation(conversation), m_history(history), m_recipes(recipes), m_openProject(openProject),
      m_clock(clock), m_actions(new ConversationActions(shell, chat, conversation, history, recipes, this)),
      m_search(searchField("conversationSearch", tr("Search conversations"))), m_model(new QStandardItemModel(this)),
      m_list(bareTree("conversations", tr("Conversations"))), m_shown(conversationsPerPage) {
    m_search->setPlaceholderText(tr("Search"));
    m_search->addAction(shell.theme.icon(Icon::Search, "muted"), QLineEdit::LeadingPosition);
    m_list->setModel(m_model);
    m_list->setItemDelegate(new TwoLineDelegate(shell.theme, false, m_list));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(false);
    m_list->setVerticalScrollMode(QTreeView::ScrollPerPixel);
    m_list->setProperty("ownRows", true);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    QPushButton* start =
        iconButton("newConversation", shell.theme.icon(Icon::Compose), tr("New conversation"), [this] { open(0); });
    start->setFlat(false);
    setLayout(column({row({m_search, start}), m_list}));
    layout()->setContentsMargins(8, 12, 8, 0);

    connect(m_search, &QLineEdit::textChanged, this, &ConversationsPanel::refresh);
    connect(m_list, &QTreeView::clicked, this, &ConversationsPanel::openRow);
    connect(m_list, &QWidget::customContextMenuRequested, this, &ConversationsPanel::showMenu);
    const auto toFirstResult = [this] {
        m_list->setCurrentIndex(m_model->index(1, 0));
        m_list->setFocus();
    };
    new QShortcut(Qt::Key_Down, m_search, toFirstResult, Qt::WidgetShortcut);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { openRow(m_model->index(1, 0)); });
    new QShortcut(Qt::Key_Return, m_list, [this] { openRow(m_list->currentIndex()); }, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Delete, m_list, [this] { remove(); }, Qt::WidgetShortcut);
    connect(m_actions, &ConversationActions::listChanged, this, &ConversationsPanel::refresh);
    connect(&recipes, &Recipes::changed, this, &ConversationsPanel::refresh);
    connect(&openProject, &unreal::OpenProject::changed, this, &ConversationsPanel::refresh);
    connect(&chat, &Chat::turnFinished, this, &ConversationsPanel::refresh);
    // The connection is queued, since the list may be in the middle of the click that opened the conversation.
    connect(&conversation, &ShownConversation::replaced, this, &ConversationsPanel::refresh, Qt::QueuedConnection);
    connect(&chat.conversation(), &OpenConversation::recorded, this, [this](const EntryPtr& entry) {
        const bool endsCallByHand =
            entry->origin.byUser() && entry->origin.parent == 0 && entry->as<CallFinished>() != nullptr;
        if (entry->as<UserMessage>() != nullptr || endsCallByHand)
            refresh();
    });
    refresh();
}

QStandardItem* ConversationsPanel::addHeading(const QString& text) {
    auto* heading = new QStandardItem(text);
    heading->setData(true, TwoLineDelegate::headingRole);
    heading->setFlags(Qt::NoItemFlags);
    m_model->appendRow(heading);
    return heading;
}

QString ConversationsPanel::secondLineOf(const ConversationInfo& conversation) const {
    const auto& identity = m_openProject.identity();
    QStringList parts;
    if (!conversation.project.isEmpty() && (!identity || identity->projectName != conversation.project))
        parts += conversation.project;
    if (conversation.changes == 0 || !m_search->text().isEmpty()) {
        parts += conversation.preview.isEmpty() ? timeText(conversation.updated, m_clock.now()) : conversation.preview;
    } else {
        parts += conversation.changes == 1 ? tr("1 change") : tr("%L1 changes").arg(conversation.changes);
        if (conversation.reverted >= conversation.changes)
            parts += tr("reverted");
        else if (conversation.reverted > 0)
            parts += tr("%L1 reverted").arg(conversation.reverted);
        else
            parts += timeText(conversation.updated, m_clock.now());
    }
    return parts.join(" · ");
}

void ConversationsPanel::addConversations(const std::vector<ConversationInfo>& found) {
    const QDate today = m_clock.now().toLocalTime().date();
    QString period;
    for (const ConversationInfo& conversation : found) {
        if (const QString its = periodOf(conversation.updated.date(), today); its != period) {
            period = its;
            addHeading(period);
        }
        auto* item = new QStandardItem(conversation.title);
        item->setData(secondLineOf(conversation), TwoLineDelegate::secondLineRole);
        item->setToolTip(plainTip(conversation.title + '\n' + secondLineOf(conversation)));
        item->setData(conversation.id, conversationRole);
        item->setData(conversation.match, matchRole);
        m_model->appendRow(item);
        if (conversation.id == m_conversation.id())
            m_list->setCurrentIndex(item->index());
    }
    if (std::ssize(found) == m_shown)
        addHeading(tr("Show older…"))->setFlags(Qt::ItemIsEnabled);
}

void ConversationsPanel::addRecipes() {
    std::vector<RecipeFile> recipes = m_recipes.list();
    std::erase_if(recipes, [this](const RecipeFile& recipe) {
        return !recipe.name.contains(m_search->text().trimmed(), Qt::CaseInsensitive);
    });
    if (!recipes.empty())
        addHeading(tr("Recipes"));
    for (const RecipeFile& recipe : recipes) {
        auto* item = new QStandardItem(m_shell.theme.icon(Icon::Run, "muted"), recipe.name);
        item->setToolTip(plainTip(recipe.path));
        item->setData(recipe.name, recipeRole);
        item->setData(recipe.inProject, inProjectRole);
        m_model->appendRow(item);
    }
}

void ConversationsPanel::refresh() {
    const auto found = m_history.conversations().list(m_search->text(), m_shown);
    if (!m_shell.check(found))
        return;
    const int scrolled = m_list->verticalScrollBar()->value();
    m_model->clear();
    // Under a long history, nobody would find the recipes.
    constexpr size_t screenful = 10;
    const bool recipesFirst = found->size() > screenful && m_search->text().isEmpty();
    if (recipesFirst)
        addRecipes();
    addConversations(*found);
    if (!recipesFirst)
        addRecipes();
    if (m_model->rowCount() == 0 && !m_search->text().isEmpty())
        addHeading(tr("Nothing found"));
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void ConversationsPanel::openRow(const QModelIndex& index) {
    const ConversationId id = index.data(conversationRole).toLongLong();
    const int match = index.data(matchRole).toInt();
    if (id != 0) {
        open(id);
        if (m_conversation.id() == id && match >= 0)
            Q_EMIT matchChosen(match, m_search->text());
    } else if (const QVariant recipe = index.data(recipeRole); recipe.isValid()) {
        Q_EMIT recipeChosen(recipe.toString());
    } else if (index.flags().testFlag(Qt::ItemIsEnabled)) {
        m_shown += conversationsPerPage;
        QMetaObject::invokeMethod(this, &ConversationsPanel::refresh, Qt::QueuedConnection);
    }
}

void ConversationsPanel::open(ConversationId id) {
    m_shell.check(m_conversation.show(id));
}

QModelIndex ConversationsPanel::targetRow() const {
    return window()->focusWidget() == m_list ? m_list->currentIndex() : QModelIndex();
}

ConversationId ConversationsPanel::targetConversation() const {
    return targetRow().isValid() ? targetRow().data(conversationRole).toLongLong() : m_conversation.id();
}

void ConversationsPanel::rename() {
    if (const QVariant recipe = targetRow().data(recipeRole); recipe.isValid())
        m_actions->renameRecipe(recipe.toString());
    else
        m_actions->rename(targetConversation());
}

void ConversationsPanel::remove() {
    if (const QVariant recipe = targetRow().data(recipeRole); recipe.isValid())
        m_actions->removeRecipe(recipe.toString());
    else
        m_actions->remove(targetConversation());
}

void ConversationsPanel::exportAs(bool json) {
    m_actions->exportAs(targetConversation(), json);
}

void ConversationsPanel::showMenu(const QPoint& place) {
    const QModelIndex index = m_list->indexAt(place);
    const ConversationId id = index.data(conversationRole).toLongLong();
    const QString recipe = index.data(recipeRole).toString();
    if (id == 0 && recipe.isEmpty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Rename…"), this,
                    [=, this] { id != 0 ? m_actions->rename(id) : m_actions->renameRecipe(recipe); });
    if (id != 0) {
        menu->addAction(tr("Export as Markdown…"), this, [this, id] { m_actions->exportAs(id, false); });
        menu->addAction(tr("Export as JSON…"), this, [this, id] { m_actions->exportAs(id, true); });
    }
    if (index.data(inProjectRole).toBool())
        menu->addAction(tr("Keep for all projects"), this, [=, this] { m_actions->keepRecipeForAll(recipe); });
    menu->addSeparator();
    menu->addAction(tr("Delete…"), this,
                    [=, this] { id != 0 ? m_actions->remove(id) : m_actions->removeRecipe(recipe); });
    menu->popup(m_list->viewport()->mapToGlobal(place));
}

} // namespace callsheet::ui
