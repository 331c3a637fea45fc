#include "app/demo/editor/graphs/by_hand.h"

#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/declarations.h"
#include "app/demo/editor/graphs/compiling.h"
#include "app/demo/editor/graphs/component_tree.h"
#include "app/demo/editor/graphs/palette.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

BlueprintEditor openedByHand(World& world, const QString& package, const QString& parentKey) {
    if (world.assets.contains(package)) {
        world.beginTransaction();
        world.undoStack.back().assets[package] = world.assets[package];
    } else {
        const bool isWidget = descendsFrom(world, parentKey, "UserWidget");
        world.assets[package] = {
            .className = isWidget ? "WidgetBlueprint" : "Blueprint", .dirty = true, .onDisk = false};
        BlueprintEditor(world, package).start(parentKey);
    }
    return {world, package};
}

Json stateOfVariables(const std::vector<Variable>& variables) {
    Json state = Json::object();
    for (const Variable& variable : variables)
        state[variable.name.toStdString()] = {
            {"type", variable.type.spelling()}, {"editable", variable.editable}, {"category", variable.category}};
    return state;
}

Json stateOfPins(const std::vector<GraphPin>& pins) {
    Json state = Json::array();
    for (const GraphPin& pin : pins) {
        QStringList links;
        for (const PinName& remote : pin.links)
            links += remote.node + '.' + remote.pin;
        links.sort();
        state.push_back({{"name", pin.name}, {"type", pin.type.spelling()}, {"value", pin.value}, {"links", links}});
    }
    return state;
}

void addPlayer(World& world) {
    world.playerPawn = "/Game/Blueprints/BP_Player";
    HandMade player(world, world.playerPawn, "Character");
    player.variable("Health", "float", 50.0, true).function("Heal", "Amount:float");
    const QString health = player.node("Variables|Default|GetHealth");
    const QString sum =
        player.node("Utilities|Operators|Add", {{"A", '<' + health}, {"B", "<K2Node_FunctionEntry_0.Amount"}});
    const QString capped = player.node("Math|Float|Clamp(Float)", {{"Value", '<' + sum}, {"Max", "100"}});
    player.wire("K2Node_FunctionEntry_0", player.node("Variables|Default|SetHealth", {{"Health", '<' + capped}}))
        .finish();
}

void addDoor(World& world) {
    constexpr auto package = "/Game/Blueprints/BP_Door";
    HandMade door(world, package);
    door.component("Hinge", "SceneComponent", {{"relativeLocation", toJson(Vector{-60, 0, 0})}})
        .component(
            "Leaf", "StaticMeshComponent",
            {{"staticMesh", assetReference("/Game/Props/SM_Door")}, {"relativeLocation", toJson(Vector{60, 0, 0})}},
            "Hinge")
        .component("Trigger", "BoxComponent",
                   {{"boxExtent", toJson(Vector{100, 150, 100})}, {"relativeLocation", toJson(Vector{0, 0, 100})}})
        .variable("bOpen", "bool")
        .variable("OpenAngle", "float", 90.0, true);
    const QString entered = door.componentEvent("Trigger", "OnComponentBeginOverlap");
    const QString cast = door.node("Utilities|Casting|CastToCharacter", {{"Object", '<' + entered + ".OtherActor"}});
    const QString isOpen = door.node("Variables|Default|GetOpen");
    const QString branch = door.node("Utilities|FlowControl|Branch", {{"Condition", '<' + isOpen}});
    const QString opens = door.node("Variables|Default|SetOpen", {{"bOpen", "true"}});
    const QString angle = door.node("Variables|Default|GetOpenAngle");
    const QString rotation = door.node("Math|Rotator|MakeRotator", {{"Yaw", '<' + angle}});
    const QString hinge = door.node("Variables|Default|GetHinge");
    const QString turns =
        door.node("Transformation|SetRelativeRotation", {{"self", '<' + hinge}, {"NewRotation", '<' + rotation}});
    door.chain({entered, cast, branch}).chain({branch + ".else", opens, turns}).finish();
    addActor(world, package, "Cellar Door", {{-2200, 1000, 0}});
}

} // namespace

HandMade::HandMade(World& world, const QString& package, const QString& parentKey)
    : editor(openedByHand(world, package, parentKey)), m_world(world) {}

HandMade& HandMade::variable(const QString& name, const QString& type, const Json& value, bool editable) {
    editor.addVariable(name, PinType::spelt(type));
    editor.editVariable(name).compiled = true;
    editor.editVariable(name).editable = editable;
    if (!value.is_null())
        m_world.assets[editor.package()].prototype.edits[propertyNameOf(name).toStdString()] = value;
    return *this;
}

HandMade& HandMade::component(const QString& name, const QString& className, const Json& values,
                              const QString& parent) {
    ComponentTree(m_world, editor.package()).add(name, className, parent).edits = values;
    m_world.assets[editor.package()].logic.compiledMembers += name;
    return *this;
}

HandMade& HandMade::function(const QString& name, const QString& inputs, const QString& outputs) {
    m_graph = editor.addFunction(name);
    for (const GraphPin& pin : pinsSpelt(inputs))
        editor.addParameter(m_graph, pin.name, pin.type, true);
    for (const GraphPin& pin : pinsSpelt(outputs))
        editor.addParameter(m_graph, pin.name, pin.type, false);
    m_world.assets[editor.package()].logic.compiledMembers += m_graph;
    return *this;
}

