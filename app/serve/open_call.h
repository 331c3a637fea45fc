#pragma once

#include "app/serve/agent_session.h"
#include "core/mcp/serving/tool_service.h"
#include <list>

namespace callsheet::serve {

/// An agent's call from its arrival until its result has been given, however many requests wait for it meanwhile. Its
/// questions go to a window if one is open, and else to the client.
class OpenCall final : public Approver {
public:
    OpenCall(AgentCall call, bool clientCanAsk, AgentSession& session, WindowLinks& windows, Clock& clock)
        : m_call(std::move(call)), m_clientCanAsk(clientCanAsk), m_session(session), m_windows(windows),
          m_clock(clock) {}

    [[nodiscard]] const AgentCall& call() const { return m_call; }
    [[nodiscard]] bool isOver() const { return m_result.has_value(); }
    /// Whether the same call again would be the agent's second try at this one.
    [[nodiscard]] bool isAwaited() const { return !m_wasGiven && !m_stop.stop_requested(); }
    [[nodiscard]] bool hasRequest() const {
        return std::ranges::any_of(m_waiting, [](const mcp::ToolRequest* request) { return !request->isPaused(); });
    }
    void stop() { m_stop.request_stop(); }

    Task<> run();
    /// Gives the result or, before a client would give up, says how to wait for it. When the last request that waits is
    /// cancelled, so is the call. The client's questions are put in `tasks`.
    Task<Json> await(mcp::ToolRequest request, TaskGroup& tasks);
    Task<Approval> ask(ApprovalRequest request, std::stop_token stop) override;

private:
    /// A question for the client, which a request that waits passes on.
    struct Question {
        mcp::Elicitation words;
        std::stop_source withdrawn;
        /// Of the request that passed it on last. Empty until one has.
        std::function<bool()> lastAskerIsPaused;
        std::optional<mcp::ElicitationAnswer> answer;
        Condition answered;
    };

    void offerQuestion(const mcp::ToolRequest& request, TaskGroup& tasks);
    static Task<> passOn(std::shared_ptr<Question> question, mcp::ToolRequest request);
    Task<Approval> askClient(ApprovalRequest request, std::stop_token stop);
    [[nodiscard]] QString describeWait() const;

    AgentCall m_call;
    bool m_clientCanAsk;
    AgentSession& m_session;
    WindowLinks& m_windows;
    Clock& m_clock;
    std::stop_source m_stop;
    std::optional<CallProgress> m_progress;
    bool m_asksWindow = false;
    std::shared_ptr<Question> m_question;
    std::list<const mcp::ToolRequest*> m_waiting;
    std::optional<Json> m_result;
    bool m_wasGiven = false;
    Condition m_changed;
};

} // namespace callsheet::serve
