#include "core/tools/permission.h"

namespace callsheet {

bool runsUnasked(const ExecutorSetup& setup, const PreparedCall& call, bool onlyByMode) {
    if (setup.consented || setup.asksAlways)
        return setup.consented || call.access == Access::Read;
    if (onlyByMode)
        return call.access <= setup.policy.allowed;
    static const Entries noGrants;
    return setup.policy.permits(*call.item->tool, call.access, call.irreversible,
                                call.origin.byUser() ? noGrants : setup.journal.entries());
}

Task<> learnBindingsFor(const ExecutorSetup& setup, const PreparedCall& call, std::stop_token stop) {
    const Access judged = call.irreversible ? Access::Risky : call.access;
    if (judged <= setup.policy.allowed || !setup.policy.learnBindings)
        co_return;
    const Deadline deadline(setup.clock, std::chrono::seconds(5), stop);
    co_await setup.policy.learnBindings(deadline.token());
}

} // namespace callsheet
