#pragma once

#include "core/tools/executor_setup.h"

#include <span>

namespace callsheet {

/// Why a call of a tool that is switched off is not run.
QString switchedOffReason(const AccessPolicy& policy, const ToolId& tool);

/// Decides whether a call may be sent, at the moment of its turn.
class CallGate {
public:
    /// `beforeAsking` is awaited before each question to the user.
    CallGate(const ExecutorSetup& setup, std::function<Task<>(std::stop_token)> beforeAsking)
        : m_setup(setup), m_beforeAsking(std::move(beforeAsking)) {}

    /// Consults the tool's guard and, if need be, the user about the first of `calls`, until nothing is left to ask.
    /// That call is then refused, denied or free to go. A question shows the calls after it too, and covers them for as
    /// long as they do what was shown. Fails only if the journal does.
    Task<Result<>> decide(std::span<PreparedCall> calls, std::stop_token stop);
    /// Decides about what the first call's tool has worked out since it was started.
    Task<Result<Consent>> decide(std::span<PreparedCall> calls, Question question, std::stop_token stop);
    /// Whether a correction waits for the model. One that the user typed before answering a question follows that
    /// answer.
    [[nodiscard]] bool corrected() const;
    [[nodiscard]] bool mayAsk() const {
        return !m_setup.consented && (m_setup.asksAlways || m_setup.policy.allowed != Access::Risky);
    }

private:
    Task<> consultGuard(PreparedCall& call, std::stop_token stop);
    /// Holds a call to what the user and its server say of its tool now, rather than when the turn began.
    Task<> renewTerms(PreparedCall& call, std::stop_token stop);
    Task<> assess(PreparedCall& call, std::stop_token stop);
    [[nodiscard]] bool needsApproval(const PreparedCall& call) const;
    /// Whether the first call, which needs no yes itself, is to wait for one that a later call needs.
    Task<bool> waitsForPlan(std::span<PreparedCall> calls, std::stop_token stop) const;
    /// Gives nothing if it turns out that no call needs a yes. Records the answer for each call that it covers.
    Task<Result<std::optional<Approval>>> ask(std::span<PreparedCall> calls, std::optional<Question> question,
                                              std::stop_token stop);

    const ExecutorSetup& m_setup;
    std::function<Task<>(std::stop_token)> m_beforeAsking;
    int m_answeredCorrection = 0;
};

} // namespace callsheet
