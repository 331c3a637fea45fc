#include "app/demo/editor/play/program.h"

#include "app/demo/editor/declarations.h"
#include "app/demo/editor/graphs/literals.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/play/node_call.h"

namespace callsheet::demo {
namespace {

/// A pin's place among those of its own sort: exec, delegate or data.
int placeAmongItsSort(const std::vector<GraphPin>& pins, const QString& name) {
    const auto sortOf = [](const GraphPin& pin) {
        return pin.type.kind == PinType::Kind::Exec || pin.type.kind == PinType::Kind::Delegate
                   ? pin.type.kind
                   : PinType::Kind::Wildcard;
    };
    const auto found = std::ranges::find(pins, name, &GraphPin::name);
    return static_cast<int>(std::ranges::count(pins.begin(), found, sortOf(*found), sortOf));
}

const NodeAction* actionNamed(const QString& name) {
    static const NodeActions all = [] {
        NodeActions actions;
        for (NodeActions some : {flowActions(), memberActions(), mathActions(), textActions(), arrayActions(),
                                 worldActions(), widgetActions()})
            actions.merge(some);
        return actions;
    }();
    const auto found = all.find(name);
    return found == all.end() ? nullptr : &found->second;
}

} // namespace

bool isPlayable(const GraphNode& node) {
    return node.isEntry() || actionNamed(node.action.section(':', 0, 0)) != nullptr;
}

Program::Program(const World& world, const QString& package) : m_logic(world.assets.at(package).logic) {
    for (const NodeGraph& graph : m_logic.graphs)
        for (const GraphNode* node : graph.inOrder()) {
            Step& step = m_steps[node];
            step.package = package;
            step.graph = &graph;
            step.node = node;
            resolve(world, step);
            if (node->isEntry())
                m_entries.push_back(&step);
        }
}

void Program::resolve(const World& world, Step& step) {
    const GraphNode& node = *step.node;
    const auto farEnd = [&](const GraphPin& pin, bool isInput) {
        if (pin.links.empty())
            return Step::End();
        const GraphNode& remote = step.graph->nodes.at(pin.links[0].node);
        return Step::End{&m_steps[&remote],
                         placeAmongItsSort(isInput ? remote.outputs : remote.inputs, pin.links[0].pin)};
    };
    step.action = actionNamed(node.action.section(':', 0, 0));
    step.detail = node.action.section(':', 1).toStdString();
    step.key = propertyNameOf(node.member).toStdString();
    step.pure = node.isPure();
    for (const GraphPin& pin : node.inputs) {
        if (pin.type.kind == PinType::Kind::Exec)
            continue;
        Step::Argument argument{&pin, farEnd(pin, true), valueOfLiteral(world, pin.type, pin.value)};
        if (pin.name == "self")
            step.target = std::move(argument);
        else
            step.arguments.push_back(std::move(argument));
    }
    for (const GraphPin& pin : node.outputs) {
        if (pin.type.kind == PinType::Kind::Exec) {
            step.exitNames += pin.name;
            step.exits.push_back(farEnd(pin, false));
        } else if (pin.type.kind != PinType::Kind::Delegate) {
            step.results.push_back(&pin);
            step.zeroResults.push_back(zeroOf(world, pin.type));
        }
    }
}

} // namespace callsheet::demo
