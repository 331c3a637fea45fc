#pragma once

#include "core/blueprints/graph/body.h"

namespace callsheet::blueprints {

/// Places a body's nodes from left to right, as near to the node that it hangs from as is clear of all but `leaving`.
void layOut(Body& body, const Graph& graph, const QString& anchorNode, const QStringList& leaving);

/// A place for a new event below all that the graph has, with this much room above it.
QPoint placeBelow(const Graph& graph, int room);

} // namespace callsheet::blueprints
