#pragma once

#include "core/workspace/chat/shown_conversation.h"
#include "core/workspace/work/recipes.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// The questions around renaming, deleting and exporting a conversation, and renaming and deleting a recipe.
class ConversationActions : public QObject {
    Q_OBJECT
public:
    ConversationActions(const Shell& shell, Chat& chat, ShownConversation& conversation, History& history,
                        Recipes& recipes, QWidget* parent)
        : QObject(parent), m_shell(shell), m_chat(chat), m_conversation(conversation), m_history(history),
          m_recipes(recipes), m_parent(parent) {}

    void rename(ConversationId id);
    void remove(ConversationId id);
    void exportAs(ConversationId id, bool json);
    void renameRecipe(const QString& name);
    void removeRecipe(const QString& name);
    void keepRecipeForAll(const QString& name);

Q_SIGNALS:
    void listChanged();

private:
    Task<> stopAndRemove(ConversationId id);

    Shell m_shell;
    Chat& m_chat;
    ShownConversation& m_conversation;
    History& m_history;
    Recipes& m_recipes;
    QWidget* m_parent;
};

} // namespace callsheet::ui
