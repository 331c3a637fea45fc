#pragma once

#include "core/tools/tool_executor.h"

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
    /// A call that the policy does not permit is denied.
    AccessPolicy policy{Access::Read};
    Timeouts timeouts;
    /// False for a caller that does its own checking.
    bool guarded = true;
    /// Is asked when the call's turn at the server has come, and false keeps the call from being sent. May be empty.
    std::function<bool()> isStillWanted;
};

/// Makes one of Callsheet's own calls, such as a look at the editor, through the executor but in no conversation.
Task<CallResult> callOnce(SingleCall call, Clock& clock, std::stop_token stop);

} // namespace callsheet
