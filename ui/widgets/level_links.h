#pragma once

#include "core/workspace/chat/shown_conversation.h"
#include "core/workspace/work/open_level.h"
#include "ui/theme/call_words.h"
#include "ui/theme/name_links.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// Names actors and assets for every part of the window, and shows them in the editor.
class LevelLinks : public QObject {
public:
    LevelLinks(const Shell& shell, OpenLevel& level, const ShownConversation& conversation);

    /// The names of the objects that the editor was last seen to have, and of those that the conversation changed.
    [[nodiscard]] KnownNamesPtr names();
    [[nodiscard]] LabelOf labelOf();
    void showInEditor(const QStringList& paths);

private:
    Task<> show(QStringList paths);

    Shell m_shell;
    OpenLevel& m_level;
    const ShownConversation& m_conversation;
    /// Null when out of date.
    KnownNamesPtr m_names;
};

} // namespace callsheet::ui
