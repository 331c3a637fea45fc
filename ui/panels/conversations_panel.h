#pragma once

#include "core/workspace/chat/shown_conversation.h"
#include "core/workspace/work/recipes.h"
#include "ui/panels/conversation_actions.h"

#include <QLineEdit>
#include <QStandardItemModel>
#include <QTreeView>

namespace callsheet::ui {

/// The conversations, grouped by date and searchable, with the recipes under them.
class ConversationsPanel : public QWidget {
    Q_OBJECT
public:
    ConversationsPanel(const Shell& shell, Chat& chat, ShownConversation& conversation, History& history,
                       Recipes& recipes, const unreal::OpenProject& openProject, const Clock& clock);

    void refresh();
    /// An id of zero starts a new conversation.
    void open(ConversationId id);
    void focusSearch() { m_search->setFocus(); }
    // These commands act on the row that has the focus, or else on the shown conversation.
    void rename();
    void remove();
    void exportAs(bool json);

Q_SIGNALS:
    void matchChosen(size_t position, const QString& words);
    void recipeChosen(const QString& name);

private:
    QStandardItem* addHeading(const QString& text);
    void addConversations(const std::vector<ConversationInfo>& found);
    void addRecipes();
    [[nodiscard]] QString secondLineOf(const ConversationInfo& conversation) const;
    [[nodiscard]] QModelIndex targetRow() const;
    [[nodiscard]] ConversationId targetConversation() const;
    void showMenu(const QPoint& place);
    void openRow(const QModelIndex& index);

    Shell m_shell;
    ShownConversation& m_conversation;
    History& m_history;
    Recipes& m_recipes;
    const unreal::OpenProject& m_openProject;
    const Clock& m_clock;
    ConversationActions* m_actions;
    QLineEdit* m_search;
    QStandardItemModel* m_model;
    QTreeView* m_list;
    int m_shown;
};

} // namespace callsheet::ui
