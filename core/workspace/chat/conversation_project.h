#pragma once

#include "core/unreal/project/open_project.h"
#include "core/workspace/chat/chat.h"

namespace callsheet {

/// A conversation belongs to the project in which the model last worked on it.
class ConversationProject : public QObject {
public:
    ConversationProject(Chat& chat, History& history, const unreal::OpenProject& openProject);

    /// Why going on with the chat's conversation in the open project may be a mistake; empty if it is its own
    /// project, or if either is not known.
    [[nodiscard]] QString warning() const;

private:
    [[nodiscard]] QString openProjectName() const;

    Chat& m_chat;
    History& m_history;
    const unreal::OpenProject& m_openProject;
};

} // namespace callsheet
