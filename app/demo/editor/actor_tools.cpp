#include "app/demo/editor/classes.h"
#include "app/demo/editor/declarations.h"
#include "app/demo/editor/properties.h"
#include "app/demo/editor/shapes.h"
#include "app/demo/editor/simulated_tool.h"

#include "app/demo/editor/graphs/component_tree.h"
#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/types.h"
#include <QtMath>

namespace callsheet::demo {
namespace {

void placeActor(const ToolCall& call, const Transform& origin, const Transform& local) {
    if (!call.world.endings.moveIsIgnored)
        call.world.move(call.actor(), origin.toWorld(local));
}

/// A part of the transform that is left out is reset to the identity.
Json replaceTransform(const ToolCall& call) {
    const Transform origin = call.world.originOf(call.actor());
    placeActor(call, call.flag("worldspace", true) ? Transform() : origin, call.transform("xform"));
    return true;
}

Json updateTransform(const ToolCall& call) {
    const Transform origin = call.flag("bWorldSpace", true) ? Transform() : call.world.originOf(call.actor());
    Transform local = origin.toLocal(call.actor().transform);
    if (call.has("translation"))
        local.location = vectorFrom(call.value("translation"));
    if (call.has("rotation"))
        local.rotation = rotatorFrom(call.value("rotation"));
    if (call.has("scale"))
        local.scale = vectorFrom(call.value("scale"));
    placeActor(call, origin, local);
    return {};
}

Json lookAt(const ToolCall& call) {
    Transform turned = call.actor().transform;
    const Vector way = vectorFrom(call.value("target")) - turned.location;
    turned.rotation = Rotator{qRadiansToDegrees(std::atan2(way.z, std::hypot(way.x, way.y))),
                              qRadiansToDegrees(std::atan2(way.y, way.x)), 0};
    call.world.move(call.actor(), turned);
    return {};
}

Json setTagged(const ToolCall& call, bool tagged) {
    Actor& actor = call.actor();
    call.world.modify(actor, Edit::Outliner);
    QStringList tags = actor.tags();
    tags.removeAll(call.text("tag"));
    actor.edits["tags"] = tagged ? tags << call.text("tag") : tags;
    return {};
}

bool isBlueprintsOwn(const Actor* actor) {
    return actor != nullptr && actor->name.isEmpty() && !actor->blueprint.isEmpty();
}

/// For a component that a Blueprint inherits, this is the parent's template.
Json componentReference(World& world, const Actor& actor, const Component& component) {
    const Asset* ancestor = isBlueprintsOwn(&actor) ? blueprintAt(world, component.inheritedFrom) : nullptr;
    return referenceTo(componentPath(world, ancestor != nullptr ? ancestor->prototype : actor, component));
}

Json componentsOf(const ToolCall& call) {
    const Actor& actor = call.actor();
    const QString className = call.has("component_type") ? call.className("component_type") : "ActorComponent";
    Json list = Json::array();
    for (const Component& component : actor.components)
        if (classes::isA(component.className, className) &&
            (!isBlueprintsOwn(&actor) || !variableNameOf(component).isEmpty() || component.native))
            list.push_back(componentReference(call.world, actor, component));
    return list;
}

Json rootOf(const ToolCall& call) {
    const Actor& actor = call.actor();
    return actor.components.empty() ? Json() : componentReference(call.world, actor, actor.components[0]);
}

/// A root component hangs from the root of the actor that its own actor is attached to.
Json parentComponentOf(const ToolCall& call) {
    const Object child = call.object("component", "SceneComponent");
    if (const Component* parent = child.actor->parentOf(*child.component))
        return componentReference(call.world, *child.actor, *parent);
    const Actor* carrier = call.world.actors.named(child.actor->parent);
    if (carrier == nullptr || carrier->components.empty())
        return {};
    return referenceTo(componentPath(call.world, *carrier, carrier->components[0]));
}

/// In the level it attaches only the roots of two actors, and keeps the world transform. Without a parent it detaches.
Json attachActor(const ToolCall& call) {
    const Object child = call.object("component", "SceneComponent");
    if (isBlueprintsOwn(child.actor)) {
        const QString parent = call.has("parent") ? call.object("parent", "SceneComponent").component->name : QString();
        return ComponentTree(call.world, child.actor->blueprint).setParent(QString(child.component->name), parent);
    }
    if (!call.has("parent") && child.isRoot()) {
        call.world.modify(*child.actor, Edit::Outliner);
        child.actor->parent.clear();
        return true;
    }
    const Object parent = call.object("parent", "SceneComponent");
    if (!child.isRoot() || !parent.isRoot() || child.actor == parent.actor || child.actor->name.isEmpty())
        throw ToolFailure{"The simulated editor attaches only one actor's root to another's."};
    call.world.modify(*child.actor, Edit::Outliner);
    child.actor->parent = parent.actor->name;
    return true;
}

Json addComponent(const ToolCall& call) {
    const Object owner = call.object("owner");
    Component added{.name = call.text("name"), .className = call.className("component_type")};
    Actor* actor = owner.asset != nullptr && owner.className == "Blueprint" ? &owner.asset->prototype : owner.actor;
    if (actor == nullptr || owner.path.startsWith("/Script/") || !classes::isA(added.className, "ActorComponent"))
        throw ToolFailure{QString("Cannot add a %1 to %2.").arg(added.className, owner.path)};
    if (owner.component != nullptr)
        added.parent = owner.component->name;
    if (isBlueprintsOwn(actor)) {
        ComponentTree tree(call.world, actor->blueprint);
        return componentReference(call.world, *actor, tree.add(added.name, added.className, added.parent));
    }
    call.world.modify(*actor, Edit::Placement);
    actor->components.push_back(std::move(added));
    return referenceTo(componentPath(call.world, *actor, actor->components.back()));
}

Json removeComponent(const ToolCall& call) {
    const Object doomed = call.object("component", "ActorComponent");
    if (isBlueprintsOwn(doomed.actor) && doomed.component != nullptr)
        return ComponentTree(call.world, doomed.actor->blueprint).remove(QString(doomed.component->name));
    if (doomed.component == nullptr || doomed.isRoot())
        return false;
    call.world.modify(*doomed.actor, Edit::Placement);
    auto& components = doomed.actor->components;
    for (Component& other : components)
        if (other.parent == doomed.component->name)
            other.parent = doomed.component->parent;
    components.erase(components.begin() + (doomed.component - components.data()));
    return true;
}

Json canonicalState(const ToolCall& call) {
    const auto propertiesAt = [&](const QString& path) {
        const Object object = objectAt(call.world, path).value_or(Object());
        Json values;
        const Json schemas = propertySchemas(call.world, object);
        for (const auto& [name, schema] : fieldsOf(schemas))
            values[name] = readProperty(call.world, object, QString::fromStdString(name)).value_or(Json());
        return values;
    };
    const Actor& actor = call.actor();
    Json state = {{"class", actor.classPath()}, {"properties", propertiesAt(call.world.pathOf(actor))}};
    for (const Component& component : actor.components)
        state["components"][component.name.toStdString()] = propertiesAt(componentPath(call.world, actor, component));
    return toText(state);
}

} // namespace

SimulatedToolset actorTools() {
    return {
        "editor_toolset.toolsets.actor.ActorTools",
        "EditorToolset.ActorToolset",
        "One actor: its label, transform, tags and components.",
        {{"get_label", "actor:Actor", "text", "The name that the outliner shows for an actor.",
          [](const ToolCall& call) { return Json(call.actor().label); }},
         {"set_label", "actor:Actor label:text", "flag", "Renames an actor in the outliner.",
          [](const ToolCall& call) {
              call.world.modify(call.actor(), Edit::Outliner);
              call.actor().label = call.text("label");
              return Json(true);
          }},
         {"get_actor_transform", "actor:Actor", "transform", "Where an actor is, and how it is turned and scaled.",
          [](const ToolCall& call) { return call.written(call.actor().transform); }},
         {"set_actor_transform", "actor:Actor xform:transform worldspace?:flag", "flag",
          "Moves, turns or scales an actor.", replaceTransform, Releases::Only58},
         {"SetActorTransform", "actor:Actor translation?:vector rotation?:rotator scale?:vector bWorldSpace?:flag", "",
          "Moves, turns or scales an actor. Parts left out stay.", updateTransform, Releases::Only59},
         {"look_at", "actor:Actor target:vector", "", "Turns an actor towards a point.", lookAt},
         {"get_actor_bounds", "actor:Actor", "box", "The box around an actor.",
          [](const ToolCall& call) { return toJson(boundsOf(call.world, call.actor())); }},
         {"get_tags", "actor:Actor", "[text]", "An actor's tags.",
          [](const ToolCall& call) { return Json(call.actor().tags()); }},
         {"has_tag", "actor:Actor tag:text", "flag", "Whether an actor has a tag.",
          [](const ToolCall& call) { return Json(call.actor().tags().contains(call.text("tag"))); }},
         {"add_tag", "actor:Actor tag:text", "", "Tags an actor.",
          [](const ToolCall& call) { return setTagged(call, true); }},
         {"remove_tag", "actor:Actor tag:text", "", "Takes a tag off an actor.",
          [](const ToolCall& call) { return setTagged(call, false); }},
         {"get_components", "actor:Actor component_type?:Class", "[ActorComponent]", "An actor's components.",
          componentsOf},
         {"get_root_component", "actor:Actor", "SceneComponent", "An actor's root component, if it has one.", rootOf},
         {"get_parent_component", "component:SceneComponent", "SceneComponent",
          "The component that one hangs from, if any.", parentComponentOf},
         {"set_parent_component", "component:SceneComponent parent?:SceneComponent", "flag",
          "Attaches a component to another.", attachActor},
         {"get_component_actor", "component:ActorComponent", "Actor", "The actor that owns a component.",
          [](const ToolCall& call) {
              return referenceTo(call.world.pathOf(*call.object("component", "ActorComponent").actor));
          }},
         {"add_component", "owner:Object component_type:Class name:text", "ActorComponent",
          "Adds a component to an actor, a Blueprint or another component.", addComponent},
         {"remove_component", "component:ActorComponent", "flag", "Deletes a component.", removeComponent},
         {"GetCanonicalActorState", "actor:Actor", "text", "An actor's and its components' properties, as JSON.",
          canonicalState, Releases::Only59}}};
}

} // namespace callsheet::demo
