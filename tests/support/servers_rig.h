#pragma once

#include "tests/support/rig.h"

namespace callsheet::test {

/// The stand-in of stdio_stand_in.py, which says what the arguments may be.
mcp::ServerConfig stdioStandIn(const QString& name, const QStringList& arguments = {"2025-11-25"});

/// Gives its answer once it has one, and waits until then as an undecided user would.
class ScriptedElicitor final : public mcp::Elicitor {
public:
    Task<mcp::ElicitationAnswer> ask(mcp::Elicitation question, std::stop_token stop) override;
    void accept(const Json& content);

    std::vector<mcp::Elicitation> asked;
    int withdrawn = 0;

private:
    std::optional<Json> m_content;
    Condition m_answered;
};

/// A workspace with named servers beside the editor.
class ServersRig : public Rig {
public:
    /// Opens the workspace and starts connecting.
    void startServers(const std::vector<mcp::ServerConfig>& servers,
                      ConnectionMode connectionMode = ConnectionMode::Once);
    /// Opens the workspace, and waits until each server has connected or failed.
    void connectServers(const std::vector<mcp::ServerConfig>& servers,
                        ConnectionMode connectionMode = ConnectionMode::Once);
    /// Starts a call without waiting for it to end.
    Task<CallResult> startCall(QString tool, std::stop_token stop = {});
    /// The text of a call that must succeed.
    QString resultOf(const QString& tool, const Json& arguments = Json::object());

    [[nodiscard]] ServerLink& link(const QString& name) const { return *workspace->toolbox().link(name); }
    [[nodiscard]] ServerEvents& serverEvents() const { return workspace->toolbox().events(); }
    void awaitLogLine(const QString& server, const QString& line) const;

    ScriptedElicitor elicitor;
    std::vector<mcp::Progress> progress;
};

} // namespace callsheet::test
