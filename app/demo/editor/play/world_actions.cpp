#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/play/node_call.h"
#include "app/demo/editor/properties.h"
#include "app/demo/editor/shapes.h"

namespace callsheet::demo {
namespace {

/// For a node that works on an actor or one of its components. It answers true, if it answers a Boolean.
NodeAction onTarget(void (*act)(NodeCall&, const Object&)) {
    return [act](NodeCall& call) {
        const Object target = call.target();
        if (target.actor == nullptr)
            return;
        if (!call.results.empty() && call.results.back().is_boolean())
            call.results.back() = true;
        act(call, target);
    };
}

Transform placeInWorld(const Object& object) {
    return object.isActor() ? object.actor->transform : object.actor->worldTransformOf(*object.component);
}

/// What the object's relative transform is relative to.
Transform originOfObject(const Object& object) {
    const Component* parent = object.isActor() ? nullptr : object.actor->parentOf(*object.component);
    return parent != nullptr ? object.actor->worldTransformOf(*parent) : Transform();
}

void placeObject(NodeCall& call, const Object& object, const Transform& placed) {
    if (object.isActor() || object.isRoot()) {
        call.game.move(*object.actor, placed);
        return;
    }
    const Transform local = originOfObject(object).toLocal(placed);
    object.edits->update({{"relativeLocation", toJson(local.location)},
                          {"relativeRotation", toJson(local.rotation)},
                          {"relativeScale3D", toJson(local.scale)}});
    call.game.updateOverlaps(*object.actor);
}

void readPlace(NodeCall& call, const Object& object) {
    const Transform place = placeInWorld(object);
    const std::string& part = call.step.detail;
    const Vector axis{part == "forward" ? 1.0 : 0, part == "right" ? 1.0 : 0, part == "up" ? 1.0 : 0};
    if (part == "location" || part == "scale")
        call.results[0] = toJson(part == "location" ? place.location : place.scale);
    else if (part == "rotation")
        call.results[0] = toJson(place.rotation);
    else
        call.results[0] = part == "transform" ? transformValue(call.world, place) : toJson(place.rotation * axis);
}

Transform withPart(Transform transform, const std::string& part, const Json& value) {
    if (part == "transform")
        return transformFrom(value);
    if (part == "rotation" || part == "relativeRotation")
        transform.rotation = rotatorFrom(value);
    else
        (part == "location" || part == "relativeLocation" ? transform.location : transform.scale) = vectorFrom(value);
    return transform;
}

/// Moves or turns the object by an amount that is given along these axes.
void shift(NodeCall& call, const Object& object, const Rotation& axes) {
    Transform place = placeInWorld(object);
    if (call.step.detail == "location")
        place.location = place.location + axes * call.vector(0);
    else
        place.rotation = axes * Rotation(rotatorFrom(call.in[0])) * axes.inverse() * place.rotation;
    placeObject(call, object, place);
}

void writeValue(NodeCall& call, const Object& object) {
    const std::string& key = call.step.detail;
    if (key.starts_with("relative") && object.isRoot()) {
        call.game.move(*object.actor, withPart(object.actor->transform, key, call.in[0]));
        return;
    }
    (*object.edits)[key] = call.in[0];
    call.game.updateOverlaps(*object.actor);
}

void writeBodySetting(NodeCall& call, const Object& object) {
    Json body = object.component->property("bodyInstance");
    body[call.step.detail] = call.in[0];
    (*object.edits)["bodyInstance"] = body;
    call.game.updateOverlaps(*object.actor);
}

void setMaterial(NodeCall& call, const Object& object) {
    constexpr qint64 mostSlots = 64;
    Json::array_t materials = listOf(member(*object.edits, "overrideMaterials"));
    if (call.whole(0) < 0 || call.whole(0) >= mostSlots)
        return;
    materials.resize(std::max<size_t>(materials.size(), call.whole(0) + 1), "None");
    materials[call.whole(0)] = call.in[1];
    (*object.edits)["overrideMaterials"] = materials;
}

void destroyComponent(NodeCall& call, const Object& object) {
    if (object.component == nullptr || object.isRoot())
        return;
    auto& components = object.actor->components;
    components.erase(components.begin() + (object.component - components.data()));
    call.game.updateOverlaps(*object.actor);
}

QString classGivenTo(const NodeCall& call) {
    return classKeyAt(call.world, textAt(call.in[0], "refPath"));
}

Json actorsThat(const NodeCall& call, const std::function<bool(const Actor&)>& match) {
    Json found = Json::array();
    for (const Actor* actor : call.world.visibleActors())
        if (match(*actor) && call.game.living(actor->name) != nullptr)
            found.push_back(call.game.referenceFor(actor));
    return found;
}

Json actorsOfClass(const NodeCall& call) {
    const QString key = classGivenTo(call);
    return actorsThat(
        call, [&](const Actor& actor) { return !key.isEmpty() && descendsFrom(call.world, classKeyOf(actor), key); });
}

void componentOfClass(NodeCall& call, const Object& object) {
    for (const Component& component : object.actor->components)
        if (call.results[0] == "None" && descendsFrom(call.world, component.className, classGivenTo(call)))
            call.results[0] = referenceTo(componentPath(call.world, *object.actor, component));
}

Json spawnedActor(NodeCall& call) {
    const QString key = classGivenTo(call);
    if (key.isEmpty())
        return "None";
    Actor& actor = call.game.spawn(key, transformFrom(call.in[1]));
    actor.edits["owner"] = call.in[4];
    return call.game.referenceFor(&actor);
}

double appliedDamage(NodeCall& call) {
    Actor* victim = call.actor(0);
    if (victim == nullptr || call.number(1) == 0 || member(victim->edits, "bCanBeDamaged") == false)
        return 0;
    call.game.scripts.call(*victim, "ReceiveAnyDamage", {call.in[1], "None", call.in[2], call.in[3]});
    return call.number(1);
}

void traceLine(NodeCall& call) {
    const Vector way = call.vector(1) - call.vector(0);
    const auto distance = trace(call.world, call.vector(0), call.vector(1));
    const double part = distance && way.length() > 0 ? *distance / way.length() : 0;
    const Json point = toJson(distance ? call.vector(0) + way * part : Vector());
    call.results[0] = {{"bblockinghit", distance.has_value()},
                       {"distance", distance.value_or(0)},
                       {"location", point},
                       {"impactpoint", point},
                       {"tracestart", call.in[0]},
                       {"traceend", call.in[1]}};
    call.results[1] = distance.has_value();
}

void setLifeSpan(NodeCall& call, const Object& object) {
    call.game.waits.cancel(object.actor->name, ":life");
    if (call.number(0) > 0)
        call.game.waits.add(
            {object.actor->name, ":life", 0, [&game = call.game](Actor& actor) { game.destroy(actor); }},
            call.number(0));
}

Json firstPlayers(const NodeCall& call, const Actor* actor) {
    const bool fits = actor != nullptr && descendsFrom(call.world, actor->className, call.step.results[0]->type.name);
    return call.game.referenceFor(fits && call.whole(0) == 0 ? actor : nullptr);
}

NodeActions placingActions() {
    return {
        {"world", onTarget(readPlace)},
        {"setWorld", onTarget([](NodeCall& call, const Object& object) {
             placeObject(call, object, withPart(placeInWorld(object), call.step.detail, call.in[0]));
         })},
        {"Teleport", onTarget([](NodeCall& call, const Object& object) {
             placeObject(call, object, {call.vector(0), rotatorFrom(call.in[1]), object.actor->transform.scale});
         })},
        {"addWorld", onTarget([](NodeCall& call, const Object& object) { shift(call, object, {}); })},
        {"addLocal",
         onTarget([](NodeCall& call, const Object& object) { shift(call, object, placeInWorld(object).rotation); })},
        {"addRelative",
         onTarget([](NodeCall& call, const Object& object) { shift(call, object, originOfObject(object).rotation); })},
        {"GetControlRotation", onTarget([](NodeCall& call, const Object& object) {
             call.results[0] = toJson(object.actor->transform.rotation);
         })},
        {"GetDistanceTo", onTarget([](NodeCall& call, const Object& object) {
             if (const Actor* other = call.actor(0))
                 call.results[0] = (other->transform.location - object.actor->transform.location).length();
         })},
        {"AddMovementInput", onTarget([](NodeCall& call, const Object& object) {
             constexpr double walkingSpeed = 600;
             Transform place = object.actor->transform;
             place.location = place.location + call.vector(0) * (call.number(1) * walkingSpeed * Waits::tickSeconds);
             placeObject(call, object, place);
         })},
        {"IsOverlappingActor", onTarget([](NodeCall& call, const Object& object) {
             const Actor* other = call.actor(0);
             const OverlapSide side{object.actor->name, object.isActor() ? QString() : object.component->name};
             call.results[0] = other != nullptr && call.game.overlaps.touch(side, other->name);
         })},
        {"LineTraceByChannel", traceLine}};
}

NodeActions objectActions() {
    return {{"write", onTarget(writeValue)},
            {"read", onTarget([](NodeCall& call, const Object& object) {
                 const std::string& key = call.step.detail;
                 const auto value = readProperty(call.world, object, QString::fromStdString(key));
                 call.results[0] = value.value_or(object.edits->value(key, call.step.zeroResults[0]));
             })},
            {"body", onTarget(writeBodySetting)},
            {"ToggleVisibility", onTarget([](NodeCall&, const Object& object) {
                 (*object.edits)["bVisible"] = object.component->property("bVisible") != true;
             })},
            {"SetMaterial", onTarget(setMaterial)},
            {"DestroyComponent", onTarget(destroyComponent)},
            {"GetComponentbyClass", onTarget(componentOfClass)},
            {"GetOwner", onTarget([](NodeCall& call, const Object& object) {
                 call.results[0] = call.game.referenceFor(object.actor);
             })},
            {"ActorHasTag", onTarget([](NodeCall& call, const Object& object) {
                 call.results[0] = object.actor->tags().contains(call.text(0), Qt::CaseInsensitive);
             })},
            {"DestroyActor", onTarget([](NodeCall& call, const Object& object) { call.game.destroy(*object.actor); })},
            {"SetLifeSpan", onTarget(setLifeSpan)},
            {"SetActorTickEnabled", onTarget([](NodeCall& call, const Object& object) {
                 call.game.scripts.of(*object.actor).ticks = call.flag(0);
             })},
            {"EnableInput", onTarget([](NodeCall& call, const Object& object) {
                 if (call.actor(0) != nullptr)
                     call.game.scripts.of(*object.actor).takesInput = true;
             })},
            {"DisableInput", onTarget([](NodeCall& call, const Object& object) {
                 call.game.scripts.of(*object.actor).takesInput = false;
             })},
            {"IsPlayerControlled", onTarget([](NodeCall& call, const Object& object) {
                 call.results[0] = object.actor == call.game.pawn();
             })}};
}

} // namespace

NodeActions worldActions() {
    NodeActions actions{
        {"GetGameTimeinSeconds", giving([](NodeCall& call) { return call.game.waits.now(); })},
        {"GetWorldDeltaSeconds", giving([](NodeCall&) { return static_cast<float>(Waits::tickSeconds); })},
        {"GetPlayerPawn", giving([](NodeCall& call) { return firstPlayers(call, call.game.pawn()); })},
        {"GetPlayerCharacter", giving([](NodeCall& call) { return firstPlayers(call, call.game.pawn()); })},
        {"GetPlayerController", giving([](NodeCall& call) { return firstPlayers(call, call.game.controller()); })},
        {"IsInputKeyDown", giving([](NodeCall& call) { return call.game.isHeld(call.text(0)); })},
        {"GetAllActorsOfClass", giving(actorsOfClass)},
        {"GetActorOfClass", giving([](NodeCall& call) {
             const Json all = actorsOfClass(call);
             return all.empty() ? Json("None") : all[0];
         })},
        {"GetAllActorswithTag", giving([](NodeCall& call) {
             return actorsThat(
                 call, [&](const Actor& actor) { return actor.tags().contains(call.text(0), Qt::CaseInsensitive); });
         })},
        {"SpawnActorfromClass", giving(spawnedActor)},
        {"ApplyDamage", giving(appliedDamage)},
        {"newObject", giving([](NodeCall& call) {
             return referenceTo("/Engine/Transient." + call.step.results[0]->type.name.section('/', -1) + "_0");
         })},
        // Sound, physics and material parameters are not simulated.
        {"unseen", [](NodeCall&) {}},
        // What would reach beyond the game is only logged.
        {"outside", [](NodeCall& call) { call.world.log += "LogSimulator: Not carried out: " + call.step.node->id; }}};
    actions.merge(placingActions());
    actions.merge(objectActions());
    return actions;
}

} // namespace callsheet::demo
