#include "core/level/search/names.h"

#include "core/base/text.h"
#include "core/conversation/words/change_words.h"
#include "core/level/scene/label_search.h"
#include "core/tools/result_parts.h"
#include "core/unreal/editor/asset_registry.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

const QRegularExpression& earlierPattern() {
    static const QRegularExpression pattern(R"(\A\$(\d{1,6})(?:\[(\d{1,6})\])?\z)");
    return pattern;
}

QStringList lastNames(QStringList packages) {
    for (QString& package : packages)
        package = package.section('/', -1);
    return packages;
}

QStringList withName(QStringList packages, const QString& name) {
    packages.removeIf(
        [&](const QString& path) { return path.section('/', -1).compare(name, Qt::CaseInsensitive) != 0; });
    packages.removeDuplicates();
    return packages;
}

Task<QStringList> existing(Scene& scene, const QStringList& packages) {
    QStringList found;
    for (const QString& package : packages) {
        const auto exists = co_await scene.editor.assets.exists(package);
        if (exists == true)
            found += package;
    }
    co_return found;
}

/// An asset that has moved to another folder may have left a redirector of its own name.
Task<QStringList> withoutRedirectors(Scene& scene, QStringList packages) {
    constexpr qsizetype mostLookedAt = 20;
    if (packages.size() < 2 || packages.size() > mostLookedAt)
        co_return packages;
    QStringList kept;
    for (const QString& package : std::as_const(packages)) {
        const auto className = co_await scene.editor.assets.classOf(package);
        if (className != QString(unreal::redirectorClass))
            kept += package;
    }
    co_return kept.isEmpty() ? packages : kept;
}

Task<QString> nearestAssets(Scene& scene, const QString& name) {
    QStringList known = scene.cache.madeAssets;
    for (const QString& piece : searchPieces(name)) {
        const auto found = co_await scene.editor.assets.find("/Game", piece, QString());
        known += found.value_or(QStringList()).mid(0, unreal::AssetCalls::mostFound);
        if (QString hint = nearestHint(name, lastNames(known)); !hint.isEmpty())
            co_return hint;
    }
    co_return QString();
}

Result<QString> theOnly(const QString& name, const QStringList& paths) {
    if (paths.size() == 1)
        return paths.first();
    return fail(QString("\"%1\" fits several. Give one of these paths: %2").arg(name, paths.mid(0, 10).join(", ")));
}

Task<QStringList> blueprintClasses(Scene& scene, const QString& name) {
    const QString asset = name.endsWith("_C") ? name.chopped(2) : name;
    QStringList classes = co_await assetsNamed(scene, asset);
    for (QString& package : classes) {
        const auto kind = co_await scene.editor.assets.classOf(package);
        const bool isBlueprint = kind && (kind->endsWith("Blueprint") || kind->endsWith("_C"));
        package = isBlueprint ? unreal::objectPathOf(package, true) : QString();
    }
    classes.removeAll(QString());
    co_return classes;
}

} // namespace

bool isEarlierResult(const QString& text) {
    return text.startsWith('$') && text.contains(earlierPattern());
}

