#pragma once

#include "core/tools/catalogue.h"

namespace callsheet::knowledge {

/// Whether the tool runs a script that can call the editor's other tools.
bool chainsTools(const ToolId& tool);

/// The certain mistakes in the tool calls of a script that chains tools: a name that the editor lacks, an argument that
/// would be dropped, or a call that is never awaited. The editor would find them only halfway through the script.
QStringList scriptCallErrors(const Tool& tool, const Json& arguments, const Catalogue& catalogue);

} // namespace callsheet::knowledge
