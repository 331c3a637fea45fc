#pragma once

#include "app/demo/editor/materials/evaluation.h"

namespace callsheet::demo {

/// Works out a material's nodes for one point, each node once. What would not compile throws `ToolFailure`.
class GraphEvaluation {
public:
    /// `overrides` are an instance's parameters.
    GraphEvaluation(const World& editor, const MaterialGraph& graph, const ShaderInputs& point, Json overrides)
        : world(editor), inputs(point), m_graph(graph), m_overrides(std::move(overrides)) {}

    ShaderValue valueOf(const MaterialWire& wire);
    /// Null if nothing is wired to the input.
    [[nodiscard]] const Expression* sourceOf(const Expression& node, int input) const;
    /// A parameter's value, overridden or not.
    [[nodiscard]] Json parameter(const Expression& node) const;

    const World& world;
    const ShaderInputs& inputs;

private:
    const MaterialGraph& m_graph;
    Json m_overrides;
    /// A node that is still being worked out has an empty value.
    std::map<QString, ShaderValue> m_values;
};

/// A parameter node's own value or texture; null for any other node.
Json defaultOfParameter(const Expression& node);

} // namespace callsheet::demo
