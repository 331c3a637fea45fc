#pragma once

#include "core/tools/executor_setup.h"

#include <span>

namespace callsheet {

inline constexpr auto switchedOffReason = "the user has switched this tool off. Do not reach the same end another way.";

/// Decides whether a call may be sent, at the moment of its turn.
class CallGate {
public:
    /// `beforeAsking` is awaited before each question to the user.
    CallGate(const ExecutorSetup& setup, std::function<Task<>(std::stop_token)> beforeAsking)
        : m_setup(setup), m_beforeAsking(std::move(beforeAsking)) {}

    /// Consults the tool's guard and, if need be, the user about the first of `calls`, until nothing is left to ask.
    /// That call is then refused, denied or free to go. A question also covers the like calls after it,
    /// and all of them that cannot be taken back.
    /// Fails only if the journal does.
    Task<Result<>> decide(std::span<PreparedCall> calls, std::stop_token stop);
    /// Decides about what a tool has worked out since it was started.
    Task<Result<Consent>> decide(PreparedCall& call, Question question, std::stop_token stop);
    [[nodiscard]] bool mayAsk() const {
        return !m_setup.consented && (m_setup.asksAlways || m_setup.policy.allowed != Access::Risky);
    }

private:
    Task<> consultGuard(PreparedCall& call, std::stop_token stop);
    /// Holds a call to what the user and its server say of its tool now, rather than when the turn began.
    Task<> renewTerms(PreparedCall& call, std::stop_token stop);
    Task<> assess(PreparedCall& call, std::stop_token stop);
    /// Assesses a call before its turn, as far as its references can be resolved by then.
    Task<> assessAhead(PreparedCall& call, std::span<const CallResult> earlier, std::stop_token stop);
    [[nodiscard]] bool isAssessed(const PreparedCall& call) const;
    [[nodiscard]] bool permitted(const PreparedCall& call, bool onlyByMode) const;
    [[nodiscard]] bool needsApproval(const PreparedCall& call) const;
    /// Records the answer for each of `covered`.
    Task<Result<Approval>> put(ApprovalRequest request, std::vector<PreparedCall*> covered, std::stop_token stop);
    Task<Result<>> ask(std::span<PreparedCall> calls, std::stop_token stop);

    const ExecutorSetup& m_setup;
    std::function<Task<>(std::stop_token)> m_beforeAsking;
};

} // namespace callsheet
