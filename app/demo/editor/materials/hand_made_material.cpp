#include "app/demo/editor/materials/hand_made_material.h"

#include "app/demo/editor/assets/editing_by_hand.h"
#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/materials/evaluation.h"
#include "app/demo/editor/materials/expressions.h"

namespace callsheet::demo {
namespace {

Json stateOfWire(const MaterialGraph& graph, const MaterialWire& wire, QStringList above) {
    const Expression* node = expressionNamed(graph, wire.node);
    if (node == nullptr || above.contains(wire.node))
        return {};
    above += wire.node;
    Json state = {{"kind", kindOf(*node)},
                  {"output", wire.output},
                  {"values", classes::differencesFromDefaults(node->className, node->edits)}};
    for (const char* key : {"materialExpressionEditorX", "materialExpressionEditorY", "declaration"})
        state["values"].erase(key);
    for (const auto& [input, source] : node->inputs)
        state["inputs"][inputNamesOf(*node).value(input).toStdString()] = stateOfWire(graph, source, above);
    if (node->edits.contains("declaration"))
        state["declaration"] = stateOfWire(graph, {textAt(node->edits, "declaration")}, above);
    return state;
}

} // namespace

HandMadeMaterial::HandMadeMaterial(World& world, QString package) : m_world(world), m_package(std::move(package)) {
    if (world.assets.contains(m_package))
        openByHand(world, m_package);
    else
        world.assets[m_package] = {.className = "Material", .dirty = true, .onDisk = false};
}

MaterialGraph& HandMadeMaterial::edit() {
    Asset& material = m_world.assets.at(m_package);
    material.markEdited();
    return material.graph;
}

Expression& HandMadeMaterial::existing(const QString& node) {
    if (Expression* found = expressionNamed(edit(), node))
        return *found;
    throw ToolFailure{m_package + " has no node " + node};
}

MaterialWire HandMadeMaterial::wireOf(const QString& source) {
    return wireFrom(existing(source.section('.', 0, 0)), source.section('.', 1));
}

QString HandMadeMaterial::node(const QString& kind, const Json& values,
                               const std::vector<std::pair<QString, QString>>& inputs) {
    QString name =
        addExpression(edit(), expressionClass + kind, {-300, static_cast<int>(edit().nodes.size()) * 180}).name;
    set(name, values);
    for (const auto& [input, source] : inputs)
        wire(source, name, input);
    return name;
}

QString HandMadeMaterial::namedReroute(const QString& source) {
    const QString declaration = node("NamedRerouteDeclaration", {}, {{"", source}});
    QString usage = node("NamedRerouteUsage");
    // The class declares no such property, so no tool can follow it.
    existing(usage).edits["declaration"] = declaration;
    return usage;
}

HandMadeMaterial& HandMadeMaterial::wire(const QString& source, const QString& node, const QString& input) {
    Expression& target = existing(node);
    if (source.isEmpty())
        target.inputs.erase(inputIndexOf(target, input));
    else
        target.inputs.insert_or_assign(inputIndexOf(target, input), wireOf(source));
    return *this;
}

HandMadeMaterial& HandMadeMaterial::output(const QString& source, const QString& output) {
    if (source.isEmpty())
        edit().outputs.erase(output);
    else
        edit().outputs.insert_or_assign(output, wireOf(source));
    return *this;
}

HandMadeMaterial& HandMadeMaterial::set(const QString& node, const Json& values) {
    setByHand(m_world, node.isEmpty() ? textAt(assetReference(m_package), "refPath") : pathInside(m_package, node),
              values);
    return *this;
}

HandMadeMaterial& HandMadeMaterial::remove(const QString& node) {
    deleteExpression(edit(), existing(node).name);
    return *this;
}

HandMadeMaterial& HandMadeMaterial::layOut() {
    demo::layOut(edit());
    return *this;
}

QStringList HandMadeMaterial::compile() {
    return compileMaterial(m_world, m_package);
}

void HandMadeMaterial::finish() {
    if (const QStringList errors = compile(); !errors.isEmpty())
        throw ToolFailure{errors.join('\n')};
    m_world.save(m_package);
}

Json stateOfMaterial(const World& world, const QString& package) {
    const Asset& material = world.assets.at(package);
    Json state = {{"properties", classes::differencesFromDefaults(material.className, material.edits)},
                  {"outputs", Json::object()}};
    for (const auto& [output, wire] : material.graph.outputs)
        state["outputs"][output.toStdString()] = stateOfWire(material.graph, wire, {});
    return state;
}

} // namespace callsheet::demo
