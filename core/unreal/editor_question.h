#pragma once

#include "core/base/wait.h"
#include "core/tools/catalogue.h"

namespace callsheet::unreal {

/// Calls the read-only editor tool with this bare name, outside any conversation, and gives its result as JSON.
Task<Result<Json>> askEditor(CataloguePtr catalogue, QString bareName, Json arguments, Clock& clock,
                             std::stop_token stop);

} // namespace callsheet::unreal
