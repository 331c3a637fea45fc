#include "core/unreal/editor/level_calls.h"

#include "core/unreal/editor/references.h"

namespace callsheet::unreal {

Task<Result<QString>> LevelCalls::current() {
    return readAs(m_link.read("SceneTools.get_current_level"), textIn);
}

Task<Result<FoundActors>> LevelCalls::find(const ActorFilter& filter) {
    Json search = {{"name", filter.labelPart}, {"tag", filter.tag}};
    if (!filter.className.isEmpty())
        search[m_link.is59() ? "actorType" : "actor_type"] = referenceTo(filter.className);
    if (!filter.root.isEmpty())
        search["root"] = referenceTo(filter.root);
    if (!filter.bounds.is_null()) {
        search["bounds"] = filter.bounds;
        search["bounds"]["isValid"] = true;
    }
    if (m_link.is59())
        search = {{"filter", search}};
    else
        search["collision_channels"] = Json::array();
    return readAs(m_link.read("SceneTools.find_actors", std::move(search)), actorsIn);
}

Task<Result<QStringList>> LevelCalls::folders() {
    return readAs(m_link.read("SceneTools.get_folders"), pathsIn);
}

Task<Result<FoundActors>> LevelCalls::actorsInFolder(const QString& folder, bool recursive) {
    return readAs(m_link.read("SceneTools.get_actors_in_folder", {{"folder_path", folder}, {"recursive", recursive}}),
                  actorsIn);
}

Task<Result<Json>> LevelCalls::trace(const Json& start, const Json& end) {
    return m_link.read("SceneTools.trace_world", {{"start", start}, {"end", end}});
}

Task<Written> LevelCalls::setFolder(const QString& actor, const QString& folder) {
    return m_link.write("SceneTools.set_actor_folder", {{"actor", referenceTo(actor)}, {"folder_path", folder}});
}

QString LevelCalls::spawnTool(const QString& source) {
    return source.startsWith("/Script/") ? "SceneTools.add_to_scene_from_class" : "SceneTools.add_to_scene_from_asset";
}

Task<Written> LevelCalls::spawn(const QString& source, const QString& label, const Json& transform,
                                const QString& parent) {
    Json arguments = {{"name", label}, {"xform", transform}};
    if (m_link.is59())
        arguments["xform"] = {{"translation", transform["location"]},
                              {"rotation", transform["rotation"]},
                              {"scale3D", transform["scale"]}};
    const bool ofClass = source.startsWith("/Script/");
    if (ofClass)
        arguments["actor_type"] = referenceTo(source);
    else
        arguments["asset_path"] = source;
    if (!parent.isEmpty())
        arguments["parent"] = referenceTo(parent);
    // 5.9 otherwise refuses a second sun, which is placed only when it is asked for.
    if (const auto* spawner = m_link.tool(spawnTool(source));
        ofClass && spawner != nullptr && member(spawner->schema(), "properties").contains("bAllowSingletonDuplicate"))
        arguments["bAllowSingletonDuplicate"] = true;
    return m_link.write(spawnTool(source), std::move(arguments));
}

Task<Written> LevelCalls::remove(const QString& actor) {
    return m_link.write("SceneTools.remove_from_scene", {{"actor", referenceTo(actor)}});
}

} // namespace callsheet::unreal
