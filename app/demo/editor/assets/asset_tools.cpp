#include "app/demo/editor/assets/moving.h"
#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/assets/registry.h"
#include "app/demo/editor/assets/toolsets.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/graph_call.h"
#include "app/demo/editor/graphs/types.h"

#include <set>

namespace callsheet::demo {
namespace {

Asset& existingAsset(World& world, const QString& path) {
    if (Asset* asset = assetAt(world, path))
        return *asset;
    throw ToolFailure{"Asset does not exist: " + path};
}

QString existingPackage(const ToolCall& call) {
    existingAsset(call.world, call.text("asset_path"));
    return call.text("asset_path").section('.', 0, 0);
}

/// Loading follows a redirector.
QString loadedPackage(const ToolCall& call) {
    QString package = followRedirectors(call.world, call.text("asset_path").section('.', 0, 0));
    if (assetAt(call.world, package) == nullptr)
        throw ToolFailure{"Unable to load asset: " + call.text("asset_path")};
    return package;
}

/// Tags are an object on 5.8, and a list of pairs on 5.9.
Json tagsIn(const Json& argument) {
    Json tags = argument.is_object() ? argument : Json::object();
    for (const Json& pair : listOf(argument))
        tags[textAt(pair, "key").toStdString()] = textAt(pair, "value");
    return tags;
}

bool hasTags(const World& world, const QString& package, const Json& wanted) {
    const Json tags = registryTagsOf(world, package);
    return std::ranges::all_of(fieldsOf(wanted),
                               [&](const auto& tag) { return member(tags, tag.first) == tag.second; });
}

Json findAssets(const ToolCall& filter, size_t most) {
    const World& world = filter.world;
    const QString folder = asFolder(filter.text("folder_path"));
    const QString classKey = filter.has("asset_type") ? classKeyIn(filter, "asset_type") : "Object";
    const QString name = filter.text("name");
    const bool recursive = filter.flag("recursive", true);
    const Json tags = tagsIn(filter.value("tags"));
    std::map<QString, bool> fittingClasses;
    Json found = Json::array();
    for (const auto& [package, asset] : assetsUnder(world, folder)) {
        const qsizetype nameStart = package.lastIndexOf('/') + 1;
        if (!QStringView(package).mid(nameStart).contains(name, Qt::CaseInsensitive))
            continue;
        const auto [fits, isNew] =
            fittingClasses.try_emplace(asset.blueprintClass.isEmpty() ? asset.className : asset.blueprintClass);
        if (isNew)
            fits->second = descendsFrom(world, fits->first, classKey);
        if (!fits->second || (!recursive && nameStart != folder.size()))
            continue;
        const bool overlooked = world.is59() ? !asset.onDisk : package.contains(u"/Actors/");
        if (!overlooked && (tags.empty() || hasTags(world, package, tags)))
            found.push_back(package);
        if (found.size() == most)
            break;
    }
    return found;
}

Json assetExists(const ToolCall& call) {
    const Asset* asset = assetAt(call.world, call.text("path"));
    return (asset != nullptr && (asset->redirectsTo.isEmpty() || call.world.endings.redirectorExists)) ||
           folderExists(call.world, call.text("path"));
}

/// For a Blueprint, the class that it generates.
Json assetClassOf(const ToolCall& call) {
    const QString package = existingPackage(call);
    const Asset& asset = call.world.assets.at(package);
    const QString blueprint = asset.isBlueprint() ? package : asset.blueprintClass;
    return blueprint.isEmpty() ? asset.className : QString(blueprint.section('/', -1) + "_C");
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
    const bool deleted = world.endings.deleteLeavesAsset || deleteAssets(world, call.text("path"));
    return world.is59() ? Json() : Json(deleted && !world.endings.deleteAlwaysAnswersFalse);
}

Json createFolder(const ToolCall& call) {
    const bool valid = isValidPackage(asFolder(call.text("path")).chopped(1));
    if (valid)
        call.world.folders += asFolder(call.text("path"));
    return valid;
}

Json assetFoldersOf(const ToolCall& call) {
    const QString root = asFolder(call.text("root_path"));
    const bool recursive = call.flag("recursive", true);
    QSet<QString> innermost = call.world.folders;
    for (const auto& [package, asset] : assetsUnder(call.world, root))
        innermost += folderOf(package);
    std::set<QString> folders;
    for (const QString& holder : innermost)
        for (QString folder = holder; folder.startsWith(root) && folder != root; folder = folderOf(folder.chopped(1)))
            if (recursive || folderOf(folder.chopped(1)) == root)
                folders.insert(folder);
    return folders;
}

Json usersOfAsset(const ToolCall& call) {
    const QString package = existingPackage(call);
    if (call.world.headless && !call.world.assets.at(package).onDisk)
        throw ToolFailure{"'NoneType' object is not iterable"};
    return referencersOf(call.world, package);
}

Json metadataOf(const ToolCall& call) {
    Json tags = Json::object();
    for (const auto& [key, value] : call.world.assets.at(loadedPackage(call)).metadata)
        tags[key.toStdString()] = value;
    return tags;
}

Json updateMetadata(const ToolCall& call) {
    Asset& asset = call.world.assets.at(loadedPackage(call));
    const QStringList removed = textsOf(call.value("remove_tags"));
    if (!removed.isEmpty() && !call.world.is59())
        throw ToolFailure{"Failed to convert the input params Json to a UStruct."};
    asset.markEdited();
    const Json tags = tagsIn(call.value("set_tags"));
    for (const auto& [key, value] : fieldsOf(tags))
        asset.metadata[QString::fromStdString(key)] = textOf(value);
    for (const QString& key : removed)
        asset.metadata.erase(key);
    return {};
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

} // namespace

QString createAsset(const ToolCall& call, const QString& className) {
    QString package = QString(call.text("folder_path") + '/' + call.text("asset_name")).replace("//", "/");
    if (call.world.assets.contains(package) || call.world.blockedNames.contains(package))
        throw ToolFailure{"The path already exists: " + package};
    if (!isValidPackage(package))
        throw ToolFailure{"Not a valid asset path: " + package};
    call.world.assets[package] = {.className = className, .dirty = true, .onDisk = false};
    return package;
}

QString packageIn(const ToolCall& call, const char* key, const char* className) {
    return call.object(key, className).path.section('.', 0, 0);
}

Json withoutDefaults(const World& world, Json fields) {
    if (world.is59() && world.endings.defaultFieldsAreOmitted)
        std::erase_if(fields.get_ref<Json::object_t&>(), [](const auto& field) {
            return isBlank(field.second) || field.second == "None" || field.second == Json(false) || field.second == 0;
        });
    return fields;
}

SimulatedToolset assetTools() {
    return {
        "editor_toolset.toolsets.asset.AssetTools",
        "EditorToolset.AssetToolset",
        "The project's assets: finding, saving, copying and deleting them.",
        {{"find_assets", "folder_path:text name:text asset_type?:Class recursive?:flag tags?:object", "[text]",
          "Assets under a folder whose name holds `name`.",
          [](const ToolCall& call) { return findAssets(call, SIZE_MAX); }, Releases::Only58},
         {"FindAssets", "filter?:assetFilter", "[text]", "Saved assets that match.",
          [](const ToolCall& call) {
              const ToolCall filter = call.within("filter");
              const qint64 most = filter.has("maxResults") ? integerOf(filter.value("maxResults")) : 100;
              return findAssets(filter, most > 0 ? static_cast<size_t>(most) : SIZE_MAX);
          },
          Releases::Only59},
         {"exists", "path:text", "flag", "Whether an asset or folder exists.", assetExists},
         {"load_asset", "asset_path:text", "Object", "A reference to an asset.",
          [](const ToolCall& call) { return assetReference(loadedPackage(call)); }},
         {"get_asset_class", "asset_path:text", "text", "An asset's class.", assetClassOf},
         {"is_dirty", "asset_path:text", "flag", "Whether an asset has unsaved changes.",
          [](const ToolCall& call) { return Json(existingAsset(call.world, call.text("asset_path")).dirty); }},
         {"list_folders", "root_path:text recursive?:flag", "[text]", "The folders within a folder.", assetFoldersOf},
         {"get_referencers", "asset_path:text", "[text]", "The assets that use one.", usersOfAsset},
         {"get_dependencies", "asset_path:text", "[text]", "The assets that one uses.",
          [](const ToolCall& call) { return Json(dependenciesOf(call.world, existingPackage(call))); }},
         {"get_asset_tags", "asset_path:text", "object", "What the registry knows of an asset.",
          [](const ToolCall& call) { return registryTagsOf(call.world, existingPackage(call)); }},
         {"get_metadata_tags", "asset_path:text", "object", "An asset's metadata.", metadataOf},
         {"update_metadata_tags", "asset_path:text set_tags?:object remove_tags?:[text]", "",
          "Changes an asset's metadata.", updateMetadata, Releases::Only58},
         {"UpdateMetadataTags", "assetPath:text setTags?:[pair] removeTags?:[text]", "", "Changes an asset's metadata.",
          updateMetadata, Releases::Only59},
         {"create_folder", "path:text", "flag", "Makes a folder.", createFolder},
         {"FixUpRedirectors", "path:text bDeleteRedirectors?:flag", "",
          "Saves the users of the redirectors under a path.",
          [](const ToolCall& call) {
              fixUpRedirectors(call.world, call.text("path"), call.flag("bDeleteRedirectors"));
              return Json();
          },
          Releases::Only59},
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
          [](const ToolCall& call) {
              return Json(duplicateAssets(call.world, call.text("path"), call.text("new_path")));
          }},
         {"move", "path:text new_path:text", "flag", "Moves or renames an asset.",
          [](const ToolCall& call) { return Json(moveAssets(call.world, call.text("path"), call.text("new_path"))); }},
         {"delete", "path:text", "flag", "Deletes an asset or folder.", deleteAsset, Releases::Only58},
         {"Delete", "path:text", "", "Deletes an asset or folder.", deleteAsset, Releases::Only59},
         {"read_file", "file_path:text", "text", "A text file of the project.", readProjectFile, Releases::Only58}}};
}

} // namespace callsheet::demo
