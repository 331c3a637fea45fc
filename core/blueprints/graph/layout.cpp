#include "core/blueprints/graph/layout.h"

#include <QRect>
#include <ranges>

namespace callsheet::blueprints {
namespace {

// No tool gives a node's size, so these are generous.
constexpr int nodeWidth = 288;
constexpr int columnWidth = 336;
constexpr int pureRowHeight = 176;
constexpr int execRowHeight = 288;

QRect boxOf(const Node& node) {
    const auto pins = static_cast<int>(std::max(node.inputs.size(), node.outputs.size()));
    return {node.position, QSize(nodeWidth, 64 + (32 * pins))};
}

/// Each node stands to the right of all that feed it or run it, except along a loop's wire back.
std::vector<int> columnsOf(const Body& body) {
    std::vector<std::vector<int>> sources(body.nodes.size());
    std::vector<std::vector<int>> users(body.nodes.size());
    for (const Body::Wire& wire : body.wires)
        if (wire.from.node >= 0 && wire.from.node < wire.to.node) {
            sources[wire.to.node].push_back(wire.from.node);
            users[wire.from.node].push_back(wire.to.node);
        }
    std::vector<int> columns(body.nodes.size());
    for (size_t node = 0; node < columns.size(); ++node)
        for (const int source : sources[node])
            columns[node] = std::max(columns[node], columns[source] + 1);
    // A pure node then moves up to its first user.
    for (const size_t node : std::views::iota(size_t{0}, columns.size()) | std::views::reverse)
        if (body.nodes[node].isPure && !users[node].empty())
            columns[node] = columns[std::ranges::min(users[node], {}, [&](int user) { return columns[user]; })] - 1;
    return columns;
}

} // namespace

void layOut(Body& body, const Graph& graph, const QString& anchorNode, const QStringList& leaving) {
    const std::vector<int> columns = columnsOf(body);
    QHash<int, int> heights;
    QRect whole;
    for (const bool pure : {false, true})
        for (size_t index = 0; index < columns.size(); ++index) {
            Body::Planned& node = body.nodes[index];
            if (node.isPure != pure)
                continue;
            // The top row is kept for the nodes that run.
            const int top = std::max(heights.value(columns[index]), pure ? execRowHeight / 2 : 0);
            const int height = (pure ? pureRowHeight : execRowHeight) + (32 * std::max(node.addedPins, 0));
            node.position = {columns[index] * columnWidth, top};
            heights[columns[index]] = top + height;
            whole |= QRect(node.position, QSize(nodeWidth, height));
        }

    // A node placed by hand snaps to a grid of 16, so two units off it tell Callsheet's nodes after a crash.
    const Node* anchor = graph.node(anchorNode);
    QPoint origin = (anchor != nullptr ? anchor->position : QPoint()) + QPoint(columnWidth, 0);
    origin.setX((origin.x() / 16 * 16) + 2);
    std::vector<QRect> taken;
    for (const Node& node : graph.nodes())
        if (!leaving.contains(node.name))
            taken.push_back(boxOf(node));
    std::ranges::sort(taken, {}, &QRect::top);
    for (const QRect& box : taken)
        if (box.intersects(whole.translated(origin)))
            origin.setY(((box.bottom() / 16) + 3) * 16);
    for (Body::Planned& node : body.nodes)
        node.position += origin;
}

QPoint placeBelow(const Graph& graph, int room) {
    int bottom = 0;
    for (const Node& node : graph.nodes())
        bottom = std::max(bottom, boxOf(node).bottom());
    return {0, (bottom + room) / 16 * 16};
}

} // namespace callsheet::blueprints
