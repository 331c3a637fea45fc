#pragma once

#include "core/base/json.h"

namespace callsheet {

/// The actors that a `where` means, in a few words.
QString describeWhere(const Json& where);
/// What a call to one of the level tools does; empty for any other tool.
QString describeLevelCall(const QString& tool, const Json& arguments);

} // namespace callsheet
