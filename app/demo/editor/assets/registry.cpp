#include "app/demo/editor/assets/registry.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/types.h"

#include <QRegularExpression>

namespace callsheet::demo {
namespace {

/// A reference as a tag has it: the class's path, then the object's in quotes.
QString exportedPath(const QString& classPath, const QString& objectPath) {
    return classPath + '\'' + objectPath + '\'';
}

QString exportedClass(const World& world, const QString& key) {
    const Asset* blueprint = blueprintAt(world, key);
    return exportedPath(blueprint == nullptr                  ? "/Script/CoreUObject.Class"
                        : blueprint->className == "Blueprint" ? "/Script/Engine.BlueprintGeneratedClass"
                                                              : "/Script/UMG.WidgetBlueprintGeneratedClass",
                        classPathOf(key));
}

const char* flagAsTag(bool flag) {
    return flag ? "True" : "False";
}

} // namespace

QString asFolder(const QString& path) {
    return path.endsWith('/') ? path : QString(path + '/');
}

QString folderOf(const QString& package) {
    return package.left(package.lastIndexOf('/') + 1);
}

bool isValidPackage(const QString& package) {
    static const QRegularExpression valid(R"(\A(/[^/\\:*?"<>|' ,.&!~@#\n\r\t]+){2,}\z)");
    return package.contains(valid);
}

bool folderExists(const World& world, const QString& path) {
    const QString folder = asFolder(path);
    return !assetsUnder(world, folder).empty() ||
           std::ranges::any_of(world.folders, [&](const QString& empty) { return empty.startsWith(folder); });
}

std::ranges::subrange<std::map<QString, Asset>::const_iterator> assetsUnder(const World& world, const QString& folder) {
    // '0' is the character after '/'.
    const QString first = asFolder(folder);
    return {world.assets.lower_bound(first), world.assets.lower_bound(first.chopped(1) + '0')};
}

Asset* assetAt(World& world, const QString& path) {
    const auto found = world.assets.find(path.section('.', 0, 0));
    return found == world.assets.end() || world.playing ? nullptr : &found->second;
}

QString followRedirectors(const World& world, QString package) {
    while (world.assets.contains(package) && !world.assets.at(package).redirectsTo.isEmpty())
        package = world.assets.at(package).redirectsTo;
    return package;
}

bool usesNanite(const Asset& mesh) {
    return member(member(mesh.edits, "naniteSettings"), "bEnabled") == true;
}

std::vector<float> lodThresholdsOf(const Asset& mesh) {
    return mesh.lodThresholds.empty() ? std::vector<float>{2} : mesh.lodThresholds;
}

Json registryTagsOf(const World& world, const QString& package) {
    const Asset& asset = world.assets.at(package);
    const auto property = [&](const char* name) { return classes::valueIn(asset.className, asset.edits, name); };
    const auto exportedAsset = [&](const QString& other) {
        return world.assets.contains(other) ? exportedPath(classes::pathOf(world.assets.at(other).className),
                                                           textAt(assetReference(other), "refPath"))
                                            : "None";
    };
    if (asset.isBlueprint())
        return {
            {"BlueprintType", "BPTYPE_Normal"},
            {"GeneratedClass", exportedClass(world, package)},
            {"ParentClass", exportedClass(world, asset.parent.isEmpty() ? asset.prototype.className : asset.parent)},
            {"NativeParentClass", exportedClass(world, asset.prototype.className)}};
    if (asset.className == "MaterialInstanceConstant")
        return {{"Parent", exportedAsset(asset.parent)}};
    if (asset.className == "ObjectRedirector")
        return {{"DestinationObject", exportedAsset(asset.redirectsTo)}};
    if (asset.className == "Material")
        return {{"BlendMode", property("blendMode")},
                {"ShadingModel", property("shadingModel")},
                {"MaterialDomain", property("materialDomain")}};
    if (asset.className == "DataTable")
        return {{"RowStructure", asset.table.rowStruct}};
    if (asset.className == "Texture2D")
        return {{"Dimensions", QString("%1x%1").arg(textureSide)},
                {"SRGB", flagAsTag(property("sRGB") == true)},
                {"CompressionSettings", property("compressionSettings")},
                {"LODGroup", property("lODGroup")}};
    if (asset.className == "StaticMesh")
        return {{"Materials", QString::number(asset.slots.size())},
                {"LODs", QString::number(lodThresholdsOf(asset).size())},
                {"NaniteEnabled", flagAsTag(usesNanite(asset))}};
    return Json::object();
}

} // namespace callsheet::demo
