#include "app/demo/editor/classes.h"
#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/shapes.h"
#include "app/demo/editor/simulated_tool.h"

#include "app/demo/editor/graphs/types.h"
#include <QUuid>
#include <set>

namespace callsheet::demo {
namespace {

void refuseInPlay(const World& world, const char* verb) {
    if (world.playing)
        throw ToolFailure{QString("Cannot %1 actors while PIE is active.").arg(verb)};
}

void refuseSecondSingleton(const ToolCall& call, const QString& className) {
    if (!call.world.is59() || classes::inheritedValue(className, "singleton") != true ||
        call.flag("bAllowSingletonDuplicate"))
        return;
    for (const Actor* other : call.world.actors.all())
        if (other->className == className)
            throw ToolFailure{
                QString("The level already has a %1. Set bAllowSingletonDuplicate to add another.").arg(className)};
}

Json spawnActor(const ToolCall& call, Actor actor) {
    World& world = call.world;
    refuseInPlay(world, "create");
    refuseSecondSingleton(call, actor.className);
    actor.label = call.text("name");
    if (call.has("parent"))
        actor.parent = call.actor("parent").name;
    if (!world.endings.spawnIgnoresTransform)
        actor.transform = world.originOf(actor).toWorld(call.transform("xform"));
    if (call.flag("snap_to_ground")) {
        Vector& place = actor.transform.location;
        const double bottom = boundsOf(world, actor).value_or(Box{place, place}).min.z;
        if (const auto distance = trace(world, place, place - Vector{0, 0, 100'000}))
            place.z += place.z - *distance - bottom;
    }
    return referenceTo(world.pathOf(world.spawn(std::move(actor))));
}

Json spawnFromClass(const ToolCall& call) {
    const QString className = call.className("actor_type");
    if (!classes::isA(className, "Actor"))
        throw ToolFailure{className + " is not an Actor class."};
    const QString package = textAt(call.value("actor_type"), "refPath").section('.', 0, 0);
    return spawnActor(call, package.startsWith("/Script/") ? Actor::ofClass(className) : actorFor(call.world, package));
}

Json spawnFromAsset(const ToolCall& call) {
    const QString package = call.text("asset_path").section('.', 0, 0);
    const auto found = call.world.assets.find(package);
    if (found == call.world.assets.end())
        throw ToolFailure{"Asset does not exist: " + package};
    const bool placeable = found->second.className == "StaticMesh" || found->second.className == "Blueprint";
    return placeable ? spawnActor(call, actorFor(call.world, package)) : Json();
}

bool isUnder(World& world, const Actor* actor, const Actor& root) {
    return actor != nullptr && (actor->name == root.name || isUnder(world, world.actors.named(actor->parent), root));
}

Json removeActor(const ToolCall& call) {
    refuseInPlay(call.world, "remove");
    QStringList doomed{call.actor().name};
    for (const Actor* other : call.world.actors.all())
        if (call.world.endings.removalTakesChildren && other != &call.actor() &&
            isUnder(call.world, other, call.actor()))
            doomed += other->name;
    for (const QString& name : doomed)
        call.world.remove(name);
    return true;
}

std::vector<Actor*> matching(const ToolCall& filter, std::vector<Actor*> actors) {
    World& world = filter.world;
    const auto keep = [&](const auto& matches) { std::erase_if(actors, std::not_fn(matches)); };
    if (filter.has("actor_type")) {
        const QString className = filter.className("actor_type");
        const QString path = textAt(filter.value("actor_type"), "refPath");
        if (!classes::isA(className, "Actor"))
            throw ToolFailure{className + " is not an Actor class."};
        const QString key = classKeyAt(world, path);
        keep([&](const Actor* actor) {
            return world.endings.typeFilterIncludesSubclasses ? descendsFrom(world, classKeyOf(*actor), key)
                                                              : actor->classPath() == path;
        });
    }
    if (const QString name = filter.text("name"); !name.isEmpty())
        keep([&](const Actor* actor) { return actor->label.contains(name, Qt::CaseInsensitive); });
    if (const QString tag = filter.text("tag"); !tag.isEmpty())
        keep([&](const Actor* actor) { return actor->tags().contains(tag); });
    if (filter.has("root"))
        keep([&, &root = filter.actor("root")](const Actor* actor) { return isUnder(world, actor, root); });

    const Json& bounds = filter.value("bounds");
    const bool bounded = !bounds.is_null() && (member(bounds, "isValid") == true || !world.is59());
    if (!bounded && !filter.value("collision_channels").empty())
        throw ToolFailure{"Collision channels can only be used together with bounds."};
    const Box box{vectorFrom(member(bounds, "min")), vectorFrom(member(bounds, "max"))};
    if (bounded)
        keep([&](const Actor* actor) { return boundsOf(world, *actor).value_or(Box()).overlaps(box); });
    return actors;
}

/// What 5.9 answers in place of references.
Json descriptorsOf(World& world, const std::vector<Actor*>& actors) {
    Json list = Json::array();
    for (const Actor* actor : actors)
        list.push_back({{"guid", QUuid::createUuidV5(QUuid(), actor->name).toString(QUuid::WithoutBraces)},
                        {"nativeClass", referenceTo(classes::pathOf(actor->className))},
                        {"class", referenceTo(actor->classPath())},
                        {"name", actor->name},
                        {"label", actor->label},
                        {"bounds", toJson(boundsOf(world, *actor))},
                        {"bIsSpatiallyLoaded", world.partitioned()},
                        {"actorPath", world.pathOf(*actor)},
                        {"folderPath", actor->folder.isEmpty() ? "None" : actor->folder}});
    return list;
}

Json setLoaded(const ToolCall& call, bool loaded) {
    std::vector<Actor*> changed;
    for (const Json& descriptor : listOf(call.value("actors"))) {
        Actor* actor = call.world.actors.named(textAt(descriptor, "actorPath").section('.', -1));
        if (actor == nullptr || !call.world.partitioned())
            throw ToolFailure{"No World Partition actor matches this descriptor."};
        actor->loaded = loaded;
        changed.push_back(actor);
    }
    return loaded ? call.references(changed) : Json();
}

Json foldersOf(World& world) {
    std::set<QString> folders;
    for (const Actor* actor : world.visibleActors())
        for (QString folder = actor->folder; !folder.isEmpty(); folder = folder.section('/', 0, -2))
            folders.insert(folder);
    return folders;
}

std::vector<Actor*> actorsInFolder(const ToolCall& call, const QString& folder, bool recursive) {
    if (!textsOf(foldersOf(call.world)).contains(folder))
        throw ToolFailure{QString("Folder '%1' does not exist.").arg(folder)};
    std::vector<Actor*> actors = call.world.visibleActors();
    std::erase_if(actors, [&](const Actor* actor) {
        return actor->folder != folder && !(recursive && actor->folder.startsWith(folder + '/'));
    });
    return actors;
}

Json listFolder(const ToolCall& call) {
    const auto actors = actorsInFolder(call, call.text("folder_path"), call.flag("recursive"));
    return call.world.is59() ? descriptorsOf(call.world, actors) : call.references(actors);
}

Json moveFolder(const ToolCall& call, const QString& from, const QString& to) {
    const auto actors = actorsInFolder(call, from, true);
    for (Actor* actor : actors) {
        call.world.modify(*actor, Edit::Outliner);
        actor->folder = (to + actor->folder.mid(from.size())).split('/', Qt::SkipEmptyParts).join('/');
    }
    return actors.size();
}

Json currentLevel(const ToolCall& call) {
    const World& world = call.world;
    if (world.playing && world.endings.levelIsEmptyInPlay)
        return "";
    return world.editedInstance.isEmpty() ? world.level : world.editedInstance;
}

Json loadLevel(const ToolCall& call) {
    World& world = call.world;
    const QString package = call.text("level_path");
    if (!world.assets.contains(package) || world.assets[package].className != "World")
        throw ToolFailure{"Asset does not exist: " + package};
    const QString policy = call.text("unsavedChangesPolicy");
    if (policy == "Save")
        world.saveEverything();
    if (world.hasUnsavedActors() && policy != "Discard")
        throw ToolFailure{"The current level has unsaved changes. Save them before loading another level."};
    world.load(package);
    return {};
}

Json saveActor(const ToolCall& call) {
    const QString name = call.actor().name;
    World& world = call.world;
    if (!world.hasExternalActors())
        throw ToolFailure{"Only an actor in a World Partition level can be saved on its own."};
    if (!world.endings.saveActorWorks || world.playing || world.actors.named(name) == nullptr)
        throw ToolFailure{"Asset does not exist: " + world.externalPackageOf(name)};
    world.saveExternalActor(name);
    return {};
}

Json traceWorld(const ToolCall& call) {
    const auto distance = trace(call.world, vectorFrom(call.value("start")), vectorFrom(call.value("end")));
    return distance ? Json(*distance) : Json();
}

} // namespace

SimulatedToolset sceneTools() {
    const QString placing = " name:text xform:transform parent?:Actor snap_to_ground?:flag";
    const QString placingOn59 =
        " name:text xform:transform parent?:Actor bSnapToGround?:flag bAllowSingletonDuplicate?:flag";
    return {
        "editor_toolset.toolsets.scene.SceneTools",
        "EditorToolset.LevelToolset",
        "The open level: finding, placing and removing actors, outliner folders and traces.",
        {{"get_current_level", "", "text", "The path of the open level.", currentLevel},
         {"load_level", "level_path:text", "", "Opens a level.", loadLevel, Releases::Only58},
         {"LoadLevel", "levelPath:text unsavedChangesPolicy?:text", "", "Opens a level.", loadLevel, Releases::Only59},
         {"find_actors", "name:text tag:text collision_channels:[text] actor_type?:Class root?:Actor bounds?:box",
          "[Actor]", "Actors whose label holds `name`. Empty filters match all.",
          [](const ToolCall& call) { return call.references(matching(call, call.world.visibleActors())); },
          Releases::Only58},
         {"FindActors", "filter?:actorFilter", "[object]", "Descriptors of the actors that match, loaded or not.",
          [](const ToolCall& call) {
              World& world = call.world;
              const auto all = world.playing ? world.playing->all() : world.actors.all();
              return descriptorsOf(world, matching(call.within("filter"), all));
          },
          Releases::Only59},
         {"LoadActors", "actors:[object]", "[Actor]", "Loads World Partition actors by their descriptors.",
          [](const ToolCall& call) { return setLoaded(call, true); }, Releases::Only59},
         {"UnloadActors", "actors:[object]", "", "Unloads World Partition actors.",
          [](const ToolCall& call) { return setLoaded(call, false); }, Releases::Only59},
         {"add_to_scene_from_class", "actor_type:Class" + placing, "Actor",
          "Places a new actor of a class, labelled `name`.", spawnFromClass, Releases::Only58},
         {"AddToSceneFromClass", "actorType:Class" + placingOn59, "Actor",
          "Places a new actor of a class, labelled `name`.", spawnFromClass, Releases::Only59},
         {"add_to_scene_from_asset", "asset_path:text" + placing, "Actor",
          "Places a mesh or Blueprint asset as a new actor.", spawnFromAsset, Releases::Only58},
         {"AddToSceneFromAsset", "assetPath:text" + placingOn59, "Actor",
          "Places a mesh or Blueprint asset as a new actor.", spawnFromAsset, Releases::Only59},
         {"remove_from_scene", "actor:Actor", "flag", "Deletes an actor.", removeActor},
         {"save_actor", "actor:Actor", "", "Saves one actor.", saveActor},
         {"trace_world", "start:vector end:vector", "number", "The distance to the first hit on a line.", traceWorld},
         {"get_folders", "", "[text]", "The outliner's folders.",
          [](const ToolCall& call) { return foldersOf(call.world); }, Releases::Only58},
         {"GetFolders", "", "[object]", "The outliner's folders, in a group for each level instance.",
          [](const ToolCall& call) { return Json::array({{{"paths", foldersOf(call.world)}}}); }, Releases::Only59},
         {"get_actors_in_folder", "folder_path:text recursive?:flag", "[object]", "The actors in an outliner folder.",
          listFolder},
         {"set_actor_folder", "actor:Actor folder_path:text", "", "Files an actor in an outliner folder.",
          [](const ToolCall& call) {
              call.world.modify(call.actor(), Edit::Outliner);
              call.actor().folder = call.text("folder_path");
              return Json();
          }},
         {"rename_folder", "old_path:text new_path:text", "whole", "Renames an outliner folder.",
          [](const ToolCall& call) { return moveFolder(call, call.text("old_path"), call.text("new_path")); }},
         {"delete_folder", "folder_path:text", "whole", "Dissolves an outliner folder into its parent.",
          [](const ToolCall& call) {
              return moveFolder(call, call.text("folder_path"), call.text("folder_path").section('/', 0, -2));
          }},
         {"edit_level_instance", "level_instance:LevelInstance", "", "Opens a level instance for editing.",
          [](const ToolCall& call) {
              call.world.editedInstance = textAt(*call.object("level_instance", "LevelInstance").edits, "worldAsset");
              return Json();
          }},
         {"commit_level_instance", "level_instance:LevelInstance discard?:flag", "", "Ends editing a level instance.",
          [](const ToolCall& call) {
              call.object("level_instance", "LevelInstance");
              call.world.editedInstance.clear();
              return Json();
          }}}};
}

} // namespace callsheet::demo
