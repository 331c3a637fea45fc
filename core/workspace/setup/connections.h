#pragma once

#include "core/workspace/chat/chat.h"

namespace callsheet {

/// Connects to the servers in the settings, and lets go of them once nothing is using them.
class Connections : public QObject {
    Q_OBJECT
public:
    struct Setup {
        Settings& settings;
        SavedServers& saved;
        Toolbox& toolbox;
        Chat& chat;
        unreal::OpenProject& openProject;
        /// Whatever uses a server outside a turn runs in this group.
        TaskGroup& jobs;
        Clock& clock;
        QString dataFolder;
        ConnectionMode mode;
    };
    enum class Which : std::uint8_t { All, Changed };

    explicit Connections(Setup setup);

    /// From now on, leaves out every server that cannot be an editor, and so starts no command.
    void keepToEditors() { m_onlyEditors = true; }
    /// Takes the place of the connections in use. Fails if an address cannot be read.
    Result<> connectServers(Which which = Which::All);
    /// Makes this the editor's address in the settings, and connects to the servers.
    Result<> connectToEditorAt(const QString& typed);
    /// Waits until every server has connected or failed to, which takes each at most its time to start.
    Task<> settled(std::stop_token stop);
    /// Stops the running turn first.
    void disconnectServers();
    /// From now on, a change to the saved servers is applied as soon as no turn is running.
    void followSavedServers();
    /// Disconnects for good.
    Task<> stop();

Q_SIGNALS:
    /// A change to the saved servers could not be applied.
    void failed(const QString& message);

private:
    void applyPendingChange();
    Task<> switchServers(std::vector<ServerLink::Setup> servers, Which which);

    Setup m_setup;
    bool m_onlyEditors = false;
    bool m_following = false;
    bool m_changePending = false;
    /// One change of servers at a time.
    CallQueue m_switching;
    TaskGroup m_switches;
};

} // namespace callsheet