HandMade& HandMade::local(const QString& name, const QString& type) {
    editor.addVariable(name, PinType::spelt(type), m_graph);
    return *this;
}

HandMade& HandMade::in(const QString& graph) {
    m_graph = editor.graph(graph).name;
    return *this;
}

QPoint HandMade::nextPosition() const {
    const int made = editor.graph(m_graph).nextSerial;
    return {made % 8 * 304, 624 + (made / 8 * 256)};
}

QString HandMade::event(const QString& name) {
    in("EventGraph");
    QString node = editor.addEvent(name, nextPosition());
    if (node.contains("CustomEvent"))
        m_world.assets[editor.package()].logic.compiledMembers += name;
    return node;
}

QString HandMade::componentEvent(const QString& component, const QString& event) {
    for (const Component& each : editor.asset().prototype.components)
        if (each.name == component)
            return in("EventGraph").editor.addComponentEvent(m_graph, each, event);
    throw ToolFailure{"There is no component named " + component};
}

QString HandMade::node(const QString& id, const std::vector<std::pair<QString, QString>>& inputs) {
    // Pasting puts into a function what its menu does not offer.
    const GraphNode* pasted = engineNode(id);
    const QPoint position = nextPosition();
    QString name = pasted != nullptr && isLatent(*pasted) ? editor.edit(m_graph).add(*pasted, position).name
                                                          : editor.createNode(m_graph, localId(m_world, id), position);
    for (const auto& [pin, source] : inputs)
        if (source.startsWith('<'))
            wire(source.mid(1), name + '.' + pin);
    for (const auto& [pin, value] : inputs)
        if (!value.startsWith('<'))
            set(name + '.' + pin, value);
    return name;
}

PinName HandMade::pinNamed(const QString& spelling, bool isInput) const {
    const QString name = spelling.section('.', 0, 0);
    const auto& nodes = editor.graph(m_graph).nodes;
    if (spelling.contains('.') || !nodes.contains(name))
        return {name, spelling.section('.', 1)};
    const auto& pins = isInput ? nodes.at(name).inputs : nodes.at(name).outputs;
    const auto exec = std::ranges::find(pins, PinType(), &GraphPin::type);
    return {name, pins.empty() ? QString() : (exec == pins.end() ? pins.front() : *exec).name};
}

HandMade& HandMade::wire(const QString& output, const QString& input) {
    editor.wiring(m_graph).connect(pinNamed(output, false), pinNamed(input, true));
    return *this;
}

HandMade& HandMade::chain(const QStringList& pins) {
    for (qsizetype index = 1; index < pins.size(); ++index)
        wire(pins[index - 1], pins[index].section('.', 0, index + 1 < pins.size() ? 0 : -1));
    return *this;
}

HandMade& HandMade::cut(const QString& output, const QString& input) {
    editor.wiring(m_graph).disconnect(pinNamed(output, false), pinNamed(input, true));
    return *this;
}

HandMade& HandMade::set(const QString& input, const QString& value) {
    editor.wiring(m_graph).setValue(pinNamed(input, true), value);
    return *this;
}

HandMade& HandMade::remove(const QString& node) {
    editor.wiring(m_graph).removeNode(node);
    return *this;
}

QStringList HandMade::compile() {
    return compileBlueprint(m_world, editor.package());
}

void HandMade::finish() {
    if (const QStringList errors = compile(); !errors.isEmpty())
        throw ToolFailure{errors.join('\n')};
    m_world.save(editor.package());
}

Json stateOfBlueprint(const World& world, const QString& package) {
    const Asset& blueprint = world.assets.at(package);
    const Actor& prototype = blueprint.prototype;
    Json state = {{"parent", blueprint.parent.isEmpty() ? prototype.className : blueprint.parent},
                  {"defaults", prototype.edits},
                  {"variables", stateOfVariables(blueprint.variables)}};
    for (const Component& component : prototype.components) {
        const Component* parent = prototype.parentOf(component);
        state["components"][component.name.toStdString()] = {{"class", component.className},
                                                             {"parent", parent != nullptr ? parent->name : QString()},
                                                             {"values", component.edits}};
    }
    for (const NodeGraph& graph : blueprint.logic.graphs) {
        Json& entry = state["graphs"][graph.name.toStdString()];
        entry = {{"locals", stateOfVariables(graph.locals)}, {"nodes", Json::object()}};
        for (const auto& [name, node] : graph.nodes)
            entry["nodes"][name.toStdString()] = {{"id", reportedIdOf(node)},
                                                  {"x", node.position.x()},
                                                  {"y", node.position.y()},
                                                  {"inputs", stateOfPins(node.inputs)},
                                                  {"outputs", stateOfPins(node.outputs)}};
    }
    return state;
}

void restartEditor(World& world) {
    std::erase_if(world.assets, [&](const auto& asset) { return !asset.second.onDisk && asset.first != world.level; });
    for (auto& [package, asset] : world.assets)
        if (const auto saved = asset.dirty ? asset.lastSaved : nullptr)
            asset = *saved;
    dropBrokenReferences(world);
    world.blockedNames.clear();
    world.openAssets.clear();
    world.load(world.level);
    world.openProject(world.projectFile);
}

void addSampleBlueprints(World& world) {
    world.assets["/Game/Input/IA_Interact"] = {.className = "InputAction"};
    addPlayer(world);
    addDoor(world);
    markLevelSaved(world);
}

} // namespace callsheet::demo
