#include "core/level/digest/survey_assets.h"

#include "core/level/search/names.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

constexpr qsizetype mostSearchedWords = 4;
constexpr qsizetype mostForAWord = 30;

/// 5.8 has no limit on a search, and listing a large project holds the editor for seconds. Its folders and the names
/// that hold "00" tell the size cheaply.
Task<bool> hasManyAssets(Scene& scene, const QStringList& folders) {
    constexpr qsizetype mostFolders = 300;
    constexpr qsizetype mostInSample = 100;
    if (folders.size() > mostFolders)
        co_return true;
    const auto sample = co_await scene.editor.assets.find("/Game", "00", QString());
    co_return sample && sample->size() > mostInSample;
}

/// Those that the words name come first. In a large project there are no others, since asking about an asset loads it.
Task<QStringList> assetsOfClass(Scene& scene, const Survey& survey, const QStringList& words,
                                const QString& className) {
    const QStringList known = survey.assets.value_or(QStringList());
    QStringList packages;
    if (known.size() > mostNamed || survey.assetFolders) {
        QStringList named = words;
        named.removeIf([&](const QString& word) { return known.filter(word, Qt::CaseInsensitive).isEmpty(); });
        packages = co_await assetsMatching(scene, named, className);
    } else if (!known.isEmpty()) {
        const auto found = co_await scene.editor.assets.find("/Game", QString(), className);
        packages = found.value_or(QStringList());
    }
    std::ranges::stable_partition(packages,
                                  [&](const QString& package) { return holdsAnyOf(package.section('/', -1), words); });
    co_return packages;
}

} // namespace

Task<QStringList> assetsMatching(Scene& scene, const QStringList& words, const QString& className) {
    QStringList packages;
    for (const QString& word : words.mid(0, mostSearchedWords)) {
        const auto found = co_await scene.editor.assets.find("/Game", word, className);
        packages += closestByName(found.value_or(QStringList()), mostForAWord);
    }
    co_return packages;
}

Task<> surveyAssets(Scene& scene, Survey& survey, const QStringList& words, bool isWarm) {
    Cache& cache = scene.cache;
    if (isWarm && survey.assets && cache.hasManyAssets == false)
        co_return;
    QStringList folders;
    if (cache.hasManyAssets != false) {
        const QString root = "/Game";
        const auto listed = co_await scene.editor.assets.foldersIn(root);
        folders = listed.value_or(QStringList());
        folders.removeIf([](const QString& path) { return path.contains(QLatin1String("/__External")); });
    }
    if (!cache.hasManyAssets) {
        const bool many = co_await hasManyAssets(scene, folders);
        if (scene.failed())
            co_return;
        cache.hasManyAssets = many;
    }
    QStringList packages;
    if (cache.hasManyAssets == false) {
        const auto found = co_await scene.editor.assets.find("/Game", QString(), QString());
        if (!found)
            co_return;
        packages = *found;
        cache.hasManyAssets = packages.size() >= unreal::AssetCalls::mostFound;
    }
    if (cache.hasManyAssets == true) {
        packages = co_await assetsMatching(scene, words, QString());
        for (QString& folder : folders)
            folder = folder.section('/', 0, 2);
        folders.removeDuplicates();
        survey.assetFolders = folders;
    }
    packages += cache.madeAssets;
    packages.removeDuplicates();
    packages.removeIf([](const QString& path) { return path.contains(QLatin1String("/__External")); });
    survey.assets = packages;
    survey.parameters.clear();
    survey.meshSizes.clear();
}

Task<> surveyParameters(Scene& scene, Survey& survey, const QStringList& words) {
    constexpr qsizetype mostMaterials = 10;
    const QString className = "/Script/Engine.MaterialInterface";
    const QStringList materials = co_await assetsOfClass(scene, survey, words, className);
    for (const QString& package : materials.mid(0, mostMaterials)) {
        if (survey.parameters.contains(package))
            continue;
        const auto types = co_await scene.editor.materials.parameters(unreal::objectPathOf(package));
        if (!types)
            continue;
        QStringList& names = survey.parameters[package];
        for (const auto& [name, type] : fieldsOf(*types))
            names += QString::fromStdString(name);
    }
}

Task<std::optional<Vector>> meshSize(Scene& scene, Survey& survey, const QString& package) {
    if (!survey.meshSizes.contains(package)) {
        const auto bounds = co_await scene.editor.assets.meshBounds(unreal::objectPathOf(package));
        if (!bounds)
            co_return std::nullopt;
        survey.meshSizes[package] = Box::from(*bounds).size();
    }
    co_return survey.meshSizes.value(package);
}

Task<> surveyMeshSizes(Scene& scene, Survey& survey, const QStringList& words, Wanted wanted) {
    constexpr qsizetype mostMeshes = 8;
    const QString className = "/Script/Engine.StaticMesh";
    const auto isNamed = [&](const QString& package) { return holdsAnyOf(package.section('/', -1), words); };
    const QStringList known = survey.assets.value_or(QStringList());
    const bool isLargeProject = known.size() > mostNamed || survey.assetFolders;
    if (wanted == Wanted::Named ? std::ranges::none_of(known, isNamed) : isLargeProject)
        co_return;
    QStringList meshes = co_await assetsOfClass(scene, survey, words, className);
    if (wanted == Wanted::Named)
        meshes.removeIf(std::not_fn(isNamed));
    for (const QString& package : meshes.mid(0, mostMeshes))
        co_await meshSize(scene, survey, package);
}

} // namespace callsheet::level
