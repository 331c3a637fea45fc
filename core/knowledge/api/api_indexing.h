#pragma once

#include "core/knowledge/index_file.h"

namespace callsheet::knowledge {

/// Indexes the editor's stub, or Markdown pages that each describe a class.
const IndexRecipe& apiRecipe();

} // namespace callsheet::knowledge
