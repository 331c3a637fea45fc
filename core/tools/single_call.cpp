#include "core/tools/single_call.h"

namespace callsheet {

Task<SingleCallResult> callOnce(SingleCall call, Clock& clock, std::stop_token stop) {
    ScratchJournal journal(clock);
    DenyingApprover nobody;
    CallRoad road({WorkingSet(call.catalogue, usualDeclarationLimit), journal, clock, call.policy,
                   call.approver != nullptr ? *call.approver : nobody, call.timeouts, call.check});
    const std::vector<CallRequest> calls{{1, call.name, call.arguments, {}, true}};
    co_await road.run(calls, stop);
    const CallRecord record = callRecords(journal.entries())[1];
    SingleCallResult result{.finished = record.settled()};
    if (const auto* decided = journal.entries().front()->as<CallDecided>())
        result.decided = *decided;
    if (record.started != nullptr)
        result.started = *record.started;
    co_return result;
}

} // namespace callsheet
