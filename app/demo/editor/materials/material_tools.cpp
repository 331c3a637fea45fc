#include "app/demo/editor/materials/material_tools.h"

#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/assets/toolsets.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/materials/evaluation.h"
#include "app/demo/editor/materials/expressions.h"

namespace callsheet::demo {
namespace {

/// A material or a function that a call names, itself or through one of its nodes.
struct GraphOwner {
    QString package;
    Asset& asset;
    Expression* node = nullptr;

    [[nodiscard]] MaterialGraph& edit() const {
        asset.markEdited();
        return asset.graph;
    }
    [[nodiscard]] Json reference(const QString& name) const { return referenceTo(pathInside(package, name)); }
};

GraphOwner ownerOfObject(const Object& object) {
    return {object.path.section('.', 0, 0), *object.asset,
            expressionNamed(object.asset->graph, object.path.section(':', 1))};
}

GraphOwner materialIn(const ToolCall& call) {
    return ownerOfObject(call.object("material", "Material"));
}

GraphOwner materialOrFunctionIn(const ToolCall& call) {
    const Object object = call.object("material_or_function");
    if (object.asset == nullptr || (object.className != "Material" && object.className != "MaterialFunction"))
        throw ToolFailure{"Expected a Material or MaterialFunction, got " + object.className};
    return ownerOfObject(object);
}

GraphOwner expressionIn(const ToolCall& call, const char* key = "expression") {
    return ownerOfObject(call.object(key, expressionClass));
}

QString outputIn(const ToolCall& call) {
    QString output = call.text("material_property");
    if (!classes::choicesOf("materialProperty").contains(output))
        throw ToolFailure{output + " is not an input of a material."};
    return output;
}

bool mayHold(const Asset& owner, const QString& className) {
    return owner.className == "MaterialFunction" || classes::inheritedValue(className, "onlyInFunctions") != true;
}

Json describeWire(const World& world, const GraphOwner& owner, const QString& input, const MaterialWire* wire) {
    const Expression* source = wire != nullptr ? expressionNamed(owner.asset.graph, wire->node) : nullptr;
    Json described = {{"expression", source != nullptr ? owner.reference(source->name) : Json("None")},
                      {world.is59() ? "outputName" : "output_name",
                       source != nullptr ? outputNamesOf(*source).value(wire->output) : QString()}};
    described = withoutDefaults(world, std::move(described));
    // The default of this field is empty, so a pin that is named None stays.
    if (!input.isEmpty() || !world.is59() || !world.endings.defaultFieldsAreOmitted)
        described[world.is59() ? "inputName" : "input_name"] = input;
    return described;
}

Json addNodeToMaterial(const ToolCall& call) {
    const GraphOwner owner = materialOrFunctionIn(call);
    const QString className = call.className("expression_class");
    if (!mayHold(owner.asset, className))
        throw ToolFailure{className + " is only allowed in a material function."};
    const QPoint position(static_cast<int>(integerOf(call.value("x"))), static_cast<int>(integerOf(call.value("y"))));
    return owner.reference(addExpression(owner.edit(), className, position).name);
}

Json deleteNodeOfMaterial(const ToolCall& call) {
    const GraphOwner owner = materialOrFunctionIn(call);
    const GraphOwner doomed = expressionIn(call);
    if (doomed.package != owner.package)
        throw ToolFailure{"The expression does not belong to " + owner.package};
    call.world.crashed = call.world.crashed || call.world.endings.deletingExpressionCrashes;
    deleteExpression(owner.edit(), doomed.node->name);
    return {};
}

Json deleteUnusedNodes(const ToolCall& call) {
    MaterialGraph& graph = materialIn(call).edit();
    std::erase_if(graph.nodes,
                  [used = depthsOfUsedNodes(graph)](const Expression& node) { return !used.contains(node.name); });
    return {};
}

Json nodesOfMaterial(const ToolCall& call) {
    const GraphOwner owner = materialOrFunctionIn(call);
    Json nodes = Json::array();
    for (const Expression& node : owner.asset.graph.nodes)
        nodes.push_back(owner.reference(node.name));
    return nodes;
}

Json expressionClasses(const ToolCall& call) {
    const GraphOwner owner = materialOrFunctionIn(call);
    Json found = Json::array();
    for (const QString& name : classes::all().filter(call.text("search"), Qt::CaseInsensitive))
        if (name != expressionClass && classes::isA(name, expressionClass) && mayHold(owner.asset, name))
            found.push_back(referenceTo(classes::pathOf(name)));
    return found;
}

Json connectNodes(const ToolCall& call) {
    const GraphOwner from = expressionIn(call, "from_expression");
    const GraphOwner to = expressionIn(call, "to_expression");
    if (from.package != to.package)
        throw ToolFailure{"Failed to connect: the expressions belong to different materials."};
    const MaterialWire wire = wireFrom(*from.node, call.text("from_output_name"));
    const int input = inputIndexOf(*to.node, call.text("to_input_name"));
    to.asset.markEdited();
    to.node->inputs[input] = wire;
    return {};
}

Json disconnectNodes(const ToolCall& call) {
    const GraphOwner to = expressionIn(call, "to_expression");
    const int input = inputIndexOf(*to.node, call.text("to_input_name"));
    to.asset.markEdited();
    to.node->inputs.erase(input);
    return {};
}

Json connectToOutput(const ToolCall& call) {
    const GraphOwner from = expressionIn(call);
    const QString output = outputIn(call);
    if (from.asset.className != "Material")
        throw ToolFailure{"Failed to connect: only a material has outputs."};
    const MaterialWire wire = wireFrom(*from.node, call.text("output_name"));
    from.edit().outputs[output] = wire;
    return {};
}

/// The output is looked up by its node, so a node that is wired in twice has its first wire's output both times.
Json wiresIntoNode(const ToolCall& call) {
    call.object("material_or_function");
    const GraphOwner owner = expressionIn(call);
    const auto& inputs = owner.node->inputs;
    const QStringList names = inputNamesOf(*owner.node);
    Json wires = Json::array();
    for (int index = 0; index < names.size(); ++index) {
        const auto first = std::ranges::find_if(inputs, [&](const auto& input) {
            return inputs.contains(index) && input.second.node == inputs.at(index).node;
        });
        wires.push_back(
            describeWire(call.world, owner, names[index], first == inputs.end() ? nullptr : &first->second));
    }
    return wires;
}

Json wireIntoOutput(const ToolCall& call) {
    const GraphOwner owner = materialIn(call);
    const auto wire = owner.asset.graph.outputs.find(outputIn(call));
    return describeWire(call.world, owner, {}, wire == owner.asset.graph.outputs.end() ? nullptr : &wire->second);
}

Json recompileMaterial(const ToolCall& call) {
    const GraphOwner owner = materialOrFunctionIn(call);
    owner.asset.markEdited();
    if (const QStringList errors = compileMaterial(call.world, owner.package);
        !errors.isEmpty() && !call.world.headless)
        throw ToolFailure{"Material failed to compile: " + errors.join('\n')};
    return {};
}

Json parameterGroups(const ToolCall& call) {
    QStringList groups;
    for (const Expression& node : materialOrFunctionIn(call).asset.graph.nodes)
        if (const QString group = textOf(propertyOf(node, "group"));
            !group.isEmpty() && group != "None" && !groups.contains(group))
            groups += group;
    return groups;
}

Json regroupParameters(const ToolCall& call, const QString& from, const QString& to) {
    for (Expression& node : materialOrFunctionIn(call).edit().nodes)
        if (propertyOf(node, "group") == Json(from))
            node.edits["group"] = to;
    return {};
}

SimulatedTool toolThatMakes(const QString& name, const QString& className) {
    return {name, "folder_path:text asset_name:text", className, "Makes an empty " + className + '.',
            [className](const ToolCall& call) { return assetReference(createAsset(call, className)); }};
}

} // namespace

SimulatedToolset materialTools() {
    const QString owner = "material_or_function:Object";
    const QString node = "expression:MaterialExpression";
    const QString input = "to_expression:MaterialExpression to_input_name:text";
    const QString output = "material:Material material_property:text";
    return {
        "editor_toolset.toolsets.material.MaterialTools",
        "EditorToolset.MaterialToolset",
        "Materials and their graphs.",
        {toolThatMakes("create_material", "Material"),
         toolThatMakes("create_function", "MaterialFunction"),
         toolThatMakes("create_parameter_collection", "MaterialParameterCollection"),
         {"list_expression_classes", owner + " search:text", "[Class]", "The classes of nodes.", expressionClasses,
          Releases::Only58},
         {"ListExpressionClasses", "materialOrFunction:Object search?:text", "[Class]", "The classes of nodes.",
          expressionClasses, Releases::Only59},
         {"add_expression", owner + " expression_class:Class x?:whole y?:whole", expressionClass, "Adds a node.",
          addNodeToMaterial},
         {"delete_expression", owner + ' ' + node, "", "Deletes a node.", deleteNodeOfMaterial},
         {"delete_unused_expressions", "material:Material", "", "Deletes every node that reaches no output.",
          deleteUnusedNodes},
         {"get_expressions", owner, "[MaterialExpression]", "Every node of a graph.", nodesOfMaterial},
         {"get_expression_input_names", node, "[text]", "The names of a node's inputs.",
          [](const ToolCall& call) { return Json(inputNamesOf(*expressionIn(call).node)); }},
         {"get_expression_output_names", node, "[text]", "The names of a node's outputs.",
          [](const ToolCall& call) { return Json(outputNamesOf(*expressionIn(call).node)); }},
         {"get_expression_inputs", owner + ' ' + node, "[object]", "What is wired to each input of a node.",
          wiresIntoNode},
         {"connect_expressions", "from_expression:MaterialExpression from_output_name:text " + input, "",
          "Wires one node to another.", connectNodes},
         {"disconnect_expressions", input, "", "Cuts the wire into a node's input.", disconnectNodes},
         {"get_property_input", output, "object", "What is wired to an output of a material.", wireIntoOutput},
         {"connect_to_output", node + " output_name:text material_property:text", "",
          "Wires a node to an output, such as MP_BaseColor.", connectToOutput},
         {"disconnect_from_output", output, "", "Cuts the wire into an output.",
          [](const ToolCall& call) {
              materialIn(call).edit().outputs.erase(outputIn(call));
              return Json();
          }},
         {"layout_expressions", owner, "", "Arranges the whole graph.",
          [](const ToolCall& call) {
              layOut(materialOrFunctionIn(call).edit());
              return Json();
          }},
         {"list_parameter_groups", owner, "[text]", "The groups of a graph's parameters.", parameterGroups},
         {"rename_parameter_group", owner + " old_name:text new_name:text", "", "Renames a group of parameters.",
          [](const ToolCall& call) { return regroupParameters(call, call.text("old_name"), call.text("new_name")); }},
         {"delete_parameter_group", owner + " group_name:text", "", "Takes parameters out of a group.",
          [](const ToolCall& call) { return regroupParameters(call, call.text("group_name"), "None"); }},
         {"recompile", owner, "", "Compiles a material, and fails on errors.", recompileMaterial}}};
}

} // namespace callsheet::demo
