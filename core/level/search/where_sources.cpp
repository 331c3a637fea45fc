#include "core/level/search/where_sources.h"

#include "core/base/text.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/search/name_pattern.h"
#include "core/level/search/names.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// Nobody has confirmed that a search by class includes subclasses, so it is tried once.
Task<bool> filterTakesSubclasses(Scene& scene) {
    if (!scene.cache.filterTakesSubclasses) {
        const unreal::ActorFilter filter{.labelPart = "WorldSettings", .className = actorClass};
        const auto found = co_await scene.editor.level.find(filter);
        if (!scene.failed())
            scene.cache.filterTakesSubclasses = found && !found->empty();
    }
    co_return scene.cache.filterTakesSubclasses.value_or(true);
}

} // namespace

Task<Actors> ofClass(Scene& scene, const QString& name, const QString& labelPart) {
    const auto path = co_await findClass(scene, name, actorClass);
    if (!path)
        scene.fail(path.error().message + " An actor's own name goes in `label`, and a mesh's in `mesh`.");
    QStringList classes(path.value_or(QString()));
    if (classes[0] == "/Script/Engine.Light")
        classes += "/Script/Engine.SkyLight";
    const bool takesSubclasses = co_await filterTakesSubclasses(scene);
    if (!takesSubclasses) {
        const auto subclasses = co_await scene.editor.objects.subclasses(classes[0], QString());
        classes += subclasses.value_or(QStringList());
    }
    classes.removeDuplicates();
    if (classes[0] == actorClass)
        classes = QStringList(QString());
    Actors actors;
    for (const QString& className : classes) {
        const unreal::ActorFilter filter{.labelPart = labelPart, .className = className};
        const Actors found = co_await scene.find(filter);
        actors.insert(actors.end(), found.begin(), found.end());
    }
    co_return actors;
}

Task<Actors> tagged(Scene& scene, const QString& tag, const QString& labelPart) {
    const unreal::ActorFilter filter{.labelPart = labelPart, .tag = tag};
    Actors actors = co_await scene.find(filter);
    scene.followPlans(actors, fields::tags, [&](const Json& tags) { return textsOf(tags).contains(tag); });
    co_return actors;
}

Task<Actors> inFolder(Scene& scene, const QString& given) {
    const QString folder = given.split('/', Qt::SkipEmptyParts).join('/');
    const auto listed = co_await scene.editor.level.folders();
    const QStringList folders = listed.value_or(QStringList());
    Actors actors;
    for (const QString& known : folders) {
        if (known.compare(folder, Qt::CaseInsensitive) != 0)
            continue;
        const auto held = co_await scene.editor.level.actorsInFolder(known, true);
        for (const unreal::FoundActor& found : held.value_or(unreal::FoundActors()))
            actors.push_back(&scene.actor(found));
    }
    scene.followPlans(actors, fields::folder, [&](const Json& path) {
        return (textOf(path) + '/').startsWith(folder + '/', Qt::CaseInsensitive);
    });
    if (actors.empty() && !folders.contains(folder, Qt::CaseInsensitive)) {
        const QString hint = nearestHint(folder, folders);
        const QString all = folders.isEmpty() ? QString() : " The level has: " + shortened(folders.join(", "), 400);
        scene.fail(QString("There is no folder \"%1\".%2").arg(shortened(given, 200), hint.isEmpty() ? all : hint));
    }
    co_return actors;
}

Task<> keepWithMesh(Scene& scene, Actors& actors, const QString& given) {
    const QString wanted = unreal::objectPathOf(given);
    const unreal::ActorFilter filter{.className = "/Script/Engine.StaticMeshActor"};
    Actors usual;

    if (actors.size() > 1 && !scene.editor.level.findsUnloaded())
        usual = co_await scene.find(filter);
    std::ranges::sort(usual);
    const auto isUsual = [&](Actor* actor) {
        return actor->className == filter.className || std::ranges::binary_search(usual, actor);
    };

    BulkRead bulk(scene);
    Actors others;
    for (Actor* actor : actors)
        if (isUsual(actor))
            bulk.addProperties(*actor, usualMeshOf(*actor).object, QStringList("staticMesh"));
        else if (actor->className.isEmpty())
            others.push_back(actor);
    co_await bulk.run();
    co_await scene.describe(others);

    Actors kept;
    for (size_t index = 0; index < actors.size() && !scene.failed(); ++index) {
        Actor& actor = *actors[index];
        const Field field = usualMeshOf(actor);
        const Cell* cell = nullptr;
        if (isUsual(&actor))
            cell = co_await scene.cell(actor, field);
        QString mesh = cell != nullptr ? unreal::pathIn(cell->planned) : QString();
        if (mesh.isEmpty())
            co_await scene.learnClass(actor);
        if (mesh.isEmpty() && !actor.className.isEmpty() && !isBookkeeping(actor.className))
            mesh = co_await meshOf(scene, actor);
        if (!mesh.isEmpty() && fitsPattern(wanted.startsWith('/') ? mesh : mesh.section('.', -1), wanted))
            kept.push_back(&actor);
    }
    actors = std::move(kept);
}

} // namespace callsheet::level
