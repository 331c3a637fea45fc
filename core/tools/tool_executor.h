#pragma once

#include "core/tools/executor_setup.h"

namespace callsheet {

class CallGate;

/// The one path that every call takes, whether a model, an agent, the user or a tool makes it: resolve, repair,
/// validate, check, approve, record, send once, shape the result. Make one for each turn: it sends nothing to a source
/// that has restarted since.
class ToolExecutor {
public:
    explicit ToolExecutor(ExecutorSetup setup);
    ~ToolExecutor();
    Q_DISABLE_COPY_MOVE(ToolExecutor)

    [[nodiscard]] const WorkingSet& workingSet() const { return m_setup.workingSet; }
    [[nodiscard]] bool sourceRestarted() const { return restartCount() != m_restartsAtStart; }

    /// Runs one answer's calls in order and records an outcome for each. Fails only if the journal does.
    Task<Result<std::vector<CallResult>>> run(std::vector<CallRequest> calls, std::stop_token stop);
    /// Runs calls that the user has kept, in order, as a turn of their own that `heading` opens.
    Task<Result<std::vector<CallResult>>> replay(Notice heading, std::vector<CallRequest> calls, std::stop_token stop);
    /// Records that none of an answer's calls runs, and why.
    Result<> skip(const std::vector<CallRequest>& calls, const QString& reason);
    /// Runs a call of the user's own, as a turn of its own. Fails only if the journal does.
    Task<Result<CallResult>> runByHand(QString tool, Json arguments, std::stop_token stop);
    /// Runs another agent's call, whose `call` is yet to be numbered. `earlier` are its session's results, and outlive
    /// the task. With a `refusal`, it only records that the call is not run. Fails only if the journal does.
    Task<Result<CallResult>> runForAgent(CallRequested requested, Origin origin, std::span<const CallResult> earlier,
                                         QString refusal, std::stop_token stop);

private:
    void refuseIfOff(PreparedCall& call) const;
    [[nodiscard]] PreparedCall prepareModelsCall(CallRequest request) const;
    /// Records a call that no answer holds.
    Result<PreparedCall> request(CallRequested requested, const Origin& origin, bool isRecorded = true);
    Task<Result<CallResult>> runAlone(Result<PreparedCall> call, std::stop_token stop);
    Task<Result<std::vector<CallResult>>> runInOrder(std::vector<PreparedCall> calls, std::stop_token stop);
    Task<> resolveNames(PreparedCall& call, std::stop_token stop);
    Task<> check(PreparedCall& call, std::stop_token stop);
    /// Takes the first of `calls` to its end.
    Task<Result<CallResult>> runFirst(std::span<PreparedCall> calls, std::stop_token stop);
    /// Why nothing more may be sent; empty while something may.
    [[nodiscard]] QString reasonToHalt(const std::stop_token& stop) const;
    Task<Result<CallResult>> send(std::span<PreparedCall> calls, std::stop_token stop);
    /// The call itself, and its guard's look afterwards.
    Task<ToolReply> sendOnce(const PreparedCall& call, ToolSource& source, std::stop_token stop,
                             const CallContext& context);
    Task<Result<Consent>> approve(std::span<PreparedCall> calls, bool& consented, Question question,
                                  std::stop_token stop);
    /// The watcher is told of the start and the end once for each call that is no other call's child.
    Task<> beginChanges(int call, std::stop_token stop);
    Task<> endChanges(std::stop_token stop);
    /// For when the user may go on to work in the editor: before a question, and after the last call.
    Task<> pause(std::stop_token stop);
    Result<CallResult> finish(const PreparedCall& call, ToolReply reply, Duration duration = {});
    [[nodiscard]] int restartCount() const;

    ExecutorSetup m_setup;
    std::unique_ptr<CallGate> m_gate;
    int m_restartsAtStart;
    /// The call that the watcher has been told of, and its writes so far. Zero if there is none.
    int m_changingCall = 0;
    int m_writes = 0;
};

} // namespace callsheet
