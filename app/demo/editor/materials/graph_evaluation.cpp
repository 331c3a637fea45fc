#include "app/demo/editor/materials/graph_evaluation.h"

#include "app/demo/editor/materials/expressions.h"
#include "app/demo/editor/materials/node_rules.h"

namespace callsheet::demo {

ShaderValue GraphEvaluation::valueOf(const MaterialWire& wire) {
    const Expression* node = expressionNamed(m_graph, wire.node);
    if (node == nullptr)
        throw ToolFailure{"Invalid named reroute variable"};
    const auto [known, isNew] = m_values.try_emplace(wire.node);
    try {
        if (isNew)
            known->second = valueOfNode(*this, *node);
        if (known->second.empty())
            throw ToolFailure{"Reentrant expression"};
    } catch (const ToolFailure& failure) {
        // The error belongs to the first node that meets it.
        throw ToolFailure{failure.message.startsWith("(Node ")
                              ? failure.message
                              : QString("(Node %1) %2").arg(kindOf(*node), failure.message)};
    }
    const QString channels = channelsOf(*node, wire.output);
    return channels.isEmpty() ? known->second : shader::masked(known->second, channels);
}

const Expression* GraphEvaluation::sourceOf(const Expression& node, int input) const {
    return node.inputs.contains(input) ? expressionNamed(m_graph, node.inputs.at(input).node) : nullptr;
}

Json GraphEvaluation::parameter(const Expression& node) const {
    const Json own = defaultOfParameter(node);
    const Json& overridden = member(m_overrides, textOf(propertyOf(node, "parameterName")).toStdString());
    return overridden.is_null() ? own : overridden;
}

Json defaultOfParameter(const Expression& node) {
    if (propertyOf(node, "parameterName").is_null())
        return {};
    return propertyOf(node, propertyOf(node, "texture").is_null() ? "defaultValue" : "texture");
}

} // namespace callsheet::demo
