#pragma once

#include "core/conversation/entry.h"

namespace callsheet {

/// A unique name that every provider accepts for each of these distinct tools, whatever their order:
/// the dotted name with underscores, else `Class_tool`, else a cut with a hash.
QStringList declaredNames(const std::vector<ToolId>& tools, qsizetype longest = 64);

} // namespace callsheet
