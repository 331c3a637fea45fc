#include "core/unreal/editor/level_editor.h"
#include "core/unreal/editor/references.h"

namespace callsheet::unreal {
namespace {

constexpr auto describeTool = "CallsheetTools.describe_level";

std::optional<QString> textIn(const std::optional<Json>& answer) {
    return answer && answer->is_string() ? std::optional(textOf(*answer)) : std::nullopt;
}

std::optional<bool> flagIn(const std::optional<Json>& answer) {
    return answer && answer->is_boolean() ? std::optional(*answer == true) : std::nullopt;
}

std::optional<Json> objectIn(std::optional<Json> answer) {
    if (answer && !answer->is_object())
        answer.reset();
    return answer;
}

std::optional<Json> transformIn(const std::optional<Json>& answer) {
    return objectIn(answer ? std::optional<Json>(std::in_place, plainTransform(*answer)) : std::nullopt);
}

std::optional<Json> boxIn(std::optional<Json> answer) {
    if (answer && (!answer->contains("min") || member(*answer, "isValid") == false))
        answer.reset();
    return answer;
}

std::optional<QString> referenceIn(const std::optional<Json>& answer) {
    return answer && !answer->is_boolean() ? std::optional(pathIn(*answer)) : std::nullopt;
}

template <typename Read>
auto readAs(Task<std::optional<Json>> asking, Read read) -> Task<std::invoke_result_t<Read, std::optional<Json>>> {
    auto answer = co_await std::move(asking);
    co_return read(std::move(answer));
}

} // namespace

Json plainTransform(const Json& transform) {
    const auto part = [&](const char* name, const char* nameOn59) {
        return member(transform, transform.contains(name) ? name : nameOn59);
    };
    Json plain = {{"location", part("location", "translation")},
                  {"rotation", member(transform, "rotation")},
                  {"scale", part("scale", "scale3D")}};
    const auto isWhole = [](const Json& value) {
        return value.is_object() && value.size() == 3 && std::ranges::all_of(value, &Json::is_number);
    };
    return std::ranges::all_of(plain, isWhole) ? plain : Json();
}

std::optional<FoundActors> actorsIn(const std::optional<Json>& list) {
    if (!list || !list->is_array())
        return std::nullopt;
    FoundActors actors;
    actors.reserve(list->size());
    for (const Json& item : *list) {
        FoundActor& actor = actors.emplace_back();
        actor.path = item.contains("actorPath") ? textAt(item, "actorPath") : pathIn(item);
        if (item.size() == 1)
            continue;
        actor.label = pathIn(member(item, "label"));
        // A descriptor's `class` is set only for a Blueprint.
        actor.className = pathIn(member(item, "class"));
        if (actor.className.isEmpty())
            actor.className = pathIn(member(item, "nativeClass"));
        if (item.contains("folderPath"))
            actor.folder = pathIn(item["folderPath"]);
        if (item.contains("transform"))
            actor.transform = plainTransform(item["transform"]);
        actor.tags = member(item, "tags");
    }
    std::erase_if(actors, [](const FoundActor& actor) { return !actor.path.startsWith('/'); });
    return actors;
}

std::optional<QStringList> pathsIn(const std::optional<Json>& list) {
    if (!list || !list->is_array())
        return std::nullopt;
    QStringList paths;
    for (const Json& item : *list) {
        if (item.contains("paths"))
            paths += textsOf(item["paths"]);
        else if (item.contains("actorPath"))
            paths += textAt(item, "actorPath");
        else
            paths += item.is_string() ? textOf(item) : pathIn(item);
    }
    return paths;
}

LevelEditor::Reading<QString> LevelEditor::currentLevel() {
    return readAs(call("SceneTools.get_current_level", Json::object()), textIn);
}

LevelEditor::Reading<bool> LevelEditor::isPlaying() {
    return readAs(call("EditorAppToolset.IsPIERunning", Json::object()), flagIn);
}

LevelEditor::Reading<Json> LevelEditor::camera() {
    return readAs(call("EditorAppToolset.GetCameraTransform", Json::object()), transformIn);
}

LevelEditor::Reading<QStringList> LevelEditor::selectedActors() {
    return readAs(call("EditorAppToolset.GetSelectedActors", Json::object()), pathsIn);
}

LevelEditor::Reading<QStringList> LevelEditor::selectedAssets() {
    return readAs(call("EditorAppToolset.GetSelectedAssets", Json::object()), pathsIn);
}

bool LevelEditor::canDescribe() {
    return !m_describeFailed && tool(describeTool) != nullptr;
}

LevelEditor::Reading<FoundActors> LevelEditor::describe(const QStringList& actors) {
    if (m_halted)
        co_return std::nullopt;
    const Json arguments = {{"paths", actors.join('\n')}, {"offset", 0}, {"limit", actors.size()}};
    const auto page = co_await call(describeTool, arguments);
    // The stock tools can tell the same, also to a user who has switched this one off.
    if (const auto& halt = halted(); halt && halt->fault == Fault::Unreachable)
        resume();
    auto described = page ? actorsIn(std::optional<Json>(std::in_place, member(*page, "actors"))) : std::nullopt;
    m_describeFailed = !described || (described->empty() && !member(*page, "actors").empty());
    if (m_describeFailed)
        described.reset();
    co_return described;
}

LevelEditor::Reading<QStringList> LevelEditor::folders() {
    return readAs(call("SceneTools.get_folders", Json::object()), pathsIn);
}

LevelEditor::Reading<FoundActors> LevelEditor::actorsInFolder(const QString& folder, bool recursive) {
    return readAs(call("SceneTools.get_actors_in_folder", {{"folder_path", folder}, {"recursive", recursive}}),
                  actorsIn);
}

LevelEditor::Reading<Json> LevelEditor::trace(const Json& start, const Json& end) {
    return call("SceneTools.trace_world", {{"start", start}, {"end", end}});
}

LevelEditor::Reading<QString> LevelEditor::label(const QString& actor) {
    return readAs(callOn("ActorTools.get_label", "actor", actor), textIn);
}

LevelEditor::Reading<QString> LevelEditor::classOf(const QString& object) {
    return readAs(callOn("ObjectTools.get_class", "instance", object), referenceIn);
}

LevelEditor::Reading<Json> LevelEditor::transform(const QString& actor) {
    return readAs(callOn("ActorTools.get_actor_transform", "actor", actor), transformIn);
}

LevelEditor::Reading<QStringList> LevelEditor::tags(const QString& actor) {
    return readAs(callOn("ActorTools.get_tags", "actor", actor), pathsIn);
}

LevelEditor::Reading<Json> LevelEditor::bounds(const QString& actor) {
    return readAs(callOn("ActorTools.get_actor_bounds", "actor", actor), boxIn);
}

LevelEditor::Reading<QStringList> LevelEditor::components(const QString& actor) {
    return readAs(callOn("ActorTools.get_components", "actor", actor), pathsIn);
}

LevelEditor::Reading<QString> LevelEditor::rootComponent(const QString& actor) {
    return readAs(callOn("ActorTools.get_root_component", "actor", actor), referenceIn);
}

Task<QString> LevelEditor::parentOf(const QString& actor) {
    constexpr auto parentTool = "ActorTools.get_parent_component";
    if (tool(parentTool) == nullptr)
        co_return QString();
    const auto root = co_await rootComponent(actor);
    if (!root || root->isEmpty())
        co_return QString();
    const auto parent = co_await callOn(parentTool, "component", *root);
    co_return referenceIn(parent).value_or(QString()).section('.', 0, -2);
}

LevelEditor::Reading<Json> LevelEditor::properties(const QString& object, const QStringList& names) {
    return readAs(call("ObjectTools.get_properties", {{"instance", referenceTo(object)}, {"properties", names}}),
                  objectIn);
}

QStringList LevelEditor::unreadableNames() const {
    return m_refusal.section("could not be read:", 1).remove(' ').trimmed().split(',', Qt::SkipEmptyParts);
}

LevelEditor::Reading<QStringList> LevelEditor::subclasses(const QString& base, const QString& namePart) {
    const Json arguments = {{"base_class", referenceTo(base)}, {"class_name", namePart}};
    return readAs(call("ObjectTools.search_subclasses", arguments), pathsIn);
}

LevelEditor::Reading<QStringList> LevelEditor::assetFolders() {
    return readAs(callWith("AssetTools.list_folders", "root_path", "/Game"), pathsIn);
}

LevelEditor::Reading<bool> LevelEditor::assetExists(const QString& package) {
    return readAs(callWith("AssetTools.exists", "path", package), flagIn);
}

LevelEditor::Reading<QString> LevelEditor::assetClass(const QString& package) {
    return readAs(callWith("AssetTools.get_asset_class", "asset_path", package), textIn);
}

LevelEditor::Reading<bool> LevelEditor::isDirty(const QString& package) {
    return readAs(callWith("AssetTools.is_dirty", "asset_path", package), flagIn);
}

LevelEditor::Reading<QStringList> LevelEditor::unsavedPackages() {
    const Json nothing = Json::object();
    const bool haltedBefore = m_halted.has_value();
    const auto answer = co_await call("CallsheetTools.get_unsaved", nothing);
    // The user may have switched this tool off.
    if (!haltedBefore && m_halted && m_halted->fault == Fault::Unreachable)
        resume();
    co_return answer ? pathsIn(std::optional<Json>(std::in_place, member(*answer, "packages"))) : std::nullopt;
}

LevelEditor::Reading<Json> LevelEditor::meshBounds(const QString& mesh) {
    return readAs(callOn("StaticMeshTools.get_bounds", "mesh", mesh), boxIn);
}

LevelEditor::Reading<QStringList> LevelEditor::meshMaterials(const QString& mesh) {
    const auto answer = co_await callOn("StaticMeshTools.get_material_slots", "mesh", mesh);
    auto materials = pathsIn(answer);
    for (qsizetype index = 0; materials && index < materials->size(); ++index) {
        const Json arguments = {{"mesh", referenceTo(mesh)}, {"slot_name", materials->at(index)}};
        const auto material = co_await call("StaticMeshTools.get_material", arguments);
        (*materials)[index] = referenceIn(material).value_or(QString());
    }
    co_return materials;
}

LevelEditor::Reading<Json> LevelEditor::parameters(const QString& material) {
    const auto list = co_await callOn("MaterialInstanceTools.list_parameters", "material", material);
    if (!list || !list->is_array())
        co_return std::nullopt;
    Json types = Json::object();
    // 5.9 leaves out a member that has its default.
    for (const Json& item : *list)
        types[textAt(item, "name").toStdString()] = item.contains("type") ? textAt(item, "type") : "Scalar";
    co_return objectIn(std::optional<Json>(std::in_place, std::move(types)));
}

} // namespace callsheet::unreal
