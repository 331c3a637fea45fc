#pragma once

#include "core/base/json.h"

/// What the Gemini service refuses. Written from its contract, apart from the code that it judges.
namespace callsheet::test {

/// Every reason for a 400; empty for a good request. With the captures, fields are checked against Google's
/// discovery document too.
QStringList requestViolations(const Json& request);
QStringList declarationViolations(const Json& declaration);

} // namespace callsheet::test
