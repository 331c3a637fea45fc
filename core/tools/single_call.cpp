#include "core/tools/single_call.h"

namespace callsheet {
namespace {

/// A call is sent only once its start has been recorded, so refusing that entry holds back a call that is not wanted.
class SingleCallJournal final : public Journal {
public:
    SingleCallJournal(const Clock& clock, std::function<bool()> isStillWanted)
        : m_memory(clock), m_isStillWanted(std::move(isStillWanted)) {}

    [[nodiscard]] const Entries& entries() const override { return m_memory.entries(); }

private:
    Result<> store(Entry::Body body, const Origin& origin) override {
        if (std::holds_alternative<CallStarted>(body) && m_isStillWanted && !m_isStillWanted())
            return fail(QString("Not run: it was no longer wanted."));
        return m_memory.append(std::move(body), origin);
    }

    MemoryJournal m_memory;
    std::function<bool()> m_isStillWanted;
};

} // namespace

Task<CallResult> callOnce(SingleCall call, Clock& clock, std::stop_token stop) {
    SingleCallJournal journal(clock, call.isStillWanted);
    DenyingApprover nobody;
    ToolExecutor executor({.workingSet = WorkingSet(call.catalogue, defaultDeclarationLimit),
                           .journal = journal,
                           .clock = clock,
                           .policy = call.policy,
                           .approver = nobody,
                           .timeouts = call.timeouts,
                           .usesGuards = call.guarded});
    auto result = co_await executor.runByHand(call.name, call.arguments, stop);
    if (!result)
        co_return CallResult{.finished = {.outcome = Outcome::NotRun, .text = result.error().message.toUtf8()}};
    co_return std::move(*result);
}

} // namespace callsheet
