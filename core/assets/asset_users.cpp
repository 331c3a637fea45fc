#include "core/assets/asset_users.h"

#include "core/conversation/labels.h"
#include "core/level/scene/snapshot.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::assets {
namespace {

Task<QString> reasonInLevel(level::LevelJob& job, const QString& package, const QSet<QString>& ignored) {
    level::Scene& scene = job.scene;
    scene.clear();
    const unreal::ActorFilter everything;
    level::Actors actors = co_await scene.find(everything);
    std::erase_if(actors, [&](const level::Actor* actor) { return ignored.contains(actor->path); });
    // Without the plugin each actor takes several calls.
    if (actors.size() > (job.editor.plugin.canReadSlots() ? 20'000 : 500))
        co_return QObject::tr("the level is too large to search for what uses it");
    co_await scene.describe(actors);
    level::Actors loaded;
    for (level::Actor* actor : actors) {
        const bool present = co_await scene.identify(*actor);
        if (present)
            loaded.push_back(actor);
    }
    co_await level::readSnapshotsAhead(scene, loaded);

    const QByteArray mention = '"' + package.toUtf8() + '.';
    QStringList users;
    for (level::Actor* actor : loaded) {
        const Json properties = co_await level::readAllProperties(scene, *actor);
        if (std::ranges::any_of(properties, &Json::is_null))
            co_return QObject::tr("%1 could not be read, and may use it").arg(actor->label);
        if (unreal::packageOf(actor->className) == package || toBytes(properties).contains(mention))
            users += actor->label;
    }
    scene.clear();
    co_return users.isEmpty() ? QString() : QObject::tr("used by %1").arg(listLabels(users, 4));
}

} // namespace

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
    QString reason = co_await reasonInLevel(job, package, ignored);
    co_return reason;
}

} // namespace callsheet::assets
