#pragma once

#include "core/base/wait.h"
#include "core/tools/tool.h"

namespace callsheet {

/// One question, which covers every listed call of the tool.
struct ApprovalRequest {
    ToolId tool;
    Access access = Access::Risky;
    bool runsCode = false;
    std::vector<Json> calls; ///< The arguments of each, as they will be sent.
    QStringList warnings;
};

/// Arguments for a person to judge: nothing is cut, a script shows as its lines, and no character is invisible.
QString argumentsInFull(const Json& arguments);

struct Approval {
    Decision decision = Decision::Deny;
    QString note; ///< For the model, with a denial.
};

class Approver {
public:
    virtual ~Approver() = default;
    /// What it gives after a stop is ignored.
    virtual Task<Approval> ask(ApprovalRequest request, std::stop_token stop) = 0;
};

/// "Always allow" for a tool, up to the class of the call that it was given for.
struct Rule {
    ToolId tool;
    Access access = Access::Write;
    bool operator==(const Rule&) const = default;
};

struct AccessPolicy {
    /// The highest class that runs without asking.
    Access allowed = Access::Write;
    std::vector<Rule> rules;

    /// Whether the mode, a saved rule or an earlier "for this conversation" covers such a call.
    [[nodiscard]] bool permits(const Tool& tool, Access access, const Entries& entries) const;
};

} // namespace callsheet
