// The calls themselves, and the writes. level_editor_reads.cpp has the reads that both dialects make alike.

#include "core/unreal/editor/level_editor.h"

#include "core/base/text.h"
#include "core/tools/working_set.h"
#include "core/unreal/editor/editor_reader.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::unreal {
namespace {

constexpr auto performanceSettings = "/Script/UnrealEd.Default__EditorPerformanceSettings";
constexpr auto throttleSetting = "bThrottleCPUWhenNotForeground";

/// 5.9 writes `folder_path` as `folderPath`, and a flag such as `recursive` as `bRecursive`.
Json spelledFor(const Catalogue::Item& tool, Json arguments) {
    const Json& known = member(tool.schema(), "properties");
    Json spelled = Json::object();
    for (const auto& given : arguments.items()) {
        std::string key = given.key();
        const QString wanted = known.contains(key) ? QString() : folded(QString::fromStdString(key));
        for (const auto& [name, schema] : fieldsOf(known))
            if (!wanted.isEmpty() && QStringList{wanted, 'b' + wanted}.contains(folded(QString::fromStdString(name))))
                key = name;
        spelled[key] = std::move(given.value());
    }
    return spelled;
}

QString parameterTool(const char* verb, const QString& type) {
    return QString("MaterialInstanceTools.%1_%2_parameter").arg(verb, spacedName(type).toLower().replace(' ', '_'));
}

QStringList toolsFor(Write write) {
    switch (write) {
    case Write::Transform:
        return {"ActorTools.set_actor_transform"};
    case Write::Properties:
        return {"ObjectTools.set_properties"};
    case Write::Label:
        return {"ActorTools.set_label"};
    case Write::Folder:
        return {"SceneTools.set_actor_folder", "SceneTools.get_actors_in_folder"};
    case Write::Tags:
        return {"ActorTools.add_tag", "ActorTools.remove_tag"};
    case Write::PlaceClass:
        return {"SceneTools.add_to_scene_from_class", "ActorTools.get_actor_transform"};
    case Write::PlaceAsset:
        return {"SceneTools.add_to_scene_from_asset", "ActorTools.get_actor_transform"};
    case Write::Remove:
        return {"SceneTools.remove_from_scene"};
    }
    return {};
}

} // namespace

void LevelEditor::halt(Error reason) {
    if (!m_halted)
        m_halted = std::move(reason);
}

const Catalogue::Item* LevelEditor::tool(const QString& nameOn58) {
    if (!m_tools.contains(nameOn58))
        m_tools[nameOn58] = editorTool(*m_catalogue, ownName(nameOn58), m_server);
    return m_tools[nameOn58];
}

QString LevelEditor::missingOf(const QStringList& names, const QStringList& off) {
    for (const QString& name : names)
        if (const auto* item = tool(name); item == nullptr || ToolChoices::covers(off, item->tool->id))
            return ownName(name);
    return {};
}

QString LevelEditor::missingFor(Write write, const QStringList& off) {
    return missingOf(toolsFor(write), off);
}

QString LevelEditor::missingForMaterial(const QString& type, const QStringList& off) {
    if (type.isEmpty())
        return missingOf({"MaterialInstanceTools.create"}, off);
    return missingOf({parameterTool("set", type), parameterTool("get", type)}, off);
}

LevelEditor::Reading<Json> LevelEditor::call(QString nameOn58, Json arguments) {
    if (m_halted)
        co_return std::nullopt;
    const Catalogue::Item* item = tool(nameOn58);
    if (item == nullptr) {
        m_refusal = "The editor has no tool " + ownName(nameOn58) + '.';
        co_return std::nullopt;
    }
    auto answer = co_await m_caller(*item, spelledFor(*item, std::move(arguments)));
    const Fault fault = answer ? Fault::Failed : answer.error().fault;
    if (item->tool->access != Access::Read && (fault == Fault::Failed || fault == Fault::Lost))
        ++m_writesSent;
    if (answer)
        co_return std::optional<Json>(std::in_place, std::move(*answer));
    if (fault == Fault::Failed)
        m_refusal = answer.error().message;
    else
        halt(answer.error());
    co_return std::nullopt;
}

LevelEditor::Reading<Json> LevelEditor::callOn(const char* nameOn58, const char* argument, const QString& object) {
    return call(nameOn58, {{argument, referenceTo(object)}});
}

LevelEditor::Reading<Json> LevelEditor::callWith(const char* nameOn58, const char* argument, const QString& text) {
    return call(nameOn58, {{argument, text}});
}

Task<bool> LevelEditor::write(const char* nameOn58, Json arguments) {
    m_refusal.clear();
    const auto answer = co_await call(nameOn58, std::move(arguments));
    co_return answer.has_value();
}

Task<bool> LevelEditor::setProperties(const QString& object, const QString& values) {
    return write("ObjectTools.set_properties", {{"instance", referenceTo(object)}, {"values", values}});
}

