#include "core/workspace/work/executors.h"

#include "core/conversation/turns.h"
#include "core/editing/editor_session.h"
#include "core/editing/stock/stock_calls.h"
#include "core/tools/single_call.h"
#include "core/workspace/chat/open_conversation.h"

namespace callsheet {
namespace {

/// Lifting the throttle takes a second.
Task<> leaveThrottleLifted(editing::EditorSession& editors, std::stop_token stop) {
    editors.throttle().begin();
    co_await sleepFor(editors.clock(), std::chrono::seconds(30), std::move(stop));
    co_await editors.throttle().end();
}

} // namespace

ExecutorSetup Executors::setupFor(Journal& journal, Approver& approver) const {
    return {.workingSet = {toolbox.catalogue(), settings.get(setting::declarationLimit), settings.toolChoices()},
            .journal = journal,
            .clock = clock,
            .policy = permissions.policy(),
            .approver = approver,
            .timeouts = settings.timeouts(),
            .check = &check,
            .assistant = std::make_shared<editing::StockCalls>(editors, journal, settings.timeouts().standard),
            .events = progress};
}

Task<Result<CallResult>> Executors::callWithConsent(OpenConversation& conversation, Journal& journal, QString tool,
                                                    Json arguments, std::stop_token stop,
                                                    std::optional<Rerun> rerun) const {
    if (editors.server().isEmpty())
        co_return fail(editing::noEditor());
    settings.refresh();
    DenyingApprover nobody;
    ExecutorSetup setup = setupFor(journal, nobody);
    setup.consented = true;
    setup.rerun = rerun;
    ToolExecutor executor(std::move(setup));
    const int turn = nextTurn(journal.entries());
    co_await beginWork(stop);
    auto result = co_await executor.runByHand(tool, std::move(arguments), stop);
    co_await endWork();
    if (&conversation.entries() == &journal.entries())
        conversation.settle(turn);
    co_return result;
}

Task<> Executors::beginWork(std::stop_token stop) const {
    editors.beginWork();
    return editors.throttle().restore(std::move(stop));
}

Task<> Executors::endWork() const {
    return editors.endWork();
}

Task<> Executors::endWorkForNow(TaskGroup& jobs) const {
    jobs.add(leaveThrottleLifted(editors, jobs.token()));
    return endWork();
}

} // namespace callsheet
