#include "app/demo/editor/assets/moving.h"

#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/assets/registry.h"

namespace callsheet::demo {
namespace {

/// The asset at the path, or else those in that folder.
QStringList packagesAt(const World& world, const QString& path) {
    const QString package = path.section('.', 0, 0);
    if (world.assets.contains(package))
        return {package};
    QStringList packages;
    for (const auto& [inside, asset] : assetsUnder(world, package))
        packages += inside;
    return packages;
}

bool isFree(const World& world, const QString& package) {
    return isValidPackage(package) && !world.assets.contains(package);
}

void forceSave(World& world, const QString& package) {
    if (world.assets.contains(package)) {
        world.assets.at(package).dirty = true;
        world.save(package);
    } else if (Actor* actor = world.actors.named(package.section('/', -1))) {
        actor->dirty = true;
        world.saveExternalActor(actor->name);
    }
}

Asset& putUnsaved(World& world, const QString& package, Asset asset) {
    asset.dirty = true;
    asset.onDisk = asset.readOnly = false;
    asset.lastSaved.reset();
    return world.assets[package] = std::move(asset);
}

bool duplicateOne(World& world, const QString& from, const QString& to) {
    const Asset& original = world.assets.at(from);
    if (!isFree(world, to) || (from.startsWith("/Engine/") && original.className == "Material"))
        return false;
    Asset& copy = putUnsaved(world, to, original);
    copy.metadata.clear();
    retarget(copy, from, to);
    return true;
}

/// Notes that these files still name the asset by the path that it had, or by an even older one.
void keepFormerPaths(World& world, const QStringList& users, const QString& from, const QString& to) {
    for (auto& [user, formerPaths] : world.formerPathsInFiles)
        if (auto older = formerPaths.extract(from))
            formerPaths[to] = older.mapped();
    for (const QString& user : users)
        world.formerPathsInFiles[user][to] = from;
    world.formerPathsInFiles.erase(from);
}

bool moveOne(World& world, const QString& from, const QString& to) {
    if (!isFree(world, to) || from == world.level || from.startsWith("/Engine/"))
        return false;
    if (world.namedBySettings.contains(from)) {
        world.log += "Message dialog closed, result: Cancel, title: Message, text: Config files may still name " + from;
        return false;
    }
    const QStringList users = filesNaming(world, from);
    putUnsaved(world, to, std::move(world.assets.extract(from).mapped()));
    world.folders += folderOf(from);
    retargetEverything(world, from, to);
    keepFormerPaths(world, users, from, to);
    if (world.endings.moveSavesAsset)
        world.save(to);
    if (!world.endings.moveLeavesRedirector)
        for (const QString& user : users)
            forceSave(world, user);
    if (std::ranges::any_of(users, [&](const QString& user) { return world.formerPathsInFiles.contains(user); }))
        world.assets[from] = {.className = "ObjectRedirector", .redirectsTo = to};
    return true;
}

using Relocation = bool (*)(World&, const QString&, const QString&);

bool relocate(World& world, const QString& path, const QString& newPath, Relocation relocateOne, bool stopsHalfway) {
    const QString from = path.section('.', 0, 0);
    const QString to = newPath.section('.', 0, 0);
    if (world.playing)
        return false;
    if (world.assets.contains(from)) {
        const QString target = followRedirectors(world, from);
        return world.assets.contains(target) && relocateOne(world, target, to);
    }
    QStringList packages = packagesAt(world, from);
    packages.removeIf([&](const QString& package) { return !world.assets.at(package).redirectsTo.isEmpty(); });
    bool worked = !packages.isEmpty();
    for (const QString& package : packages.first(stopsHalfway ? packages.size() / 2 : packages.size()))
        worked = relocateOne(world, package, asFolder(to) + package.mid(asFolder(from).size())) && worked;
    return worked;
}

} // namespace

bool duplicateAssets(World& world, const QString& path, const QString& newPath) {
    return relocate(world, path, newPath, duplicateOne, false);
}

bool moveAssets(World& world, const QString& path, const QString& newPath) {
    return relocate(world, path, newPath, moveOne, world.endings.folderMoveStopsHalfway);
}

bool deleteAssets(World& world, const QString& path) {
    const bool isFolder = !world.assets.contains(path.section('.', 0, 0));
    bool deleted = isFolder &&
                   world.folders.removeIf([&](const QString& folder) { return folder.startsWith(asFolder(path)); }) > 0;
    for (const QString& package : packagesAt(world, path)) {
        if (package == world.level ||
            (world.endings.deleteRefusesUsedAsset && !referencersOf(world, package).isEmpty()))
            continue;
        world.assets.erase(package);
        world.formerPathsInFiles.erase(package);
        clearReferencesTo(world, package);
        if (!isFolder)
            world.folders += folderOf(package);
        deleted = true;
    }
    return deleted;
}

void fixUpRedirectors(World& world, const QString& path, bool deletesThem) {
    for (const QString& package : packagesAt(world, path)) {
        if (world.assets.at(package).redirectsTo.isEmpty())
            continue;
        for (const QString& user : filesNaming(world, package))
            forceSave(world, user);
        if (deletesThem && filesNaming(world, package).isEmpty())
            deleteAssets(world, package);
    }
}

} // namespace callsheet::demo
