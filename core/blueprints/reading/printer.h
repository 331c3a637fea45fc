#pragma once

#include "core/blueprints/graph/outline.h"

namespace callsheet::blueprints {

/// One entry as a `def` of the language that `edit_blueprint` takes, ending in a newline. Empty for an event to which
/// nothing is wired but a call of the parent's. What the language cannot say is a comment that names the nodes.
QString printEntry(const Outline& blueprint, const Graph& graph, const EntryPoint& entry);

/// Every entry of every graph, and a comment for each graph that has nodes which nothing runs.
QString printLogic(const Outline& blueprint);

} // namespace callsheet::blueprints
