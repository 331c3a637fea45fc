#pragma once

#include "core/base/json.h"

namespace callsheet::test {

/// Every reason for which one of the compatible servers is known to refuse a chat completion; empty for a good one.
/// Shares no code with what it judges. `ownFields` are those that this server takes, and that some other refuses.
QStringList chatViolations(const Json& request, const QStringList& ownFields = {});

} // namespace callsheet::test
