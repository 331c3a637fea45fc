#pragma once

#include "core/store/saved_servers.h"
#include "core/tools/single_call.h"
#include "core/workspace/chat.h"

namespace callsheet {

/// Everything that both programs need, wired together over one data folder.
class Workspace : public QObject {
    Q_OBJECT
public:
    struct Options {
        QString dataFolder;
        ModelAccess::Options model;
        Upkeep upkeep = Upkeep::Once;
    };

    static Result<std::unique_ptr<Workspace>> open(const Options& options, Clock& clock);
    Workspace(const Options& options, std::unique_ptr<History> history, Clock& clock);

    [[nodiscard]] Clock& clock() const { return m_clock; }
    [[nodiscard]] const QString& dataFolder() const { return m_options.dataFolder; }
    Settings& settings() { return m_settings; }
    SavedServers& savedServers() { return m_savedServers; }
    History& history() { return *m_history; }
    Toolbox& toolbox() { return m_toolbox; }
    ModelAccess& models() { return m_models; }
    Chat& chat() { return m_chat; }

    /// Connects to the servers in the settings, in place of any in use. Fails if an address cannot be read.
    Result<> connectServers();
    /// Waits until every server has connected or failed to.
    Task<> serversSettled(std::stop_token stop);
    /// Stops the running turn first.
    void disconnectServers();

    /// A call outside any conversation.
    Task<SingleCallResult> callByHand(QString tool, Json arguments, Approver& approver, std::stop_token stop);

    /// Await this before destroying the workspace.
    Task<> shutDown();

private:
    Task<> switchServers(std::vector<ServerLink::Setup> servers);

    Options m_options;
    Clock& m_clock;
    Settings m_settings;
    SavedServers m_savedServers{m_options.dataFolder, m_settings, m_clock};
    std::unique_ptr<History> m_history;
    Toolbox m_toolbox;
    ModelAccess m_models;
    Chat m_chat;
    /// One change of servers at a time.
    mcp::CallQueue m_switching;
    TaskGroup m_switches;
    TaskGroup m_callsByHand;
};

} // namespace callsheet
