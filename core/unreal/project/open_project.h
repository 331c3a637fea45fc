#pragma once

#include "core/servers/toolbox.h"
#include "core/unreal/project/editor_identity.h"

namespace callsheet::unreal {

/// Which project the connected editor has open. It is forgotten with the MCP session, since the next editor on the
/// same port may have another.
class OpenProject : public QObject {
    Q_OBJECT
public:
    /// When kept connected, it asks each editor as it connects; otherwise only `learn` does.
    OpenProject(const Toolbox& toolbox, Clock& clock, ConnectionMode connectionMode);

    /// Nothing while no editor is connected, or before it has been asked.
    [[nodiscard]] const std::optional<EditorIdentity>& identity() const { return m_identity; }
    /// Of any editor whose handshake names its project, and of the first one. Otherwise nothing.
    [[nodiscard]] std::optional<EditorIdentity> identityOf(const QString& server) const;
    /// The file of the project that this server has open, or else its name. Empty while that is not known.
    [[nodiscard]] QString projectOf(const QString& server) const;
    /// Asks the editor unless this session has been asked. Stopping ends the wait, and not the question.
    Task<> learn(std::stop_token stop);
    /// Await this before a server is let go.
    Task<> stop() { return m_asking.stop(); }

Q_SIGNALS:
    void changed();

private:
    /// One session of one editor, with the tools that it had then.
    struct Subject {
        QString server;
        int restarts = 0;
        InventoryPtr tools;
    };

    [[nodiscard]] std::optional<Subject> connectedEditor() const;
    void follow();
    void askIfNeeded();
    Task<> ask(Subject editor, std::stop_token stop);
    void setIdentity(const std::optional<EditorIdentity>& identity);

    const Toolbox& m_toolbox;
    Clock& m_clock;
    ConnectionMode m_connectionMode;
    std::optional<EditorIdentity> m_identity;
    /// What the last answered question was put to.
    std::optional<Subject> m_asked;
    bool m_waitingForAnswer = false;
    Condition m_answered;
    TaskGroup m_asking;
};

} // namespace callsheet::unreal
