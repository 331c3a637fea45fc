#pragma once

#include "app/serve/open_call.h"

#include <deque>

namespace callsheet::serve {

/// Callsheet's tools for one other agent: lists them, numbers the calls, and joins a repeated call to the first.
class AgentService final : public mcp::ToolService {
public:
    /// With `flat`, the editor's own tools are listed too.
    AgentService(Workspace& workspace, bool flat);

    [[nodiscard]] QString instructions() const override;
    Task<Json> listTools(std::stop_token stop) override;
    Task<Result<Json>> callTool(mcp::ToolRequest request) override;

    /// Starts to connect, unless a call has had that done already.
    void connect() { m_session.connect(); }
    /// Called when the list is no longer the one that the client was given.
    std::function<void()> listChanged = [] {};
    /// Cancels the calls, and waits for their ends to be recorded.
    Task<> stop();

private:
    using CallPtr = std::shared_ptr<OpenCall>;

    [[nodiscard]] CallPtr callToJoin(const mcp::ToolRequest& request);
    CallPtr start(const mcp::ToolRequest& request);
    Task<> run(CallPtr call);
    Task<Json> awaitEarlier(mcp::ToolRequest request);
    void stopCalls();
    void compareList();

    Workspace& m_workspace;
    bool m_flat;
    WindowLinks m_windows;
    AgentSession m_session;
    int m_lastNumber = 0;
    /// Oldest first: those that are open, and the last few that are over.
    std::deque<CallPtr> m_calls;
    /// Null until the client has asked for the list, and again once it has been told to ask anew.
    Json m_listed;
    TaskGroup m_tasks;
};

} // namespace callsheet::serve
