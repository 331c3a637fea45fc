#pragma once

#include "core/level/scene/scene.h"
#include "core/tools/tool_source.h"

namespace callsheet::editing {

/// Puts paths in place of the labels, names and `$N` in a call to one of the editor's tools. Gives a line for each.
Task<Result<QStringList>> resolveReferences(level::Scene& scene, const Catalogue::Item& item, Json& arguments,
                                            std::span<const CallResult> earlier);

/// Puts `label` beside each `refPath` of a result whose label is known.
void addLabels(ToolReply& reply, const level::Cache& cache);

} // namespace callsheet::editing
