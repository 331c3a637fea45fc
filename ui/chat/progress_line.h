#pragma once

#include "core/servers/toolbox.h"
#include "core/workspace/chat/shown_conversation.h"
#include "ui/widgets/level_links.h"

namespace callsheet::ui {

/// The line above the message box while a turn runs: what the turn is waiting for, and for how long.
class ProgressLine : public Banner {
    Q_OBJECT
public:
    ProgressLine(Chat& chat, ShownConversation& conversation, Toolbox& toolbox, LevelLinks& links, Clock& clock);

    /// The line does not describe the wait while an approval shows.
    void setAsking(bool asking);

Q_SIGNALS:
    /// The user wants the queued correction back in the box.
    void correctionWanted();

private:
    void follow(const Event& event);
    void refresh();
    void showCall(const CallStarted& call, Duration waited, const QString& time);
    void waitLonger();

    Chat& m_chat;
    ShownConversation& m_conversation;
    Toolbox& m_toolbox;
    LevelLinks& m_links;
    Clock& m_clock;
    bool m_asking = false;
    /// The newest event that starts a wait, and when the last sign of life came.
    std::optional<Event> m_waitingOn;
    Duration m_since{};
    Duration m_extra{};
    QString m_progress;
    Clock::Timer m_tick;
};

} // namespace callsheet::ui
