#include "core/editing/assets/asset_candidates.h"

#include "core/base/text.h"
#include "core/editing/assets/asset_folders.h"
#include "core/level/search/name_pattern.h"
#include "core/level/search/names.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::editing {
namespace {

/// For the words that people have for an asset's class.
QString assetClassMeant(const QString& word) {
    static const QHash<QString, QString> classes{{"mesh", "/Script/Engine.StaticMesh"},
                                                 {"staticmesh", "/Script/Engine.StaticMesh"},
                                                 {"texture", "/Script/Engine.Texture"},
                                                 {"material", "/Script/Engine.Material"},
                                                 {"materialinstance", "/Script/Engine.MaterialInstanceConstant"},
                                                 {"blueprint", "/Script/Engine.Blueprint"},
                                                 {"widget", "/Script/UMGEditor.WidgetBlueprint"},
                                                 {"table", "/Script/Engine.DataTable"},
                                                 {"level", "/Script/Engine.World"},
                                                 {"map", "/Script/Engine.World"},
                                                 {"sound", "/Script/Engine.SoundBase"},
                                                 {"redirector", "/Script/CoreUObject.ObjectRedirector"}};
    return classes.value(folded(word), word);
}

/// A pattern with a slash is for the whole path.
bool assetFits(const QString& package, const QString& pattern) {
    return pattern.contains('/')
               ? level::fitsPattern(package, level::isPattern(pattern) ? pattern : unreal::packageOf(pattern))
               : level::fitsPattern(assetNameOf(package), pattern);
}

QStringList commonPackages(QStringList packages, const QStringList& others) {
    const QSet<QString> allowed(others.begin(), others.end());
    packages.removeIf([&](const QString& package) { return !allowed.contains(package); });
    return packages;
}

} // namespace

Task<> AssetCandidates::resolveClass() {
    if (!m_where.contains("class"))
        co_return;
    const QString base = "/Script/CoreUObject.Object";
    const QString name = assetClassMeant(textAt(m_where, "class"));
    const auto path = co_await level::findClass(m_job.scene, name, base);
    if (!path)
        m_job.fail(path.error().message);
    m_classPath = path.value_or(QString());
}

Task<QString> AssetCandidates::oneAsset(QString name) {
    const auto path = co_await level::findAsset(m_job.scene, name, m_job.context().earlier);
    if (!path)
        m_job.fail(path.error().message);
    co_return unreal::packageOf(path.value_or(QString()));
}

Task<QStringList> AssetCandidates::keepOfClass(QStringList packages) {
    if (m_classPath.isEmpty() || packages.isEmpty())
        co_return packages;
    if (m_classNames.isEmpty()) {
        const auto subclasses = co_await m_job.editor.objects.subclasses(m_classPath, QString());
        for (const QString& path : subclasses.value_or(QStringList()) + QStringList(m_classPath))
            m_classNames.insert(assetNameOf(path));
    }
    QStringList kept;
    for (const QString& package : std::as_const(packages)) {
        const QString className = co_await m_relations.classOf(package);
        bool fits = m_classNames.contains(className);
        // The editor names the class that a Blueprint generates, so only a search tells what kind of Blueprint it is.
        if (!fits && className == "Blueprint" && m_classPath.endsWith("Blueprint")) {
            const auto found =
                co_await m_job.editor.assets.find(package.section('/', 0, -2), assetNameOf(package), m_classPath);
            const Json tags = co_await m_relations.tagsOf(package);
            fits = found.value_or(QStringList()).contains(package) ||
                   textAt(tags, "GeneratedClass").contains(assetNameOf(m_classPath) + "GeneratedClass");
        }
        if (fits)
            kept += package;
    }
    co_return kept;
}

Task<QStringList> AssetCandidates::unlisted() {
    if (m_unlisted)
        co_return QStringList(*m_unlisted);
    QStringList known = m_job.scene.cache.madeAssets;
    for (const Change& change : m_job.recorder.all().all())
        if (change.isNewAsset() || isAssetMove(change))
            known += unreal::packageOf(change.path);
    if (m_job.editor.link.is59()) {
        const auto unsaved = co_await m_job.editor.plugin.unsavedPackages();
        if (unsaved)
            known += *unsaved;
        else
            m_job.findings.notes += "This editor's search misses the assets that the user has never saved.";
    } else {
        const QString root = m_folder.isEmpty() ? "/Game" : m_folder;
        const auto folders = co_await m_job.editor.assets.foldersIn(root);
        for (const QString& folder : folders.value_or(QStringList()) + QStringList(root + '/'))
            if (blindSpots.isEmpty() && (folder + '/').contains("/Actors/"))
                blindSpots += QObject::tr("The editor's search may skip folders named Actors, such as %1. An asset "
                                          "there is found only by its whole name.")
                                  .arg(folder);
    }
    known.removeDuplicates();
    m_unlisted = known;
    co_return known;
}

