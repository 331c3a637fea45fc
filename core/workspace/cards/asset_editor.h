#pragma once

#include "core/servers/toolbox.h"

namespace callsheet {

/// Opens an asset in its own window of the first editor. Nothing is recorded. The toolbox outlives the task.
Task<Result<>> openAssetEditor(const Toolbox& toolbox, Clock& clock, QString path, std::stop_token stop);

} // namespace callsheet
