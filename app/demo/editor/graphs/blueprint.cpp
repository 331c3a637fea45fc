#include "app/demo/editor/graphs/blueprint.h"

#include "app/demo/editor/declarations.h"
#include "app/demo/editor/graphs/component_tree.h"
#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/palette.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

constexpr auto eventGraph = "EventGraph";

Asset& blueprintToEdit(World& world, const QString& package) {
    if (blueprintAt(world, package) == nullptr)
        throw ToolFailure{package + " is no Blueprint."};
    return world.assets.at(package);
}

auto named(const QString& name) {
    return [name](const auto& thing) { return thing.name.compare(name, Qt::CaseInsensitive) == 0; };
}

NodeGraph functionGraph(const QString& name, const QString& title) {
    NodeGraph graph{.name = name};
    graph.add({.kind = "FunctionEntry", .id = '|' + title, .member = name, .outputs = pinsSpelt("then")}, {});
    return graph;
}

} // namespace

BlueprintEditor::BlueprintEditor(World& world, const QString& package)
    : m_world(world), m_package(package), m_asset(blueprintToEdit(world, package)) {}

void BlueprintEditor::start(const QString& parentKey) {
    m_asset.prototype.blueprint = m_package;
    setParent(parentKey);
    const bool isActor = descendsFrom(m_world, m_package, "Actor");
    const bool isChild = !m_asset.parent.isEmpty();
    if (isActor)
        m_asset.logic.graphs.push_back(functionGraph("UserConstructionScript", "ConstructionScript"));
    if (isActor && isChild)
        addParentCall("UserConstructionScript", "K2Node_FunctionEntry_0");
    m_asset.logic.graphs.push_back({.name = eventGraph});
    static const QStringList readyMade{
        "ReceiveBeginPlay", "ReceiveActorBeginOverlap", "ReceiveTick", "PreConstruct", "Construct", "Tick"};
    int y = 0;
    for (const GraphNode& event : overridableEvents(m_world, m_package)) {
        if (!readyMade.contains(event.member))
            continue;
        const QString node = addOnce(eventGraph, event, {0, std::exchange(y, y + 208)});
        if (isChild)
            addParentCall(eventGraph, node);
    }
    for (const Component& component : m_asset.prototype.components)
        m_asset.logic.compiledMembers += component.name;
}

void BlueprintEditor::setParent(const QString& parentKey) {
    if (descendsFrom(m_world, parentKey, m_package))
        throw ToolFailure{"A Blueprint cannot descend from itself."};
    m_asset.markEdited();
    const Asset* parent = blueprintAt(m_world, parentKey);
    m_asset.parent = parent != nullptr ? parentKey : QString();
    m_asset.prototype.className = parent != nullptr ? parent->prototype.className : parentKey;
    ComponentTree(m_world, m_package).inherit();
}

QString BlueprintEditor::parentKey() const {
    return m_asset.parent.isEmpty() ? m_asset.prototype.className : m_asset.parent;
}

const NodeGraph& BlueprintEditor::graph(const QString& name) const {
    if (const NodeGraph* found = m_asset.logic.graph(name))
        return *found;
    throw ToolFailure{QString("Cannot find graph %1 in Blueprint %2").arg(name, m_package.section('/', -1))};
}

NodeGraph& BlueprintEditor::edit(const QString& graphName) {
    const auto index = &graph(graphName) - m_asset.logic.graphs.data();
    m_asset.markEdited();
    return m_asset.logic.graphs[index];
}

void BlueprintEditor::addVariable(const QString& name, const PinType& type, const QString& graphName) {
    const bool local = !graphName.isEmpty();
    if (local && !graph(graphName).isFunction())
        throw ToolFailure{"Local variables can only be added to a function graph."};
    const GraphNode* entry = local ? graph(graphName).first("FunctionEntry") : nullptr;
    const bool clashes = local && (std::ranges::any_of(graph(graphName).locals, named(name)) ||
                                   (entry != nullptr && std::ranges::any_of(entry->outputs, named(name))));
    if (name.isEmpty() || clashes || hasMember(m_world, m_package, name))
        throw ToolFailure{QString("A variable named \"%1\" already exists.").arg(name)};
    m_asset.markEdited();
    (local ? edit(graphName).locals : m_asset.variables).push_back({name, type});
}

void BlueprintEditor::removeVariable(const QString& name, const QString& graphName) {
    const bool local = !graphName.isEmpty();
    if (std::ranges::none_of(local ? graph(graphName).locals : m_asset.variables, named(name)))
        throw ToolFailure{QString("Variable \"%1\" not found.").arg(name)};
    m_asset.markEdited();
    std::erase_if(local ? edit(graphName).locals : m_asset.variables, named(name));
    if (!local)
        m_asset.prototype.edits.erase(keyIn(m_asset.prototype.edits, name));
    for (const NodeGraph& each : m_asset.logic.graphs)
        for (const GraphNode* node : each.inOrder())
            if (node->kind.startsWith("Variable") && node->member.compare(name, Qt::CaseInsensitive) == 0 &&
                node->owner.isEmpty() && node->local == local && (!local || named(graphName)(each)))
                wiring(each.name).removeNode(node->name);
}

const Variable& BlueprintEditor::variable(const QString& name) const {
    const auto found = std::ranges::find_if(m_asset.variables, named(name));
    if (found == m_asset.variables.end())
        throw ToolFailure{QString("Variable \"%1\" not found.").arg(name)};
    return *found;
}

Variable& BlueprintEditor::editVariable(const QString& name) {
    const auto index = &variable(name) - m_asset.variables.data();
    m_asset.markEdited();
    return m_asset.variables[index];
}