Result<QStringList> earlierPaths(const QString& text, std::span<const CallResult> earlier) {
    const auto match = earlierPattern().match(text);
    const size_t number = match.captured(1).toUInt();
    if (number < 1 || number > earlier.size())
        return fail(QString("%1 stands for an earlier call of the same answer, counted from 1, and this one has %2 "
                            "before it. For what an earlier answer made, give the label or the name.")
                        .arg(text, QString::number(earlier.size())));
    const CallResult& result = earlier[number - 1];
    if (result.finished.outcome != Outcome::Succeeded)
        return fail(QString("%1 has no value, because that call did not succeed.").arg(text));
    Json list = result.value.is_array() ? result.value : Json(Json::array_t(1, result.value));
    // Null stands in the place of an actor that the user took out of the plan.
    qsizetype index = match.captured(2).toInt();
    if (result.partial && !match.captured(2).isEmpty() && index < std::ssize(list)) {
        if (list[index].is_null())
            return fail(QString("%1 has no value, because the user took it out of the plan.").arg(text));
        index -= std::count(list.begin(), list.begin() + index, nullptr);
    }
    if (result.partial)
        std::erase(list.get_ref<Json::array_t&>(), nullptr);
    QStringList paths = unreal::pathsIn(list).value_or(QStringList());
    paths.removeIf([](const QString& path) { return !path.startsWith('/'); });
    if (paths.isEmpty()) {
        const QString parts = listResultParts('$' + match.captured(1), result.value);
        return fail(QString("%1 returned no actor or asset.").arg(text) +
                    (parts.isEmpty() ? QString() : " Name one of its parts: " + parts + '.'));
    }
    if (match.captured(2).isEmpty() &&
        QStringList({"query_actors", "query_assets"}).contains(result.finished.tool.name) &&
        result.finished.items > paths.size())
        return fail(QString("%1 holds only %2 of the %3 matches. Give the same `where` here, or raise that `limit`.")
                        .arg(text, QString::number(paths.size()), QString::number(result.finished.items)));
    if (match.captured(2).isEmpty())
        return paths;
    if (index < paths.size())
        return QStringList(paths[index]);
    return fail(
        QString("There is no %1: that call returned %2, counted from 0.").arg(text, QString::number(paths.size())));
}

Task<QStringList> assetsNamed(Scene& scene, const QString& name) {
    const auto inProject = co_await scene.editor.assets.find("/Game", name, QString());
    QStringList found = co_await existing(scene, withName(scene.cache.madeAssets, name));
    found = co_await withoutRedirectors(scene, withName(found + inProject.value_or(QStringList()), name));
    if (!found.isEmpty())
        co_return found;
    const auto anywhere = co_await scene.editor.assets.find(QString(), name, QString());
    found = withName(anywhere.value_or(QStringList()), name);
    if (!found.isEmpty())
        co_return found;
    // The search skips folders named Actors.
    const QString project = "/Game";
    const auto folders = co_await scene.editor.assets.foldersIn(project);
    QStringList hidden("/Game/Actors/" + name);
    for (const QString& folder : folders.value_or(QStringList()))
        if ((folder + '/').contains("/Actors/"))
            hidden += QString(folder + '/' + name).replace("//", "/");
    hidden.removeDuplicates();
    found = co_await existing(scene, hidden.mid(0, 20));
    co_return found;
}

Task<Result<QString>> findAsset(Scene& scene, const QString& name, std::span<const CallResult> earlier) {
    const auto whole = [](const QString& path) { return unreal::objectPathOf(path); };
    if (isEarlierResult(name))
        co_return earlierPaths(name, earlier).and_then(std::bind_front(theOnly, name)).map(whole);
    const QString path = whole(name.trimmed());
    QStringList found;
    if (path.startsWith('/'))
        found = co_await existing(scene, QStringList(unreal::packageOf(path)));
    else if (!path.isEmpty())
        found = co_await assetsNamed(scene, path);
    if (!found.isEmpty())
        co_return path.startsWith('/') ? Result<QString>(path) : theOnly(name, found).map(whole);
    const QString hint = co_await nearestAssets(scene, unreal::packageOf(path).section('/', -1));
    co_return fail(QString("There is no asset \"%1\".%2").arg(shortened(name, 200), hint));
}

Task<Result<QString>> findMaterial(Scene& scene, const QString& name, std::span<const CallResult> earlier) {
    auto path = co_await findAsset(scene, name, earlier);
    if (!path)
        co_return path;
    const auto kind = co_await scene.editor.assets.classOf(unreal::packageOf(*path));
    if (!kind || !unreal::isAssetOfKind(*kind, "Material") || kind->contains("Function") || kind->contains("Physical"))
        co_return fail(QString("%1 is not a material, but: %2").arg(name, kind ? *kind : kind.error().message));
    co_return path;
}

