#pragma once

#include "core/base/result.h"
#include "core/base/wait.h"

namespace callsheet::knowledge {

/// Asks a search route of the dbv-mcp-server proxy at `address`, and gives the body as it is.
Task<Result<QString>> askProxy(QString address, QString route, QString query, Clock& clock, std::stop_token stop);

} // namespace callsheet::knowledge
