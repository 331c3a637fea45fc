#include "core/unreal/editor/asset_calls.h"

#include "core/unreal/editor/references.h"
#include <algorithm>

namespace callsheet::unreal {
namespace {

Result<QStringList> packagesIn(const Json& answer) {
    auto paths = pathsIn(answer);
    if (paths)
        for (QString& path : *paths)
            if (const qsizetype dot = path.indexOf('.'); dot >= 0)
                path.truncate(dot);
    return paths;
}

} // namespace

Task<Result<QStringList>> AssetCalls::find(const QString& folder, const QString& namePart, const QString& className,
                                           qsizetype most) {
    const bool on59 = m_link.is59();
    Json search = {{on59 ? "folderPath" : "folder_path", folder}, {"name", namePart}};
    if (!className.isEmpty())
        search[on59 ? "assetType" : "asset_type"] = referenceTo(className);
    if (on59) {
        search["maxResults"] = most;
        search = {{"filter", search}};
    }
    return readAs(m_link.read("AssetTools.find_assets", std::move(search)), packagesIn);
}

Task<Result<QStringList>> AssetCalls::foldersIn(const QString& root) {
    return readAs(m_link.read("AssetTools.list_folders", {{"root_path", root}}), pathsIn);
}

Task<Result<bool>> AssetCalls::exists(const QString& package) {
    return readAs(m_link.read("AssetTools.exists", {{"path", package}}), flagIn);
}

Task<Result<QString>> AssetCalls::classOf(const QString& package) {
    return readAs(m_link.read("AssetTools.get_asset_class", {{"asset_path", package}}), textIn);
}

Task<Result<bool>> AssetCalls::isDirty(const QString& package) {
    return readAs(m_link.read("AssetTools.is_dirty", {{"asset_path", package}}), flagIn);
}

Task<Result<QStringList>> AssetCalls::users(const QString& package) {
    return readAs(m_link.read("AssetTools.get_referencers", {{"asset_path", package}}), packagesIn);
}

Task<Result<Json>> AssetCalls::meshBounds(const QString& mesh) {
    return readAs(m_link.readOf("StaticMeshTools.get_bounds", "mesh", mesh), boxIn);
}

Task<Result<QStringList>> AssetCalls::meshMaterials(const QString& mesh) {
    auto materials = co_await readAs(m_link.readOf("StaticMeshTools.get_material_slots", "mesh", mesh), pathsIn);
    for (qsizetype index = 0; materials && index < materials->size(); ++index) {
        const Json arguments = {{"mesh", referenceTo(mesh)}, {"slot_name", materials->at(index)}};
        const auto material = co_await readAs(m_link.read("StaticMeshTools.get_material", arguments), referenceIn);
        (*materials)[index] = material.value_or(QString());
    }
    co_return materials;
}

Task<Written> AssetCalls::remove(const QString& package) {
    return m_link.write("AssetTools.delete", {{"path", package}});
}

std::vector<CallRequest> AssetCalls::savingCalls(const QStringList& packages, bool withActors,
                                                 const QStringList& actors) const {
    if (withActors && !savesActorsSingly())
        return {{.name = "AssetTools.save_assets", .arguments = {{"asset_paths", Json::array()}}}};
    // One call for each package, since one that cannot be saved fails a whole list.
    std::vector<CallRequest> calls;
    for (const QString& package : packages) {
        if (m_link.is59())
            calls.push_back({.name = "AssetToolset.SaveAsset", .arguments = {{"assetPath", package}}});
        else
            calls.push_back({.name = "AssetTools.save_assets", .arguments = {{"asset_paths", QStringList(package)}}});
    }
    if (withActors)
        for (const QString& actor : actors)
            calls.push_back({.name = "LevelToolset.SaveActor", .arguments = {{"actor", referenceTo(actor)}}});
    return calls;
}

} // namespace callsheet::unreal
