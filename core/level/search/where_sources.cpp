#include "core/level/search/where_sources.h"

#include "core/base/text.h"
#include "core/level/search/name_pattern.h"
#include "core/level/search/names.h"

#include <QRegularExpression>
#include <set>

namespace callsheet::level {
namespace {

/// Puts in or takes out the actors whose field is planned to change.
template <typename Test>
void followPlans(const Scene& scene, Actors& actors, const Field& field, Test test) {
    std::set<const Actor*> planned;
    Actors passing;
    for (Actor* actor : scene.edited()) {
        if (!actor->edited(field))
            continue;
        planned.insert(actor);
        if (test(actor->cell(field)->planned))
            passing.push_back(actor);
    }
    std::erase_if(actors, [&](const Actor* actor) { return planned.contains(actor); });
    actors.insert(actors.end(), passing.begin(), passing.end());
}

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

Task<Actors> withLabelPart(Scene& scene, const QString& part) {
    const unreal::ActorFilter filter{.labelPart = part};
    Actors actors = co_await scene.find(filter);
    followPlans(scene, actors, fields::label,
                [&](const Json& label) { return textOf(label).contains(part, Qt::CaseInsensitive); });
    co_return actors;
}

Task<Actors> ofClass(Scene& scene, const QString& name, const QString& labelPart) {
    const auto path = co_await findClass(scene, name, actorClass);
    if (!path)
        scene.fail(path.error().message);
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
    followPlans(scene, actors, fields::tags, [&](const Json& tags) { return textsOf(tags).contains(tag); });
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
    followPlans(scene, actors, fields::folder,
                [&](const Json& path) { return (textOf(path) + '/').startsWith(folder + '/', Qt::CaseInsensitive); });
    if (actors.empty() && !folders.contains(folder, Qt::CaseInsensitive)) {
        const QString hint = nearestHint(folder, folders);
        const QString all = folders.isEmpty() ? QString() : " The level has: " + shortened(folders.join(", "), 400);
        scene.fail(QString("There is no folder \"%1\".%2").arg(shortened(given, 200), hint.isEmpty() ? all : hint));
    }
    co_return actors;
}

} // namespace callsheet::level
