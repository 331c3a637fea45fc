#pragma once

#include "core/workspace/agents/agent_messages.h"

namespace callsheet::serve {

/// The links to the windows that are open on the data folder.
class WindowLinks : public QObject {
public:
    /// `stopWanted` is called when the user presses Stop in a window.
    WindowLinks(QString dataFolder, Clock& clock, std::function<void()> stopWanted)
        : m_dataFolder(std::move(dataFolder)), m_clock(clock), m_stopWanted(std::move(stopWanted)) {}
    ~WindowLinks() override;
    Q_DISABLE_COPY_MOVE(WindowLinks)

    /// Connects to the windows that have been opened since the last time.
    void join();
    void announce(const AgentState& state);
    /// Has the windows read the history again in a moment, so that a large job's entries go in batches.
    void announceSoon();
    /// Every window shows the question, and the first answer counts. Nothing if no window is open, or none stays open.
    Task<std::optional<Approval>> ask(ApprovalRequest request, std::stop_token stop);

private:
    struct Link {
        std::unique_ptr<QLocalSocket> socket = std::make_unique<QLocalSocket>();
        /// What the window must say first. Empty once it has.
        QString awaitedSecret;

        [[nodiscard]] bool isOpen() const { return socket->state() != QLocalSocket::UnconnectedState; }
        [[nodiscard]] bool isReady() const { return isOpen() && awaitedSecret.isEmpty(); }
    };

    void readFrom(Link& link);
    void tellAll(const Json& message);
    [[nodiscard]] bool anyLink(bool (Link::*is)() const) const;

    QString m_dataFolder;
    Clock& m_clock;
    std::function<void()> m_stopWanted;
    /// By the path of the window's note.
    std::map<QString, Link> m_links;
    AgentState m_state;
    Clock::Timer m_soon;
    int m_questions = 0;
    /// Null while none is open.
    Json m_question;
    std::optional<Approval> m_answer;
    Condition m_changed;
};

} // namespace callsheet::serve
