#include "app/demo/simulated_tool.h"

namespace callsheet::demo {
namespace {

using Answer = Result<Json>;

Answer spawnActor(World& world, const QString& className, const Json& arguments) {
    world.beginTransaction();
    const auto actor = world.spawn(className, textAt(arguments, "name"), member(arguments, "xform"));
    if (!actor)
        world.undoStack.pop_back();
    return actor.map([](const Actor* spawned) { return referenceTo(spawned->path); });
}

Answer spawnFromClass(World& world, const Json& arguments) {
    return spawnActor(world, textAt(member(arguments, "actor_type"), "refPath").section('.', -1), arguments);
}

Answer spawnFromAsset(World& world, const Json& arguments) {
    const QString package = textAt(arguments, "asset_path").section('.', 0, 0);
    if (!world.assets.contains(package))
        return fail("Asset does not exist: " + package);
    const bool blueprint = world.assets[package].className == "Blueprint";
    return spawnActor(world, blueprint ? package.section('/', -1) + "_C" : "StaticMeshActor", arguments);
}

Answer findActors(World& world, const Json& arguments) {
    const QString type = textAt(member(arguments, "actor_type"), "refPath").section('.', -1);
    Json found = Json::array();
    for (const Actor& actor : world.actors)
        if (actor.label.contains(textAt(arguments, "name"), Qt::CaseInsensitive) &&
            textAt(arguments, "tag").isEmpty() && (type == "Actor" || actor.className.endsWith(type)))
            found.push_back(referenceTo(actor.path));
    return found;
}

Answer readProperties(const Actor& actor, const Json& arguments) {
    Json values = Json::object();
    for (const QString& name : textsOf(member(arguments, "properties"))) {
        if (!actor.properties.contains(name.toStdString()))
            return fail("GetObjectProperties: the following properties could not be read: " + name);
        values[name.toStdString()] = actor.properties[name.toStdString()];
    }
    return toText(values);
}

Answer writeProperties(Actor& actor, const Json& arguments) {
    const Json values = parseJson(textAt(arguments, "values").toUtf8()).value_or(Json());
    const bool known = values.is_object() && std::ranges::all_of(fieldsOf(values), [&](const auto& field) {
                           return actor.properties.contains(field.first);
                       });
    if (known)
        actor.properties.update(values, true);
    return known;
}

Answer listProperties(const Actor& actor, const Json& /*arguments*/) {
    Json types;
    for (const auto& [name, value] : fieldsOf(actor.properties))
        types[name] = schema::of(value.type_name());
    return toText(types);
}

enum class Effect : std::uint8_t { Reads, Changes };

/// A tool that works on the actor, or the component, that one argument refers to.
auto onActor(const char* argument, Effect effect, const std::function<Answer(Actor&, const Json&)>& work) {
    return [=](World& world, const Json& arguments) {
        return world.actorAt(member(arguments, argument), argument).and_then([&](Actor* actor) {
            if (effect == Effect::Changes)
                world.beginTransaction();
            return work(*actor, arguments);
        });
    };
}

Answer removeActor(World& world, const Json& arguments) {
    return world.actorAt(member(arguments, "actor"), "actor").map([&](const Actor* actor) {
        world.beginTransaction();
        world.selection.removeAll(actor->path);
        world.actors.erase(world.actors.begin() + (actor - world.actors.data()));
        return Json(true);
    });
}

} // namespace

std::vector<SimulatedTool> levelTools() {
    const QString scene = "editor_toolset.toolsets.scene.SceneTools.";
    const QString actors = "editor_toolset.toolsets.actor.ActorTools.";
    const QString objects = "editor_toolset.toolsets.object.ObjectTools.";
    const Json text = schema::of("string");
    const Json truth = schema::of("boolean");
    const Json actor = schema::reference("/Script/Engine.Actor");
    const Json type = schema::reference("/Script/CoreUObject.Class");
    const Json instance = schema::reference("/Script/CoreUObject.Object");
    return {
        {scene + "get_current_level",
         "The path of the open level.",
         {},
         text,
         [](World&, const Json&) { return Json(World::level); }},
        {scene + "find_actors",
         "Actors whose label holds `name`. Empty filters match all.",
         {{"name", text}, {"tag", text}, {"collision_channels", schema::listOf(text)}, {"actor_type?", type}},
         schema::listOf(actor),
         findActors},
        {scene + "add_to_scene_from_class",
         "Places a new actor of a class, labelled `name`.",
         {{"actor_type", type}, {"name", text}, {"xform", schema::transform()}},
         actor,
         spawnFromClass},
        {scene + "add_to_scene_from_asset",
         "Places a mesh or Blueprint asset as a new actor.",
         {{"asset_path", text}, {"name", text}, {"xform", schema::transform()}},
         actor,
         spawnFromAsset},
        {scene + "remove_from_scene", "Deletes an actor.", {{"actor", actor}}, truth, removeActor},
        {actors + "get_label",
         "The name that the outliner shows for an actor.",
         {{"actor", actor}},
         text,
         onActor("actor", Effect::Reads, [](Actor& one, const Json&) { return Json(one.label); })},
        {actors + "set_label",
         "Renames an actor in the outliner.",
         {{"actor", actor}, {"label", text}},
         truth,
         onActor("actor", Effect::Changes,
                 [](Actor& one, const Json& arguments) {
                     one.label = textAt(arguments, "label");
                     return Json(true);
                 })},
        {actors + "get_actor_transform",
         "Where an actor is, and how it is turned and scaled.",
         {{"actor", actor}},
         schema::transform(),
         onActor("actor", Effect::Reads, [](Actor& one, const Json&) { return one.transform; })},
        {actors + "set_actor_transform",
         "Moves, turns or scales an actor. Parts left out stay as they are.",
         {{"actor", actor}, {"xform", schema::transform()}},
         truth,
         onActor("actor", Effect::Changes,
                 [](Actor& one, const Json& arguments) {
                     applyTransform(one.transform, member(arguments, "xform"));
                     return Json(true);
                 })},
        {actors + "get_components",
         "An actor's components.",
         {{"actor", actor}},
         schema::listOf(instance),
         onActor("actor", Effect::Reads,
                 [](Actor& one, const Json&) { return Json::array({referenceTo(one.componentPath())}); })},
        {objects + "list_properties",
         "The names and types of a component's properties.",
         {{"instance", instance}},
         text,
         onActor("instance", Effect::Reads, listProperties)},
        {objects + "get_properties",
         "The values of the named properties.",
         {{"instance", instance}, {"properties", schema::listOf(text)}},
         text,
         onActor("instance", Effect::Reads, readProperties)},
        {objects + "set_properties",
         "Sets properties from `values`, a JSON object written as a string.",
         {{"instance", instance}, {"values", text}},
         truth,
         onActor("instance", Effect::Changes, writeProperties)},
    };
}

} // namespace callsheet::demo
