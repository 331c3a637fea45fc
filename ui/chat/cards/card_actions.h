#pragma once

#include "core/workspace/chat/shown_conversation.h"
#include "core/workspace/work/manual_calls.h"
#include "ui/widgets/shell.h"

namespace callsheet::ui {

/// What a card starts in the editor that changes no work: opening an asset, and playing a test again.
class CardActions : public QObject {
    Q_OBJECT
public:
    CardActions(const Shell& shell, const ShownConversation& conversation, ManualCalls& calls, const Toolbox& toolbox,
                Clock& clock, QObject* parent);

    void openAsset(const QString& path);
    /// Runs the play test that has this call's number again, as a turn by hand.
    void playAgain(int call, Approver& approver);

private:
    Task<> open(QString path);
    Task<> runTest(Json arguments, Approver& approver);

    Shell m_shell;
    const ShownConversation& m_conversation;
    ManualCalls& m_calls;
    const Toolbox& m_toolbox;
    Clock& m_clock;
    bool m_playing = false;
};

} // namespace callsheet::ui