QString BlueprintEditor::addFunction(const QString& name) {
    if (const NodeGraph* existing = m_asset.logic.graph(name))
        return existing->name;
    const auto inherited = signatureNamed(m_world, m_asset.parent, name);
    QString given = name;
    for (int number = 0;
         m_asset.logic.compiledMembers.contains(given) || (!inherited && hasMember(m_world, m_package, given));
         ++number)
        given = QString("%1_%2").arg(name).arg(number);
    m_asset.markEdited();
    m_asset.logic.graphs.push_back(functionGraph(given, QString(given).remove(' ')));
    if (inherited && given == name) {
        for (const GraphPin& pin : inherited->inputs)
            addParameter(given, pin.name, pin.type, true);
        for (const GraphPin& pin : inherited->outputs)
            addParameter(given, pin.name, pin.type, false);
    }
    return given;
}

void BlueprintEditor::removeFunction(const QString& name) {
    if (!graph(name).isFunction())
        throw ToolFailure{name + " is not a function graph."};
    m_asset.markEdited();
    std::erase_if(m_asset.logic.graphs, named(name));
}

PinName BlueprintEditor::addParameter(const QString& graphName, const QString& name, const PinType& type,
                                      bool isInput) {
    const GraphNode* entry = graph(graphName).first("FunctionEntry");
    if (entry == nullptr)
        throw ToolFailure{graphName + " is not a function graph."};
    NodeGraph& function = edit(graphName);
    if (!isInput && function.first("FunctionResult") == nullptr) {
        const QString result = function.add(resultNode({}), entry->position + QPoint(256, 0)).name;
        if (entry->outputs[0].links.empty())
            wiring(graphName).connect({entry->name, "then"}, {result, "execute"});
    }
    const GraphNode& holder = isInput ? *entry : *function.first("FunctionResult");
    QString given = name;
    for (int number = 1; std::ranges::any_of(isInput ? holder.outputs : holder.inputs, named(given)); ++number)
        given = name + QString::number(number);
    for (auto& [nodeName, node] : function.nodes)
        if (node.kind == holder.kind)
            (isInput ? node.outputs : node.inputs).push_back(pinOf(given, type));
    return {holder.name, given};
}

void BlueprintEditor::removeParameter(const QString& graphName, const QString& name, bool isInput) {
    for (const GraphNode* node : graph(graphName).inOrder())
        if (node->kind == (isInput ? "FunctionEntry" : "FunctionResult"))
            wiring(graphName).removePin({node->name, name}, !isInput);
}

QString BlueprintEditor::addOnce(const QString& graphName, const GraphNode& node, QPoint position) {
    // A key may have several nodes.
    if (node.isEntry() && node.kind != "InputKey")
        for (const auto& [name, other] : graph(graphName).nodes)
            if (other.kind == node.kind && other.owner == node.owner &&
                other.member.compare(node.member, Qt::CaseInsensitive) == 0)
                return name;
    return edit(graphName).add(node, position).name;
}

QString BlueprintEditor::addEvent(const QString& name, QPoint position) {
    for (const GraphNode& event : overridableEvents(m_world, m_package))
        if (event.member.compare(name, Qt::CaseInsensitive) == 0)
            return addOnce(eventGraph, event, position);
    if (name.isEmpty() ||
        (hasMember(m_world, m_package, name) && graph(eventGraph).first("CustomEvent", name) == nullptr))
        throw ToolFailure{QString("The name \"%1\" is already in use.").arg(name)};
    return addOnce(eventGraph, customEventNode(name), position);
}

QString BlueprintEditor::addComponentEvent(const QString& graphName, const Component& component, const QString& event) {
    if (graph(graphName).isFunction())
        throw ToolFailure{graphName + " is not an event graph."};
    int lowest = 0;
    for (const auto& [name, node] : graph(graphName).nodes)
        lowest = std::max(lowest, node.position.y());
    for (const GraphNode& node : eventsOfComponent(component))
        if (node.member == event)
            return addOnce(graphName, node, {0, lowest + 208});
    throw ToolFailure{QString("Event \"%1\" not found on component %2.").arg(event, component.name)};
}

QString BlueprintEditor::createNode(const QString& graphName, const QString& id, QPoint position,
                                    const QString& declaringClass) {
    const IdFilter wanted = [&](const QString& offered) { return localId(m_world, offered) == id; };
    for (const PaletteEntry& entry : paletteOf(m_world, m_package, graph(graphName), wanted))
        if (!entry.node.kind.isEmpty() && (declaringClass.isEmpty() || declaringClass == entry.declaringClass))
            return addOnce(graphName, entry.node, position);
    const QString custom = localId(m_world, "AddEvent|Custom|");
    if (const GraphNode* event =
            id.startsWith(custom) ? graph(graphName).first("CustomEvent", id.mid(custom.size())) : nullptr)
        return event->name;
    throw ToolFailure{QString("The node could not be created / %1 does not exist").arg(id)};
}

QString BlueprintEditor::addParentCall(const QString& graphName, const QString& entry,
                                       const std::vector<GraphPin>& results) {
    NodeGraph& edited = edit(graphName);
    const GraphNode& head = edited.nodes.at(entry);
    const GraphNode& call = edited.add(parentCallNode(head, results), head.position + QPoint(304, 0));
    for (const GraphPin& pin : call.inputs)
        wiring(graphName).connect({entry, pin.name == "execute" ? "then" : pin.name}, {call.name, pin.name});
    return call.name;
}

} // namespace callsheet::demo
