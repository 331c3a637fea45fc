#pragma once

#include "app/demo/editor/materials/graph_evaluation.h"

namespace callsheet::demo {

/// What a node's class makes of its inputs and properties, before an output picks channels.
ShaderValue valueOfNode(GraphEvaluation& evaluation, const Expression& node);

} // namespace callsheet::demo
