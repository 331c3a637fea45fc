#include "core/assets/asset_relations.h"

#include "core/conversation/labels.h"
#include "core/tools/irreversible.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::assets {

Task<QString> AssetRelations::classOf(QString package) {
    if (!m_classes.contains(package)) {
        const auto named = co_await m_scene.editor.assets.classOf(package);
        m_classes[package] = unreal::classOfAsset(package, named.value_or(QString()));
    }
    co_return m_classes.value(package);
}

Task<Json> AssetRelations::tagsOf(QString package) {
    if (!m_tags.contains(package)) {
        const auto tags = co_await m_registry.tags(package);
        m_tags[package] = tags.value_or(Json());
    }
    co_return m_tags.value(package);
}

Task<QString> AssetRelations::parentOf(QString package) {
    const Json tags = co_await tagsOf(package);
    QString path = unreal::parentInTags(tags);
    if (path.isEmpty()) {
        const QString className = co_await classOf(package);
        const QString object = unreal::objectPathOf(package);
        Result<Json> read;
        if (className == "Blueprint")
            read = co_await m_scene.editor.link.readOf("BlueprintTools.get_parent", "blueprint", object);
        else if (unreal::isAssetOfKind(className, "MaterialInstance"))
            read = co_await m_scene.editor.objects.properties(object, QStringList("parent"));
        const Json parent = read.value_or(Json());
        path = unreal::pathIn(parent.contains("parent") ? parent["parent"] : parent);
    }
    if (!path.startsWith('/'))
        co_return QString();
    co_return path.startsWith("/Script/") ? path : unreal::packageOf(path);
}

Task<QStringList> AssetRelations::ancestorsOf(QString package) {
    QStringList line;
    while (!package.startsWith("/Script/")) {
        package = co_await parentOf(package);
        if (package.isEmpty() || line.contains(package))
            break;
        line += package;
    }
    co_return line;
}

const QHash<QString, QStringList>& AssetRelations::recordedUsers() {
    if (!m_recordedUsers)
        m_recordedUsers = usersOnRecord(m_changes);
    return *m_recordedUsers;
}

Task<Result<QStringList>> AssetRelations::directUsersOf(QString package) {
    auto users = co_await m_scene.editor.assets.users(package);
    if (!users)
        co_return users;
    std::ranges::transform(*users, users->begin(), unreal::levelOrPackage);
    *users += recordedUsers().value(package);
    users->removeAll(package);
    users->removeDuplicates();
    co_return users;
}

Task<Result<QStringList>> AssetRelations::usersOf(QString package) {
    constexpr qsizetype mostLookedAt = 50;
    auto users = co_await directUsersOf(package);
    for (qsizetype index = 0; users && index < std::min(users->size(), mostLookedAt); ++index) {
        const QString user = users->at(index);
        const QString className = co_await classOf(user);
        if (className != unreal::redirectorClass)
            continue;
        const auto behind = co_await directUsersOf(user);
        if (behind && !behind->isEmpty()) {
            *users += *behind;
            users->removeDuplicates();
            (*users)[index] = package;
        }
    }
    if (users)
        users->removeAll(package);
    co_return users;
}

Task<Result<QStringList>> AssetRelations::usesOf(QString package) {
    auto uses = co_await m_registry.dependencies(package);
    if (!uses)
        co_return uses;
    for (const auto& [used, users] : recordedUsers().asKeyValueRange())
        if (users.contains(package))
            *uses += used;
    std::ranges::transform(*uses, uses->begin(), unreal::packageOf);
    uses->removeIf([&](const QString& used) {
        return used == package || !used.startsWith('/') || used.startsWith("/Script/") || used.contains("/__External");
    });
    uses->removeDuplicates();
    co_return uses;
}

Task<const LevelUses*> AssetRelations::levelUses() {
    if (!m_levelUses) {
        const QSet<QString> nobody;
        LevelUses uses = co_await readLevelUses(m_scene, nobody);
        m_levelUses = std::make_unique<LevelUses>(std::move(uses));
    }
    co_return m_levelUses.get();
}

Task<QString> AssetRelations::reasonToAskBeforeMoving(QStringList packages) {
    if (packages.isEmpty())
        co_return QString();
    const auto current = co_await m_scene.editor.level.current();
    EditorSite site{.level = current.value_or(QString())};
    co_await m_scene.enter(site);
    // The editor's own list has the users of a level that is saved.
    const auto isDirty = co_await m_scene.editor.assets.isDirty(site.level);
    const LevelUses none;
    const LevelUses* level = &none;
    if (isDirty != false || site.partitioned)
        level = co_await levelUses();
    QStringList used;
    QStringList users;
    QStringList unknown;
    for (const QString& package : std::as_const(packages)) {
        const auto listed = co_await usersOf(package);
        const QString className = co_await classOf(package);
        const QStringList own = listed.value_or(QStringList()) + level->labels.value(package);
        users += own;
        if (!own.isEmpty())
            used += package;
        else if (!listed || className == "World")
            unknown += package;
    }
    users.removeDuplicates();
    QStringList sentences;
    if (!used.isEmpty())
        sentences += QObject::tr("%1 is used by %2.").arg(namesOfPackages(used), namesOfPackages(users));
    if (!unknown.isEmpty())
        sentences += QObject::tr("The editor did not tell what uses %1.").arg(namesOfPackages(unknown));
    if (!level->gap.isEmpty())
        sentences += QObject::tr("Unsaved actors may use it: %1.").arg(level->gap);
    if (!sentences.isEmpty())
        sentences += QObject::tr("A move may then leave a redirector, which blocks the way back, or make the editor "
                                 "save the users.");
    co_return sentences.join(' ');
}

Task<QString> warningOfUsers(level::Scene& scene, const ChangeList& changes, QString path) {
    constexpr qsizetype mostLookedUp = 200;
    AssetRelations relations(scene, changes);
    const auto inFolder = co_await scene.editor.assets.find(path, QString(), QString());
    QStringList doomed = inFolder.value_or(QStringList());
    if (doomed.size() > mostLookedUp)
        co_return QObject::tr("%1 holds more than %2 assets, and what uses them was not looked up.")
            .arg(path, QString::number(mostLookedUp));
    const QString className = co_await relations.classOf(path);
    if (!className.isEmpty())
        doomed += path;
    if (doomed.isEmpty())
        co_return QString();
    const LevelUses* level = co_await relations.levelUses();
    QStringList users;
    QStringList actors;
    QStringList sentences;
    for (const QString& package : std::as_const(doomed)) {
        const auto listed = co_await relations.usersOf(package);
        if (!listed && sentences.isEmpty())
            sentences += QObject::tr("The editor did not tell what uses %1.").arg(package);
        users += listed.value_or(QStringList());
        actors += level->labels.value(package);
    }
    users.removeIf([&](const QString& user) { return doomed.contains(user); });
    users.removeDuplicates();
    actors.removeDuplicates();
    if (!users.isEmpty())
        sentences += QObject::tr("%1 is used by %2.").arg(path, namesOfPackages(users));
    if (!actors.isEmpty())
        sentences += QObject::tr("Actors of the open level that use %1: %2.").arg(path, listLabels(actors, 12));
    if (!level->gap.isEmpty())
        sentences += QObject::tr("Unsaved actors may use it: %1.").arg(level->gap);
    co_return sentences.join(' ');
}

} // namespace callsheet::assets
