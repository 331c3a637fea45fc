#pragma once

#include "core/tools/catalogue.h"

namespace callsheet::knowledge {

/// Whether the tool runs a script that can call the editor's other tools.
bool chainsTools(const ToolId& tool);

/// What is certainly wrong with the tool calls that such a script writes out: a name that the editor lacks, an
/// argument that would be dropped, or a call that is never awaited. The editor would find out only halfway through.
QStringList scriptCallErrors(const Tool& tool, const Json& arguments, const Catalogue& catalogue);

} // namespace callsheet::knowledge
