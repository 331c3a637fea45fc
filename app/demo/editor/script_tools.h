#pragma once

#include "app/demo/editor/simulated_tool.h"

namespace callsheet::demo {

enum class ScriptKind : std::uint8_t {
    ToolScript, ///< 5.8's sandbox, which only chains tools.
    Python59,   ///< 5.9's own Python, which can also await tools.
    Plugin,     ///< Python through Callsheet's plugin.
    ReadSlots,  ///< The plugin's own Python, given a list of slots in place of a script.
    WriteSlots,
};

/// Runs a script and gives its answer. Throws `ToolFailure`.
using Interpreter = std::function<QString(World& world, ScriptKind kind, const QString& script)>;

/// What the demo has in place of Python: a script can only print the engine's version.
QString pretendToRun(World& world, ScriptKind kind, const QString& script);

/// The interpreter must outlive these.
SimulatedToolset toolScriptTools(const Interpreter& interpreter);
SimulatedToolset pythonTools(const Interpreter& interpreter);
SimulatedToolset callsheetTools(const Interpreter& interpreter, const QString& listedAs);

} // namespace callsheet::demo
