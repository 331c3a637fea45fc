#pragma once

#include "core/servers/server_events.h"
#include "core/servers/tool_lister.h"

namespace callsheet {

/// Passes on what one server says and asks apart from its answers: progress, log lines, changes and questions.
class EventRelay {
public:
    /// The constructor only keeps the references, so the objects that they name may be constructed later.
    EventRelay(ServerEvents& events, ServerState& state, RequestSender& sender, ToolLister& tools, Clock& clock)
        : m_events(events), m_state(state), m_sender(sender), m_tools(tools), m_clock(clock) {}

    /// The hooks to give to the server's client.
    [[nodiscard]] mcp::Hooks hooks();
    /// Progress is reported as this tool's from now on.
    void setCalledTool(const ToolId& tool) { m_calledTool = tool; }

private:
    void announceContentChange();
    Task<mcp::ElicitationAnswer> askUser(mcp::Elicitation question, std::stop_token stop);

    ServerEvents& m_events;
    ServerState& m_state;
    RequestSender& m_sender;
    ToolLister& m_tools;
    Clock& m_clock;
    ToolId m_calledTool;
    /// The earliest time at which a change of resources or prompts is next passed on.
    Duration m_nextAnnouncement{};
    Clock::Timer m_announcement;
};

} // namespace callsheet
