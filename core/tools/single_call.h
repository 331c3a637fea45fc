#pragma once

#include "core/tools/call_road.h"

namespace callsheet {

/// For when there is nobody to ask.
class DenyingApprover final : public Approver {
public:
    Task<Approval> ask(ApprovalRequest /*request*/, std::stop_token /*stop*/) override {
        co_return Approval{Decision::Deny, "Nobody could be asked. The user can permit it with --allow."};
    }
};

struct SingleCall {
    CataloguePtr catalogue;
    QString name;
    Json arguments = Json::object();
    AccessPolicy policy{Access::Read};
    /// Without one, what the policy does not permit is denied.
    Approver* approver = nullptr;
    Timeouts timeouts;
    CallCheck* check = nullptr;
};

struct SingleCallResult {
    /// Absent if the call was never sent.
    std::optional<CallStarted> started;
    /// Absent if nobody was asked.
    std::optional<CallDecided> decided;
    CallFinished finished;
};

/// Takes one call that belongs to no conversation down the usual road.
Task<SingleCallResult> callOnce(SingleCall call, Clock& clock, std::stop_token stop);

} // namespace callsheet
