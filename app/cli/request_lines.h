#pragma once

#include "core/tools/approval.h"

/// A question for the user as plain lines, for a terminal or for another agent's client.
namespace callsheet::cli {

/// Past `mostRows` rows of a plan, only the labels are given.
QStringList linesOfRequest(const ApprovalRequest& request, size_t mostRows = SIZE_MAX);
/// The value of `--allow` with which the call would run unasked.
QString modeThatAllows(const ApprovalRequest& request);

} // namespace callsheet::cli
