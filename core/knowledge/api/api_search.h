#pragma once

#include "core/knowledge/api/api_index.h"

namespace callsheet::knowledge {

/// The best matches for plain words. Names count for more than descriptions, the editor's scripting entry points
/// for more than other classes, and what is deprecated comes last.
ApiEntries searchApi(ApiIndex& index, const QString& query, size_t most);

} // namespace callsheet::knowledge
