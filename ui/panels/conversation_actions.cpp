#include "ui/panels/conversation_actions.h"

#include "core/store/export.h"
#include "ui/widgets/parts.h"

#include <QRegularExpression>

namespace callsheet::ui {

void ConversationActions::rename(ConversationId id) {
    const auto conversation = m_history.conversations().find(id);
    if (id == 0 || !m_shell.check(conversation))
        return;
    askForText(
        m_parent, tr("Rename the conversation"), tr("Title"), conversation->title, [this, id](const QString& typed) {
            const auto renamed = typed.isEmpty() ? Result<>() : m_history.rename(id, typed.simplified().left(200));
            Q_EMIT listChanged();
            return renamed ? QString() : renamed.error().message;
        });
}

void ConversationActions::remove(ConversationId id) {
    const auto conversation = m_history.conversations().find(id);
    if (id == 0 || !m_shell.check(conversation))
        return;
    confirm(
        m_parent, tr("Delete \"%1\"?").arg(conversation->title),
        tr("The conversation cannot be brought back, and its changes can then no longer be reverted. Your project is not changed."),
        tr("Delete"), [this, id] { m_shell.tasks.add(stopAndRemove(id)); });
}

Task<> ConversationActions::stopAndRemove(ConversationId id) {
    if (m_chat.id() == id)
        co_await m_chat.stop();
    if (m_shell.check(m_history.remove(id)) && m_conversation.id() == id)
        m_shell.check(m_conversation.show(0));
    Q_EMIT listChanged();
}

void ConversationActions::exportAs(ConversationId id, bool json) {
    const auto conversation = m_history.conversations().find(id);
    const auto entries = conversation.and_then([&](const auto&) { return m_history.read(id); });
    if (id == 0 || !m_shell.check(entries))
        return;
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    const QString name = conversation->title.left(40).replace(unfit, " ").trimmed();
    saveAs(m_parent, QString("%1 (%2).%3").arg(name, QString::number(id), json ? "json" : "md").trimmed(),
           std::bind_front(json ? exportJson : exportMarkdown, *conversation, *entries));
}

void ConversationActions::renameRecipe(const QString& name) {
    askForText(m_parent, tr("Rename the recipe"), tr("A name for the recipe"), name,
               [this, name](const QString& typed) {
                   const auto renamed = typed == name ? Result<>() : m_recipes.rename(name, typed);
                   return renamed ? QString() : renamed.error().message;
               });
}

void ConversationActions::keepRecipeForAll(const QString& name) {
    if (m_shell.check(m_recipes.keepForAllProjects(name)))
        m_shell.banners.present("recipeSaved", Banner::Tone::Info,
                                tr("Your other projects now have a copy of \"%1\".").arg(name),
                                {{"dismiss", tr("Dismiss"), {}}});
}

void ConversationActions::removeRecipe(const QString& name) {
    confirm(m_parent, tr("Delete \"%1\"?").arg(name), tr("The recipe's file is deleted."), tr("Delete"),
            [this, name] { m_shell.check(m_recipes.remove(name)); });
}

} // namespace callsheet::ui
