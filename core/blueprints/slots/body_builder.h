#pragma once

#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/graph/body.h"

namespace callsheet::blueprints {

/// The ids that searches of the palette have found, by the graph and the filter.
using Searches = QHash<QString, QStringList>;

/// Makes a body's nodes, wires and values in a graph. The entry is wired last, so that until then it runs what it ran
/// before. Arguments outlive the builder.
class BodyBuilder {
public:
    BodyBuilder(BlueprintCalls& calls, Graph graph, const PinAddress& start, const Logic& logic, const Body& body,
                Searches& searches)
        : m_calls(calls), m_graph(std::move(graph)), m_start(start), m_logic(logic), m_body(body),
          m_searches(searches) {}

    /// Stops at the first call that fails.
    Task<Result<>> build();

    /// The nodes that have been made, in the body's order.
    [[nodiscard]] const QStringList& names() const { return m_names; }
    [[nodiscard]] const Written& written() const { return m_written; }

private:
    /// The id of a member of the Blueprint itself, and whether it names several nodes.
    Task<Result<std::pair<QString, bool>>> findOwnId(const Body::Planned& node);
    Task<Result<>> makeNode(const Body::Planned& node);
    Task<Result<>> readPins();
    Task<Result<>> setValues(bool classes);
    Task<Result<>> connect(const Body::Wire& wire);
    Result<> note(const Written& written, const Body::Planned& node, const QString& failure);

    BlueprintCalls& m_calls;
    Graph m_graph;
    const PinAddress& m_start;
    const Logic& m_logic;
    const Body& m_body;
    Searches& m_searches;
    QStringList m_names;
    Written m_written;
};

} // namespace callsheet::blueprints
