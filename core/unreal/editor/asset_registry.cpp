#include "core/unreal/editor/asset_registry.h"

#include "core/unreal/editor/asset_calls.h"

#include <QRegularExpression>

namespace callsheet::unreal {

Task<Result<Occupant>> AssetRegistry::occupantOf(QString package) {
    using enum Occupant::Kind;
    AssetCalls assets(m_link);
    const auto className = co_await assets.classOf(package);
    if (className)
        co_return Occupant{*className == redirectorClass ? Redirector : Asset, *className};
    const auto exists = co_await assets.exists(package);
    co_return exists.map([](bool isThere) { return Occupant{isThere ? Folder : Nothing}; });
}

Task<Result<QStringList>> AssetRegistry::dependencies(const QString& package) {
    return readAs(m_link.read("AssetTools.get_dependencies", {{"asset_path", package}}), pathsIn);
}

Task<Result<Json>> AssetRegistry::tags(const QString& package) {
    return readAs(m_link.read("AssetTools.get_asset_tags", {{"asset_path", package}}), objectIn);
}

Task<Result<QString>> AssetRegistry::load(const QString& package) {
    return readAs(m_link.read("AssetTools.load_asset", {{"asset_path", package}}), referenceIn);
}

Task<Result<QString>> AssetRegistry::shownFolder() {
    return readAs(m_link.read("EditorAppToolset.GetContentBrowserPath"), textIn);
}

Task<Result<bool>> AssetRegistry::hasNamesakeFolder(QString package) {
    const Json beside = {{"root_path", package.section('/', 0, -2)}, {"recursive", false}};
    const auto folders = co_await readAs(m_link.read("AssetTools.list_folders", beside), pathsIn);
    co_return folders.map([&](const QStringList& paths) {
        return paths.contains(package, Qt::CaseInsensitive) || paths.contains(package + '/', Qt::CaseInsensitive);
    });
}

Task<Written> AssetRegistry::move(QString from, QString to) {
    const Json arguments = {{"path", from}, {"new_path", to}};
    Json answer;
    Written written = co_await m_link.write("AssetTools.move", arguments, &answer);
    if (written.accepted() && answer == false)
        written.delivery = Written::Delivery::Refused;
    co_return written;
}

QString parentInTags(const Json& tags) {
    // A tag is such as `/Script/CoreUObject.Class'/Script/Engine.Actor'`.
    const QString tag = textAt(tags, tags.contains("ParentClass") ? "ParentClass" : "Parent");
    const QString path = tag.contains('\'') ? tag.section('\'', 1, 1) : tag;
    return path.startsWith('/') ? path : QString();
}

QString levelOrPackage(const QString& package) {
    // Two folders that are named by a hash stand between the level's name and the actor's.
    static const QRegularExpression external(
        R"(\A(/[^/]+)/__External(?:Actors|Objects)__(/.+?)(?:/[0-9A-Z]/[0-9A-Z]{2})?/[^/]+\z)");
    const auto match = external.match(package);
    return match.hasMatch() ? match.captured(1) + match.captured(2) : package;
}

} // namespace callsheet::unreal
