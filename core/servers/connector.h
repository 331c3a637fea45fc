#pragma once

#include "core/servers/tool_lister.h"

namespace callsheet {

enum class ConnectionMode : std::uint8_t {
    Once,          ///< Connect, trusting a recent cache, and then leave the server alone.
    OnceUncached,  ///< Connect without trusting any cache, and then leave the server alone.
    KeepConnected, ///< Keep reconnecting, and follow the server's tools as they change.
};

/// Decides when to connect to a server, when to ping it and when to list its tools again.
class Connector {
public:
    Connector(mcp::Client& client, RequestSender& sender, ToolLister& tools, ServerState& state, Clock& clock)
        : m_client(client), m_sender(sender), m_tools(tools), m_state(state), m_clock(clock) {}

    /// Runs until stopped or, unless the mode is `KeepConnected`, until the server is out of reach.
    Task<> run(ConnectionMode mode, std::stop_token stop);
    /// Cuts short the pause between two tries of `KeepConnected`, and waits for the end of the next try.
    Task<> tryNow(std::stop_token stop);

private:
    Task<> connectOnce(ConnectionMode mode, std::stop_token stop);
    Task<> keepConnected(std::stop_token stop);
    /// Opens a session, lists the tools, and sets the status to the outcome.
    Task<> connect(QDateTime trustedSince, std::stop_token stop);
    Task<Result<>> openSession(QDateTime trustedSince, std::stop_token stop);
    /// Polls the server until the connection ends.
    Task<> poll(std::stop_token stop);

    mcp::Client& m_client;
    RequestSender& m_sender;
    ToolLister& m_tools;
    ServerState& m_state;
    Clock& m_clock;
    int m_tries = 0;
    Condition m_hurried;
    Condition m_tried;
};

} // namespace callsheet
