#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// One line of the menu of nodes.
struct PaletteEntry {
    QString id;
    /// The class that tells apart the entries of one id.
    QString declaringClass;
    /// Without a kind if the entry is listed but cannot be created.
    GraphNode node;
};

using IdFilter = std::function<bool(const QString& id)>;

/// The entries that this graph of this Blueprint is offered, as far as `wanted` takes their English ids.
std::vector<PaletteEntry> paletteOf(const World& world, const QString& package, const NodeGraph& graph,
                                    const IdFilter& wanted);

/// A node of the engine's, whatever the graph; null if there is none of this English id.
const GraphNode* engineNode(const QString& id);
bool isLatent(const GraphNode& node);

/// An id in the editor's language.
QString localId(const World& world, const QString& id);

} // namespace callsheet::demo
