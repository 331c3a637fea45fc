#pragma once

#include "core/tools/approval.h"

namespace callsheet::cli {

/// Asks for approval on the terminal. Without a terminal, every call is denied.
class TerminalApprover final : public Approver {
public:
    Task<Approval> ask(ApprovalRequest request, std::stop_token stop) override;
};

} // namespace callsheet::cli