LevelEditor::Reading<bool> LevelEditor::isThrottled() {
    const auto values = co_await properties(performanceSettings, QStringList(throttleSetting));
    const Json value = values ? memberLike(*values, throttleSetting) : Json();
    co_return value.is_boolean() ? std::optional(value == true) : std::nullopt;
}

Task<bool> LevelEditor::setThrottled(bool throttled) {
    return setProperties(performanceSettings, toText({{throttleSetting, throttled}}));
}

Task<bool> LevelEditor::setLabel(const QString& actor, const QString& label) {
    return write("ActorTools.set_label", {{"actor", referenceTo(actor)}, {"label", label}});
}

Task<bool> LevelEditor::setFolder(const QString& actor, const QString& folder) {
    return write("SceneTools.set_actor_folder", {{"actor", referenceTo(actor)}, {"folder_path", folder}});
}

Task<bool> LevelEditor::setTag(const QString& actor, const QString& tag, bool tagged) {
    return write(tagged ? "ActorTools.add_tag" : "ActorTools.remove_tag",
                 {{"actor", referenceTo(actor)}, {"tag", tag}});
}

Task<bool> LevelEditor::remove(const QString& actor) {
    return write("SceneTools.remove_from_scene", {{"actor", referenceTo(actor)}});
}

Task<bool> LevelEditor::attach(const QString& actor, const QString& parent) {
    const auto place = co_await transform(actor);
    const auto root = co_await rootComponent(actor);
    const auto parentsRoot = co_await rootComponent(parent);
    if (!place || !root || !parentsRoot)
        co_return false;
    const Json arguments = {{"component", referenceTo(*root)}, {"parent", referenceTo(*parentsRoot)}};
    co_await write("ActorTools.set_parent_component", arguments);
    // Reports differ on whether attaching keeps the world transform or the relative one.
    co_await setTransform(actor, *place);
    const QString carrier = co_await parentOf(actor);
    co_return carrier == parent;
}

Task<QString> LevelEditor::spawn(const QString& source, const QString& label, const Json& transform,
                                 const QString& parent) {
    const bool ofClass = source.startsWith("/Script/");
    Json arguments = {{"name", label}, {"xform", ownTransform(transform)}};
    if (ofClass)
        arguments["actor_type"] = referenceTo(source);
    else
        arguments["asset_path"] = source;
    if (!parent.isEmpty())
        arguments["parent"] = referenceTo(parent);
    // 5.9 otherwise refuses a second sun, which is placed only when it is asked for.
    if (const auto* spawner = tool("SceneTools.add_to_scene_from_class");
        ofClass && spawner != nullptr && member(spawner->schema(), "properties").contains("bAllowSingletonDuplicate"))
        arguments["bAllowSingletonDuplicate"] = true;
    m_refusal = "The editor made no actor of it.";
    const char* name = ofClass ? "SceneTools.add_to_scene_from_class" : "SceneTools.add_to_scene_from_asset";
    const auto actor = co_await call(name, arguments);
    co_return actor ? pathIn(*actor) : QString();
}

Task<QString> LevelEditor::createMaterialInstance(const QString& package, const QString& parent) {
    const Json arguments = {{"folder_path", package.section('/', 0, -2)},
                            {"asset_name", package.section('/', -1)},
                            {"parent", referenceTo(parent)}};
    m_refusal = "The editor made no asset.";
    const auto instance = co_await call("MaterialInstanceTools.create", arguments);
    co_return instance ? pathIn(*instance) : QString();
}

LevelEditor::Reading<Json> LevelEditor::parameter(const QString& instance, const QString& name, const QString& type) {
    return call(parameterTool("get", type), {{"instance", referenceTo(instance)}, {"name", name}});
}

Task<bool> LevelEditor::setParameter(const QString& instance, const QString& name, const QString& type,
                                     const Json& value) {
    const Json arguments = {{"instance", referenceTo(instance)}, {"name", name}, {"value", value}};
    m_refusal.clear();
    const auto answer = co_await call(parameterTool("set", type), arguments);
    co_return answer.has_value();
}

Task<bool> LevelEditor::show(const QStringList& actors, const QStringList& assets) {
    if (!assets.isEmpty()) {
        // A package's path selects nothing, and the call times out.
        Json chosen;
        for (const QString& asset : assets)
            chosen["assetPaths"].push_back(objectPathOf(asset));
        const bool shown = co_await write("EditorAppToolset.SelectAssets", chosen);
        if (!shown || actors.isEmpty())
            co_return shown;
    }
    Json chosen = {{"actors", Json::array()}};
    for (const QString& actor : actors)
        chosen["actors"].push_back(referenceTo(actor));
    const bool selected = co_await write("EditorAppToolset.SelectActors", chosen);
    // Focusing on a Cesium actor can crash the editor.
    if (selected && actors.filter("Cesium").isEmpty())
        co_await write("EditorAppToolset.FocusOnActors", chosen);
    co_return selected;
}

} // namespace callsheet::unreal
