#include "core/workspace/chat/conversation_project.h"

namespace callsheet {

ConversationProject::ConversationProject(Chat& chat, History& history, const unreal::OpenProject& openProject)
    : m_chat(chat), m_history(history), m_openProject(openProject) {
    connect(&chat, &Chat::turnFinished, this, [this] {
        // The project's name is only a label, so a history that cannot take it loses nothing.
        if (const QString name = openProjectName(); !name.isEmpty())
            std::ignore = m_history.setProject(m_chat.id(), name);
    });
}

QString ConversationProject::openProjectName() const {
    const auto& identity = m_openProject.identity();
    return identity ? identity->projectName : QString();
}

QString ConversationProject::warning() const {
    const QString own = m_history.conversations().find(m_chat.id()).value_or(ConversationInfo()).project;
    const QString open = openProjectName();
    if (own.isEmpty() || open.isEmpty() || own == open)
        return {};
    return QObject::tr("This conversation is about the project %1, but the editor has %2 open. What the model "
                       "remembers of actors and assets may not hold there.")
        .arg(own, open);
}

} // namespace callsheet
