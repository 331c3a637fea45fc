#include "app/demo/editor/classes.h"
#include "app/demo/editor/simulated_tool.h"

#include "app/demo/editor/graphs/compiling.h"
#include <set>

namespace callsheet::demo {
namespace {

bool inFolder(const QString& package, QString folder) {
    return package.startsWith(folder.endsWith('/') ? folder : folder.append('/'));
}

/// During play, no asset is found by its path.
Asset* assetAt(World& world, const QString& path) {
    const auto found = world.assets.find(path.section('.', 0, 0));
    return found == world.assets.end() || world.playing ? nullptr : &found->second;
}

Asset& existingAsset(World& world, const QString& path) {
    if (Asset* asset = assetAt(world, path))
        return *asset;
    throw ToolFailure{"Asset does not exist: " + path};
}

Json findAssets(const ToolCall& filter, size_t most) {
    const World& world = filter.world;
    const QString folder = filter.text("folder_path");
    const QString className = filter.has("asset_type") ? filter.className("asset_type") : "Object";
    const QString name = filter.text("name");
    Json found = Json::array();
    for (const auto& [package, asset] : world.assets) {
        if (!QStringView(package).mid(package.lastIndexOf('/') + 1).contains(name, Qt::CaseInsensitive))
            continue;
        const bool overlooked = world.is59() ? !asset.onDisk : package.contains("/Actors/");
        const bool deepEnough = filter.flag("recursive", true) || package.section('/', 0, -2) == folder;
        if (!overlooked && deepEnough && inFolder(package, folder) && classes::isA(asset.className, className) &&
            found.size() < most)
            found.push_back(package);
    }
    return found;
}

Json assetExists(const ToolCall& call) {
    const QString path = call.text("path");
    const auto inside = [&](const auto& asset) { return inFolder(asset.first, path); };
    return assetAt(call.world, path) != nullptr || std::ranges::any_of(call.world.assets, inside);
}

/// For a Blueprint, the class that it generates.
Json assetClassOf(const ToolCall& call) {
    const QString package = call.text("asset_path").section('.', 0, 0);
    const QString& className = existingAsset(call.world, package).className;
    return className == "Blueprint" ? QString(package.section('/', -1) + "_C") : className;
}

void saveAssets(World& world, const QStringList& paths) {
    for (const QString& path : paths)
        existingAsset(world, path);
    for (const QString& path : paths)
        world.save(path.section('.', 0, 0));
    if (paths.isEmpty())
        world.saveEverything();
}

Json deleteAsset(const ToolCall& call) {
    World& world = call.world;
    const QString path = call.text("path").section('.', 0, 0);
    const auto doomed = [&](const auto& asset) {
        return asset.first != world.level && (asset.first == path || inFolder(asset.first, path));
    };
    const bool deleted = !world.endings.deleteLeavesAsset && std::erase_if(world.assets, doomed) > 0;
    if (world.is59())
        return {};
    return !world.endings.deleteAlwaysAnswersFalse && (deleted || world.endings.deleteLeavesAsset);
}

Json copyAsset(const ToolCall& call, bool keepsOriginal) {
    World& world = call.world;
    const QString from = call.text("path").section('.', 0, 0);
    const QString to = call.text("new_path");
    if (assetAt(world, from) == nullptr || world.assets.contains(to) || (from == world.level && !keepsOriginal))
        return false;
    Asset& copy = world.assets[to] = world.assets[from];
    copy.dirty = true;
    copy.onDisk = false;
    copy.prototype.blueprint = copy.className == "Blueprint" ? to : QString();
    if (!keepsOriginal)
        world.assets.erase(from);
    return true;
}

Json assetFoldersOf(const ToolCall& call) {
    const QString root = call.text("root_path") + '/';
    std::set<QString> folders;
    std::set<QString> innermost;
    for (const auto& [package, asset] : call.world.assets)
        innermost.insert(package.left(package.lastIndexOf('/')));
    for (const QString& holder : innermost)
        for (QString folder = holder; folder.startsWith(root); folder = folder.section('/', 0, -2))
            if (call.flag("recursive", true) || !folder.mid(root.size()).contains('/'))
                folders.insert(folder);
    return folders;
}

Json referencersOf(const ToolCall& call) {
    World& world = call.world;
    const QString package = call.text("asset_path");
    existingAsset(world, package);
    QStringList users;
    for (const auto& [other, asset] : world.assets)
        if (asset.parent == package || (asset.className == "Blueprint" && dependenciesOf(asset).contains(package)) ||
            std::ranges::count(asset.slots, package, [](auto& slot) { return slot.second; }) > 0)
            users += other;
    for (const Actor* actor : world.actors.all())
        for (const Component& component : actor->components)
            if (actor->blueprint == package || toText(component.edits).contains('"' + package + '.'))
                users += world.level;
    users.removeDuplicates();
    return users;
}

Json readProjectFile(const ToolCall& call) {
    const QString project = call.world.projectFile.section('/', 0, -2);
    const QString path = call.text("file_path");
    if (!path.startsWith(project + "/Content/") && !path.startsWith(project + "/Saved/"))
        throw ToolFailure{"Only files in the project's Content and Saved folders may be read: " + path};
    if (path.endsWith(".log") || path.endsWith(".ini"))
        throw ToolFailure{"Unsupported file type: " + path};
    throw ToolFailure{"File does not exist: " + path};
}

std::pair<QString, QString>& slotOf(const ToolCall& call) {
    for (auto& slot : call.object("mesh", "StaticMesh").asset->slots)
        if (slot.first == call.text("slot_name"))
            return slot;
    throw ToolFailure{"The mesh has no slot named " + call.text("slot_name")};
}

QString packageIn(const ToolCall& call, const char* key, const char* className) {
    return call.object(key, className).path.section('.', 0, 0);
}

QString parameterType(const Json& value) {
    if (value.is_number())
        return "Scalar";
    if (value.is_boolean())
        return "StaticSwitch";
    return value.contains("refPath") ? "Texture" : "Vector";
}

Json listParameters(const ToolCall& call) {
    const Asset* material = call.object("material", "MaterialInterface").asset;
    while (call.world.assets.contains(material->parent))
        material = &call.world.assets[material->parent];
    Json list = Json::array();
    for (const auto& [name, value] : fieldsOf(material->parameters))
        list.push_back({{"name", name}, {"type", parameterType(value)}});
    return list;
}

Json getParameter(const ToolCall& call, const QString& type) {
    const QString package = packageIn(call, "instance", "MaterialInstanceConstant");
    Json value = call.world.parameterOf(package, call.text("name").toStdString());
    if (value.is_null() || parameterType(value) != type)
        throw ToolFailure{QString("%1 parameter '%2' not found.").arg(type, call.text("name"))};
    return value;
}

Asset& editedInstance(const ToolCall& call) {
    Asset& instance = *call.object("instance", "MaterialInstanceConstant").asset;
    instance.dirty = true;
    return instance;
}

Json setParameter(const ToolCall& call, const QString& type) {
    getParameter(call, type);
    if (type == "Texture")
        call.object("value", "Texture");
    Json value = call.value("value");
    for (Json& number : value)
        number = number.is_number() ? Json(number.get<float>()) : number;
    editedInstance(call).parameters[call.text("name").toStdString()] = value;
    return {};
}

} // namespace

QString createAsset(const ToolCall& call, const QString& className) {
    const QString package = QString(call.text("folder_path") + '/' + call.text("asset_name")).replace("//", "/");
    if (call.world.assets.contains(package) || call.world.blockedNames.contains(package))
        throw ToolFailure{"The path already exists: " + package};
    call.world.assets[package] = {.className = className, .dirty = true, .onDisk = false};
    return package;
}

SimulatedToolset assetTools() {
    return {
        "editor_toolset.toolsets.asset.AssetTools",
        "EditorToolset.AssetToolset",
        "The project's assets: finding, saving, copying and deleting them.",
        {{"find_assets", "folder_path:text name:text asset_type?:Class recursive?:flag", "[text]",
          "Assets under a folder whose name holds `name`.",
          [](const ToolCall& call) { return findAssets(call, SIZE_MAX); }, Releases::Only58},
         {"FindAssets", "filter?:assetFilter", "[text]", "Saved assets that match.",
          [](const ToolCall& call) {
              const ToolCall filter = call.within("filter");
              return findAssets(filter, filter.has("maxResults") ? integerOf(filter.value("maxResults")) : 100);
          },
          Releases::Only59},
         {"exists", "path:text", "flag", "Whether an asset or folder exists.", assetExists},
         {"load_asset", "asset_path:text", "Object", "A reference to an asset.",
          [](const ToolCall& call) {
              existingAsset(call.world, call.text("asset_path"));
              return assetReference(call.text("asset_path").section('.', 0, 0));
          }},
         {"get_asset_class", "asset_path:text", "text", "An asset's class.", assetClassOf},
         {"is_dirty", "asset_path:text", "flag", "Whether an asset has unsaved changes.",
          [](const ToolCall& call) { return Json(existingAsset(call.world, call.text("asset_path")).dirty); }},
         {"list_folders", "root_path:text recursive?:flag", "[text]", "The folders within a folder.", assetFoldersOf},
         {"get_referencers", "asset_path:text", "[text]", "The assets that use one.", referencersOf},
         {"save_assets", "asset_paths:[text]", "flag", "Saves packages by path. An empty list saves all.",
          [](const ToolCall& call) {
              saveAssets(call.world, textsOf(call.value("asset_paths")));
              return Json(true);
          },
          Releases::Only58},
         {"SaveAsset", "assetPath:text", "", "Saves one package.",
          [](const ToolCall& call) {
              saveAssets(call.world, {call.text("assetPath")});
              return Json();
          },
          Releases::Only59},
         {"duplicate", "path:text new_path:text", "flag", "Copies an asset.",
          [](const ToolCall& call) { return copyAsset(call, true); }},
         {"move", "path:text new_path:text", "flag", "Moves or renames an asset.",
          [](const ToolCall& call) { return copyAsset(call, false); }},
         {"delete", "path:text", "flag", "Deletes an asset or folder.", deleteAsset, Releases::Only58},
         {"Delete", "path:text", "", "Deletes an asset or folder.", deleteAsset, Releases::Only59},
         {"read_file", "file_path:text", "text", "A text file of the project.", readProjectFile, Releases::Only58}}};
}

SimulatedToolset meshTools() {
    return {
        "editor_toolset.toolsets.static_mesh.StaticMeshTools",
        "EditorToolset.StaticMeshToolset",
        "Static mesh assets: their size and materials.",
        {{"get_bounds", "mesh:StaticMesh", "box", "The box around a mesh, from its pivot.",
          [](const ToolCall& call) { return toJson(std::optional(call.object("mesh", "StaticMesh").asset->bounds)); }},
         {"get_material_slots", "mesh:StaticMesh", "[text]", "The names of a mesh's material slots.",
          [](const ToolCall& call) {
              Json names;
              for (const auto& [name, material] : call.object("mesh", "StaticMesh").asset->slots)
                  names.push_back(name);
              return names;
          }},
         {"get_material", "mesh:StaticMesh slot_name:text", "MaterialInterface", "The material in a mesh's slot.",
          [](const ToolCall& call) { return assetReference(slotOf(call).second); }},
         {"set_material", "mesh:StaticMesh slot_name:text material:MaterialInterface", "flag",
          "Sets a material on the mesh asset, and so on every placement.", [](const ToolCall& call) {
              slotOf(call).second = packageIn(call, "material", "MaterialInterface");
              call.object("mesh").asset->dirty = true;
              return Json(true);
          }}}};
}

SimulatedToolset materialInstanceTools() {
    SimulatedToolset toolset{
        "editor_toolset.toolsets.material_instance.MaterialInstanceTools",
        "EditorToolset.MaterialInstanceToolset",
        "Material instances and their parameters.",
        {{"create", "folder_path:text asset_name:text parent:MaterialInterface", "MaterialInstanceConstant",
          "Makes an instance of a material.",
          [](const ToolCall& call) {
              const QString parent = packageIn(call, "parent", "MaterialInterface");
              const QString package = createAsset(call, "MaterialInstanceConstant");
              call.world.assets[package].parent = parent;
              return assetReference(package);
          }},
         {"list_parameters", "material:MaterialInterface", "[object]", "A material's parameters.", listParameters},
         {"set_parent", "instance:MaterialInstanceConstant parent:MaterialInterface", "",
          "Gives an instance another parent.",
          [](const ToolCall& call) {
              const QString parent = packageIn(call, "parent", "MaterialInterface");
              const Object instance = call.object("instance", "MaterialInstanceConstant");
              for (QString above = parent; call.world.assets.contains(above); above = call.world.assets[above].parent)
                  if (&call.world.assets[above] == instance.asset)
                      throw ToolFailure{"An instance cannot descend from itself."};
              instance.asset->parent = parent;
              return Json();
          }},
         {"clear_parameters", "instance:MaterialInstanceConstant", "", "Drops an instance's overrides.",
          [](const ToolCall& call) {
              auto& overrides = editedInstance(call).parameters.get_ref<Json::object_t&>();
              std::erase_if(overrides, [](const auto& parameter) { return !parameter.second.is_boolean(); });
              return Json();
          }}}};
    const QString arguments = "instance:MaterialInstanceConstant name:text";
    for (const auto& [kind, valueType] : {std::pair<QString, QString>("scalar", "number"),
                                          {"vector", "colour"},
                                          {"texture", "Texture"},
                                          {"static_switch", "flag"}}) {
        const QString type = pascalCase(kind);
        toolset.tools.push_back({"get_" + kind + "_parameter", arguments, valueType, "A parameter, own or inherited.",
                                 [type](const ToolCall& call) { return getParameter(call, type); }});
        toolset.tools.push_back({"set_" + kind + "_parameter", arguments + " value:" + valueType, "",
                                 "Overrides a parameter.",
                                 [type](const ToolCall& call) { return setParameter(call, type); }});
    }
    return toolset;
}

} // namespace callsheet::demo
