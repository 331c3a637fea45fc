#include "app/demo/editor/graphs/members.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {
namespace {

/// Fresh, unwired copies of the pins that carry values.
std::vector<GraphPin> dataPinsOf(const std::vector<GraphPin>& pins) {
    std::vector<GraphPin> data;
    for (const GraphPin& pin : pins)
        if (pin.type.kind != PinType::Kind::Exec && pin.type.kind != PinType::Kind::Delegate)
            data.push_back(pinOf(pin.name, pin.type));
    return data;
}

std::vector<GraphPin> pinsAfter(const QString& leading, const std::vector<GraphPin>& rest) {
    std::vector<GraphPin> pins = pinsSpelt(leading);
    pins.insert(pins.end(), rest.begin(), rest.end());
    return pins;
}

GraphNode eventNode(const QString& kind, const QString& id, const QString& name, const std::vector<GraphPin>& pins) {
    return {.kind = kind, .id = id, .member = name, .outputs = pinsAfter("OutputDelegate:delegate; then", pins)};
}

} // namespace

std::vector<Signature> signaturesOf(const Asset& blueprint) {
    std::vector<Signature> signatures;
    for (const NodeGraph& graph : blueprint.logic.graphs) {
        const GraphNode* entry = graph.first("FunctionEntry");
        const GraphNode* result = graph.first("FunctionResult");
        if (entry != nullptr && graph.name != "UserConstructionScript")
            signatures.push_back({graph.name, dataPinsOf(entry->outputs),
                                  result != nullptr ? dataPinsOf(result->inputs) : std::vector<GraphPin>()});
        const QString prefix = "K2Node_CustomEvent_";
        for (auto at = graph.nodes.lower_bound(prefix); at != graph.nodes.end() && at->first.startsWith(prefix); ++at)
            signatures.push_back({at->second.member, dataPinsOf(at->second.outputs), {}, true});
    }
    for (Signature& signature : signatures)
        signature.compiled = blueprint.logic.compiledMembers.contains(signature.name);
    return signatures;
}

std::optional<Signature> signatureNamed(const World& world, const QString& package, const QString& name) {
    for (const QString& above : lineageOf(world, package))
        for (const Signature& signature : signaturesOf(world.assets.at(above)))
            if (signature.name.compare(name, Qt::CaseInsensitive) == 0)
                return signature;
    return std::nullopt;
}

QString variableNameOf(const Component& component) {
    if (component.native)
        return component.variable.left(1).toUpper() + component.variable.mid(1);
    return component.variable.isEmpty() && component.className == "BillboardComponent" ? QString() : component.name;
}

std::vector<Variable> variablesAndComponentsOf(const Asset& blueprint) {
    std::vector<Variable> variables = blueprint.variables;
    std::ranges::copy(blueprint.widgets.variables, std::back_inserter(variables));
    for (const Component& component : blueprint.prototype.components) {
        const QString name = variableNameOf(component);
        if (!name.isEmpty() && component.inheritedFrom.isEmpty())
            variables.push_back({.name = name,
                                 .type = {PinType::Kind::Object, component.className},
                                 .compiled = component.native || blueprint.logic.compiledMembers.contains(name),
                                 .category = component.native ? blueprint.prototype.className : "Default"});
    }
    return variables;
}

bool hasVariable(const World& world, const QString& package, const QString& name) {
    for (const QString& above : lineageOf(world, package))
        for (const Variable& variable : variablesAndComponentsOf(world.assets.at(above)))
            if (variable.name.compare(name, Qt::CaseInsensitive) == 0)
                return true;
    return false;
}

bool hasMember(const World& world, const QString& package, const QString& name) {
    return hasVariable(world, package, name) || signatureNamed(world, package, name).has_value();
}

std::vector<GraphNode> overridableEvents(const World& world, const QString& package) {
    std::vector<GraphNode> events;
    for (const auto& [className, rows] : fieldsOf(paletteData()["events"]))
        if (descendsFrom(world, package, QString::fromStdString(className)))
            for (const Json& row : rows)
                events.push_back(
                    eventNode("Event", "AddEvent|" + textOf(row[1]), textOf(row[0]), pinsSpelt(textOf(row[2]))));
    for (const QString& above : lineageOf(world, package).mid(1))
        for (const Signature& signature : signaturesOf(world.assets.at(above)))
            if (signature.compiled && signature.outputs.empty())
                events.push_back(eventNode("Event", "AddEvent|Event" + spacedName(signature.name).remove(' '),
                                           signature.name, signature.inputs));
    return events;
}

std::vector<GraphNode> eventsOfComponent(const Component& component) {
    std::vector<GraphNode> events;
    const QString variable = variableNameOf(component);
    for (const auto& [className, rows] : fieldsOf(paletteData()["componentEvents"]))
        if (classes::isA(component.className, QString::fromStdString(className)))
            for (const Json& row : rows) {
                events.push_back(eventNode("ComponentBoundEvent", "AddEvent|" + textOf(row[0]) + '(' + variable + ')',
                                           textOf(row[0]), pinsSpelt(textOf(row[1]))));
                events.back().owner = variable;
            }
    return events;
}

GraphNode customEventNode(const QString& name) {
    return eventNode("CustomEvent", "AddEvent|Custom|" + name, name, {});
}

GraphNode callNode(const Signature& signature, const QString& owner) {
    return {.kind = "CallFunction",
            .action = "call",
            .member = signature.name,
            .owner = owner,
            .inputs = pinsAfter("execute; self:@" + (owner.isEmpty() ? "self" : owner), signature.inputs),
            .outputs = pinsAfter("then", signature.outputs)};
}

GraphNode parentCallNode(const GraphNode& entry, const std::vector<GraphPin>& results) {
    const QString title = entry.id.section('|', -1);
    return {.kind = "CallParentFunction",
            .id = "|Parent:" + (entry.kind == "Event" ? title.mid(5) : title),
            .action = "callParent",
            .member = entry.member,
            .inputs = pinsAfter("execute", dataPinsOf(entry.outputs)),
            .outputs = pinsAfter("then", results)};
}

GraphNode resultNode(const std::vector<GraphPin>& results) {
    return {.kind = "FunctionResult",
            .id = "|ReturnNode",
            .action = "return",
            .inputs = pinsAfter("execute", dataPinsOf(results))};
}

Json inheritedEdits(const World& world, const QString& package, const QString& component) {
    Json edits = Json::object();
    for (const QString& above : lineageOf(world, package).mid(1)) {
        const Actor& prototype = world.assets.at(above).prototype;
        const auto found = std::ranges::find(prototype.components, component, &Component::name);
        if (!component.isEmpty() && found == prototype.components.end())
            continue;
        const Json& own = component.isEmpty() ? prototype.edits : found->edits;
        for (const auto& [key, value] : fieldsOf(own))
            edits.emplace(key, value);
    }
    return edits;
}

Actor instanceOf(const World& world, const QString& package) {
    const auto inherit = [&](Json& edits, const QString& component) {
        Json all = inheritedEdits(world, package, component);
        all.update(edits);
        edits = std::move(all);
    };
    Actor actor = world.assets.at(package).prototype;
    inherit(actor.edits, {});
    for (Component& component : actor.components) {
        inherit(component.edits, component.name);
        component.fromBlueprint = true;
    }
    return actor;
}

} // namespace callsheet::demo