Task<Result<QString>> findClass(Scene& scene, const QString& name, const QString& base) {
    const QString path = unreal::objectPathOf(name.trimmed(), true);
    if (path.startsWith("/Script/"))
        co_return Result<QString>(path);
    if (path.startsWith('/')) {
        const auto asset = co_await findAsset(scene, unreal::packageOf(path), std::span<const CallResult>());
        co_return asset.map([&](const QString& found) { return unreal::objectPathOf(unreal::packageOf(found), true); });
    }
    const QString key = base + ' ' + folded(name);
    if (scene.cache.classPaths.contains(key))
        co_return Result<QString>(scene.cache.classPaths.value(key));
    const QString bare = QString(path).remove(' ');
    const auto alike = co_await scene.editor.objects.subclasses(base, bare);
    QStringList found = alike.value_or(QStringList()) << base;
    found.removeIf([&](const QString& other) {
        return folded(shortClassName(other)) != folded(name) && folded(other.section('.', -1)) != folded(name);
    });
    found.removeDuplicates();
    if (found.isEmpty())
        found = co_await blueprintClasses(scene, path);
    if (found.isEmpty() && !alike)
        co_return Result<QString>("/Script/Engine." + bare);
    if (found.size() == 1)
        scene.cache.classPaths[key] = found.first();
    if (!found.isEmpty())
        co_return theOnly(name, found);
    const auto all = co_await scene.editor.objects.subclasses(base, QString());
    QStringList known = all.value_or(QStringList());
    std::ranges::transform(known, known.begin(), shortClassName);
    co_return fail(QString("There is no class \"%1\".%2").arg(shortened(name, 200), nearestHint(name, known)));
}

Task<> learnNamesHolding(Scene& scene, const QString& text) {
    constexpr size_t mostLabels = 20;
    constexpr qsizetype mostAssets = 50;
    constexpr qsizetype mostKept = 2000;
    Actors actors = co_await withLabelPart(scene, text);
    actors.resize(std::min(actors.size(), mostLabels));
    co_await readLabels(scene, actors);
    for (const Actor* actor : actors)
        if (!actor->label.isEmpty())
            scene.cache.labels[actor->path] = Cache::Label{actor->label, scene.clock.uptime()};
    if (scene.cache.hasManyAssets != true)
        co_return;
    const auto found = co_await scene.editor.assets.find("/Game", text, QString());
    QStringList& kept = scene.cache.foundAssets;
    kept = (closestByName(found.value_or(QStringList()), mostAssets) + kept).mid(0, mostKept);
    kept.removeDuplicates();
}

QStringList closestByName(QStringList packages, qsizetype most) {
    // A search may list most of a large project, and sorting all of that would stall the window.
    std::vector<std::pair<qsizetype, qsizetype>> lengths;
    lengths.reserve(packages.size());
    for (const QString& path : std::as_const(packages))
        lengths.emplace_back(path.size() - path.lastIndexOf('/'), std::ssize(lengths));
    const auto end = lengths.begin() + std::min(most, packages.size());
    std::ranges::partial_sort(lengths, end);
    QStringList closest;
    for (auto one = lengths.begin(); one != end; ++one)
        closest += std::move(packages[one->second]);
    return closest;
}

QString nearestHint(const QString& name, const QStringList& known) {
    const QStringList nearest = nearestNames(name, known, 5);
    return nearest.isEmpty() ? QString() : " Nearest: " + nearest.join(", ") + '.';
}

QStringList searchPieces(const QString& name) {
    static const QRegularExpression separators(R"([\W_\d]+)", QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype shortest = 3;
    QStringList words = spacedName(name.left(200)).split(separators, Qt::SkipEmptyParts);
    words.removeIf([](const QString& word) { return word.size() < shortest; });
    std::ranges::stable_sort(words, std::greater(), &QString::size);
    QStringList pieces = words.mid(0, 2);
    if (!words.isEmpty())
        pieces << words[0].left(shortest) << words[0].right(shortest);
    pieces << QString();
    pieces.removeDuplicates();
    return pieces;
}

} // namespace callsheet::level
