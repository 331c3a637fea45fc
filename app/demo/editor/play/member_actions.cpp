#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/play/node_call.h"
#include "app/demo/editor/properties.h"

namespace callsheet::demo {
namespace {

void callFunction(NodeCall& call, const QString& below) {
    Actor* actor = call.target().actor;
    const Json returned =
        actor != nullptr ? call.game.scripts.call(*actor, call.step.node->member, call.in, below) : Json();
    for (size_t index = 0; index < call.results.size(); ++index) {
        const Json& value = member(returned, call.step.results[index]->name.toStdString());
        call.results[index] = value.is_null() ? call.step.zeroResults[index] : value;
    }
}

void returnFromFunction(NodeCall& call) {
    for (size_t index = 0; index < call.in.size(); ++index)
        call.run.frame.returned[call.step.arguments[index].pin->name.toStdString()] = call.in[index];
    call.run.dropPending();
}

void castObject(NodeCall& call) {
    const auto object = call.game.objectFor(call.in[0]);
    QString key;
    if (object && object->actor != nullptr)
        key = object->isActor() ? classKeyOf(*object->actor) : object->className;
    else if (const auto asset = object ? objectAt(call.world, object->path) : std::nullopt)
        key = asset->className;
    const bool fits = !key.isEmpty() && descendsFrom(call.world, key, call.step.node->owner);
    call.results[0] = fits ? call.in[0] : Json("None");
    call.leaveBy(fits ? 0 : 1);
}

} // namespace

Json readVariable(const NodeCall& call) {
    const GraphNode& node = *call.step.node;
    if (node.local)
        return member(call.run.frame.locals, node.member.toStdString());
    const Object holder = call.target();
    if (holder.edits == nullptr)
        return call.step.zeroResults[0];
    if (const auto found = holder.edits->find(call.step.key); found != holder.edits->end() && !holder.isRoot())
        return *found;
    for (const Component& component : holder.actor->components)
        if (holder.isActor() && variableNameOf(component) == node.member)
            return referenceTo(componentPath(call.world, *holder.actor, component));
    return readProperty(call.world, holder, node.member).value_or(call.step.zeroResults[0]);
}

void writeVariable(const NodeCall& call, Json value) {
    if (call.step.node->local)
        call.run.frame.locals[call.step.node->member.toStdString()] = std::move(value);
    else if (Json* edits = call.target().edits)
        (*edits)[call.step.key] = std::move(value);
}

NodeActions memberActions() {
    return {{"get", giving(readVariable)},
            {"set", [](NodeCall& call) { writeVariable(call, std::move(call.in[0])); }},
            {"self", giving([](NodeCall& call) { return call.game.referenceFor(&call.run.self); })},
            {"call", [](NodeCall& call) { callFunction(call, {}); }},
            {"callParent", [](NodeCall& call) { callFunction(call, call.step.package); }},
            {"return", returnFromFunction},
            {"cast", castObject},
            {"IsValid", giving([](NodeCall& call) { return call.game.objectFor(call.in[0]).has_value(); })},
            {"branchOnValidity", [](NodeCall& call) { call.leaveBy(call.game.objectFor(call.in[0]) ? 0 : 1); }}};
}

} // namespace callsheet::demo