Task<QStringList> AssetCandidates::search(QString pattern) {
    constexpr qsizetype mostFound = 2'000'000;
    const QString root = m_folder.isEmpty() ? "/Game" : m_folder;
    const QString piece = pattern.contains('/') ? QString() : level::longestLiteral(pattern);
    auto found = co_await m_job.editor.assets.find(root, piece, m_classPath, mostFound);
    if (!found) {
        m_job.fail("The editor could not search for assets. " + found.error().message);
        co_return QStringList();
    }
    const auto isUnwanted = [&](const QString& package) {
        return package.contains(u"/__External") || (pattern != u"*" && !assetFits(package, pattern));
    };
    found->removeIf(isUnwanted);
    QStringList others = co_await unlisted();
    others.removeIf([&](const QString& package) { return !package.startsWith(root + '/') || isUnwanted(package); });
    QSet<QString> missed(others.begin(), others.end());
    for (qsizetype index = 0; index < found->size() && !missed.isEmpty(); ++index)
        missed.remove(found->at(index));
    QStringList present;
    for (const QString& package : std::as_const(missed)) {
        const auto exists = co_await m_job.editor.assets.exists(package);
        if (exists == true)
            present += package;
    }
    present = co_await keepOfClass(present);
    co_return *found + present;
}

Task<QStringList> AssetCandidates::withName(QString name) {
    name = name.trimmed();
    QStringList packages;
    if (level::isPattern(name)) {
        packages = co_await search(name);
        co_return packages;
    }
    m_allWereSearched = false;
    if (level::isEarlierResult(name)) {
        const auto paths = level::earlierPaths(name, m_job.context().earlier);
        if (!paths || std::ranges::any_of(*paths, Change::isInLevel))
            m_job.fail(paths ? name + " holds actors, and assets are needed here." : paths.error().message);
        packages = paths.value_or(QStringList());
        std::ranges::transform(packages, packages.begin(), unreal::packageOf);
        co_return packages;
    }
    if (!name.startsWith('/'))
        packages = co_await level::assetsNamed(m_job.scene, name);
    if (!packages.isEmpty())
        co_return packages;
    const auto path = co_await level::findAsset(m_job.scene, name, m_job.context().earlier);
    if (!path)
        missingNames += path.error().message;
    co_return path ? QStringList(unreal::packageOf(*path)) : QStringList();
}

Task<QStringList> AssetCandidates::selected() {
    QStringList packages = textsOf(m_job.notedAtSend("selected_assets"));
    if (packages.isEmpty()) {
        const auto now = co_await m_job.editor.app.selectedAssets();
        if (!now)
            m_job.fail("The Content Browser's selection could not be read. " + now.error().message);
        packages = now.value_or(QStringList());
    }
    std::ranges::transform(packages, packages.begin(), unreal::packageOf);
    for (const Change& change : m_job.recorder.all().ofTurn(m_job.context().origin.turn))
        if (isAssetMove(change) && change.state == ChangeState::Applied)
            std::ranges::replace(packages, textOf(change.before), textOf(change.after));
    co_return packages;
}

Task<QStringList> AssetCandidates::related(bool users) {
    const QString name = textAt(m_where, users ? "uses" : "used_by");
    const QString package = co_await oneAsset(name);
    Result<QStringList> found;
    if (users) {
        usedAsset = package;
        found = co_await m_relations.usersOf(package);
    } else {
        found = co_await m_relations.usesOf(package);
    }
    if (!found)
        m_job.fail(QString("The editor did not tell, so that is not known. %1").arg(found.error().message));
    QStringList packages = found.value_or(QStringList());
    const auto level = co_await m_job.editor.level.current();
    if (level == package && !users) {
        const assets::LevelUses* uses = co_await m_relations.levelUses();
        packages += uses->labels.keys();
        packages.removeIf([&](const QString& used) { return used == package || used.startsWith("/Script/"); });
        packages.removeDuplicates();
    }
    co_return packages;
}

Task<std::optional<QStringList>> AssetCandidates::listed() {
    std::optional<QStringList> packages;
    if (member(m_where, "selected") == true)
        packages = co_await selected();
    for (const std::string_view key : {"uses", "used_by"})
        if (m_where.contains(key)) {
            const QStringList found = co_await related(key == "uses");
            packages = commonPackages(packages.value_or(found), found);
        }
    co_return packages;
}

Task<QStringList> AssetCandidates::named(std::optional<QStringList> among) {
    QStringList names = textsOf(member(m_where, "names"));
    if (m_where.contains("name"))
        names += textAt(m_where, "name");
    else if (!m_where.contains("names"))
        names += "*";
    QStringList packages;
    for (const QString& name : std::as_const(names)) {
        QStringList found = among.value_or(QStringList());
        if (among && level::isPattern(name))
            found.removeIf([&](const QString& package) { return !assetFits(package, name); });
        else
            found = co_await withName(name);
        packages += found;
    }
    if (names.size() > 1)
        packages.removeDuplicates();
    co_return among ? commonPackages(packages, *among) : packages;
}

Task<QStringList> AssetCandidates::find() {
    if (m_where.contains("folder"))
        m_folder = co_await findAssetFolder(m_job, textAt(m_where, "folder"), false);
    co_await resolveClass();
    const std::optional<QStringList> among = co_await listed();
    m_allWereSearched = !among;
    QStringList packages = co_await named(among);

    QStringList left;
    const QStringList exceptions = textsOf(member(m_where, "except"));
    for (const QString& name : exceptions) {
        QStringList meant(name);
        if (level::isEarlierResult(name))
            meant = co_await withName(name);
        left += meant;
    }
    if (member(m_where, "selected") == false) {
        const QStringList selection = co_await selected();
        left += selection;
    }
    const QString inside = m_folder + '/';
    packages.removeIf([&](const QString& package) {
        return !package.startsWith(inside) ||
               std::ranges::any_of(left, [&](const QString& pattern) { return assetFits(package, pattern); });
    });
    if (!m_allWereSearched)
        packages = co_await keepOfClass(packages);
    co_return packages;
}

} // namespace callsheet::editing
