#include "core/assets/asset_users.h"

#include "core/conversation/labels.h"
#include "core/level/scene/snapshot.h"
#include "core/unreal/editor/references.h"
#include <QObject>
#include <QRegularExpression>
#include <ranges>

namespace callsheet::assets {
namespace {

/// A reference is an object's path, bare or in a `refPath`.
void addUsedPackages(QSet<QString>& packages, const Json& value) {
    if (const QString path = textOf(value); path.startsWith('/') && path.contains('.'))
        packages += unreal::packageOf(path);
    else if (value.is_structured())
        for (const Json& inner : value)
            addUsedPackages(packages, inner);
}

/// A recorded value may also hold a bare package, or a formula that quotes one.
void addNamedPackages(QSet<QString>& packages, const Json& value) {
    static const QRegularExpression path(R"((?:\A|["'])(/[\w-]+(?:/[\w-]+)+)(?=\z|["'.]))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    if (value.is_structured())
        for (const Json& inner : value)
            addNamedPackages(packages, inner);
    else if (const QString text = textOf(value); text.contains('/'))
        for (const auto& match : path.globalMatch(text))
            packages += match.captured(1);
}

} // namespace

Task<LevelUses> readLevelUses(level::Scene& scene, const QSet<QString>& ignored) {
    scene.clear();
    const unreal::ActorFilter everything;
    level::Actors actors = co_await scene.find(everything);
    std::erase_if(actors, [&](const level::Actor* actor) { return ignored.contains(actor->path); });
    // Without the plugin each actor takes several calls.
    if (actors.size() > (scene.editor.plugin.canReadSlots() ? 20'000 : 500))
        co_return LevelUses{.gap = QObject::tr("the level is too large to search for what uses it")};
    co_await scene.describe(actors);
    level::Actors loaded;
    for (level::Actor* actor : actors) {
        const bool present = co_await scene.identify(*actor);
        if (present)
            loaded.push_back(actor);
    }
    co_await level::readSnapshotsAhead(scene, loaded);

    LevelUses uses;
    for (level::Actor* actor : loaded) {
        const Json properties = co_await level::readAllProperties(scene, *actor);
        if (std::ranges::any_of(properties, &Json::is_null))
            uses.gap = QObject::tr("%1 could not be read, and may use it").arg(actor->label);
        QSet<QString> packages{unreal::packageOf(actor->className)};
        addUsedPackages(packages, properties);
        for (const QString& package : std::as_const(packages))
            uses.labels[package] += actor->label;
    }
    scene.clear();
    co_return uses;
}

QSet<QString> packagesUsedBy(const Change& change) {
    QSet<QString> packages{unreal::packageOf(change.className)};
    addNamedPackages(packages, change.after);
    // The nodes of a Blueprint's new logic have the paths that its text leaves out.
    addUsedPackages(packages, member(change.begun->details, "new"));
    if (change.kind == ChangeKind::Added)
        addUsedPackages(packages, change.begun->details);
    if (change.kind == ChangeKind::Added && change.ended)
        addUsedPackages(packages, change.ended->details);
    return packages;
}

QHash<QString, QStringList> usersOnRecord(const ChangeList& changes) {
    QHash<QString, QStringList> users;
    QSet<QStringList> overwritten;
    for (const Change& change : changes.all() | std::views::reverse) {
        const QStringList address{change.pathNow(), change.begun->object, change.field};
        if (!change.isInEffect() || isAssetMove(change) || overwritten.contains(address))
            continue;
        overwritten += address;
        if (!change.unsaved() || change.kind == ChangeKind::Deleted)
            continue;
        const QSet<QString> packages = packagesUsedBy(change);
        const QString user = change.packages.value(0);
        for (const QString& package : std::as_const(packages))
            if (package != user && !users[package].contains(user))
                users[package] += user;
    }
    return users;
}

Task<QString> reasonInUse(level::LevelJob& job, const QString& package, const QSet<QString>& ignored) {
    auto users = co_await job.editor.assets.users(package);
    const auto folders = co_await job.editor.assets.foldersIn(package.section('/', 0, -2));
    if (!users || !folders)
        co_return QObject::tr("the editor did not tell what uses it");
    const auto isNamesake = [&](const QString& folder) {
        return (folder + '/').startsWith(package + '/', Qt::CaseInsensitive);
    };
    if (std::ranges::any_of(*folders, isNamesake))
        co_return QObject::tr("a folder has the same path, and would be deleted too");
    // The level counts as a user for as long as any of the ignored actors is one.
    users->removeIf([&](const QString& user) {
        return user == package || ignored.contains(user) || (!ignored.isEmpty() && user == job.recorder.site.level);
    });
    if (!users->isEmpty())
        co_return QObject::tr("used by %1").arg(namesOfPackages(*users));
    const LevelUses uses = co_await readLevelUses(job.scene, ignored);
    const QStringList actors = uses.labels.value(package);
    co_return actors.isEmpty() ? uses.gap : QObject::tr("used by %1").arg(listLabels(actors, 4));
}

} // namespace callsheet::assets
