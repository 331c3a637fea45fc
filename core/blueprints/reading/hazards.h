#pragma once

#include "core/blueprints/reading/entry_names.h"

namespace callsheet::blueprints {

/// Whether what is wired to this exit can run after the node that owns the exit has gone on, or not run to its end.
/// Such a chain cannot stand in front of further statements.
bool mayNotFinish(const Graph& graph, EntryNames& names, const Pin& exit);

/// Comments on the ways in which a loop node differs from Python's loop.
QStringList hazardsOfLoop(const Graph& graph, EntryNames& names, const Node& loop);

/// The nodes that the graph's other entries run.
QSet<const Node*> nodesOfOtherEntries(const Graph& graph, const EntryPoint& entry);

} // namespace callsheet::blueprints
