#pragma once

#include "core/tools/approval.h"

namespace callsheet::cli {

/// Asks on the terminal, and denies when there is none.
class TerminalApprover final : public Approver {
public:
    Task<Approval> ask(ApprovalRequest request, std::stop_token stop) override;
};

} // namespace callsheet::cli
