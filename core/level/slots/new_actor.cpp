#include "core/level/slots/new_actor.h"

#include "core/changes/values.h"
#include "core/conversation/first_values.h"
#include "core/level/scene/shapes.h"
#include "core/level/scene/snapshot.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::level {
namespace {

/// The steps in the letter case of the keys that they lead through. Nothing if they lead nowhere, or into a list.
std::optional<QStringList> stepsAsSpelt(const Json& value, QStringList steps) {
    const Json* part = &value;
    for (QString& step : steps) {
        const auto found = std::ranges::find_if(fieldsOf(*part), [&](const auto& field) {
            return step.compare(QString::fromStdString(field.first), Qt::CaseInsensitive) == 0;
        });
        if (found == fieldsOf(*part).end())
            return std::nullopt;
        step = QString::fromStdString(found->first);
        part = &found->second;
    }
    return steps;
}

} // namespace

QString sourceOfClass(const QString& classPath) {
    return classPath.startsWith("/Script/") ? classPath : unreal::packageOf(classPath);
}

Task<> checkSet(LevelJob& job, const Placement& placement) {
    constexpr qsizetype mostTried = 3;
    if (placement.set.empty() || placement.className.isEmpty())
        co_return;
    const unreal::ActorFilter filter{.className = placement.className};
    const auto found = co_await job.scene.editor.level.find(filter);
    QStringList paths;
    for (const unreal::FoundActor& actor : found.value_or(unreal::FoundActors()))
        if (paths.size() < mostTried)
            paths += actor.path;
    // A Blueprint's defaults lack the components that its placed copies get.
    if (placement.className.startsWith("/Script/"))
        paths += placement.className.section('.', 0, 0) + ".Default__" + placement.className.section('.', -1);
    for (const QString& path : paths) {
        const auto className = co_await job.scene.editor.objects.classOf(path);
        if (className != placement.className)
            continue;
        Actor& sample = job.scene.actor(path);
        sample.label = placement.label;
        sample.className = placement.className;
        const PropertyOperations operations{.set = placement.set};
        co_await planProperties(job, sample, operations);
        break;
    }
    job.scene.clear();
}

Task<QStringList> planNewActor(LevelJob& job, Actor& actor, const Placement& placement, bool isFresh) {
    Scene& scene = job.scene;
    co_await scene.identify(actor);
    if (isFresh)
        scene.keep(actor, fields::folder, "");
    co_await scene.value(actor, fields::folder);
    // Some editors ignore the label or the transform that they are given.
    const Json spawnedAt = co_await scene.value(actor, fields::transform);
    scene.plan(actor, fields::label, placement.label);
    scene.plan(actor, fields::folder, placement.folder);
    if (!changes::matchesWithinTolerance("transform", spawnedAt, placement.transform.json()))
        scene.plan(actor, placement.transform);

    QStringList missing;
    if (!placement.snapshot.is_null())
        missing = co_await planSnapshot(scene, actor, placement.snapshot);
    // A spawn lands in the current level, and no tool moves an actor to another.
    if (!placement.level.isEmpty() && placement.level != unreal::packageOf(actor.path))
        missing += QObject::tr("its sublevel %1").arg(placement.level.section('/', -1));
    const PropertyOperations operations{.set = placement.set};
    co_await planProperties(job, actor, operations);
    const Actors alone(1, &actor);
    if (!placement.material.isEmpty())
        co_await planMaterial(job, alone, placement.material, 0);
    if (!placement.tags.isEmpty()) {
        const Json current = co_await scene.value(actor, fields::tags);
        QStringList tags = textsOf(current) + placement.tags;
        tags.removeDuplicates();
        scene.plan(actor, fields::tags, tags);
    }
    if (placement.restOn) {
        Shapes shapes(scene);
        const Box box = co_await shapes.boundsOf(actor);
        Transform rested = placement.transform;
        rested.location.z += *placement.restOn - box.min.z;
        if (!changes::matchesWithinTolerance("transform", spawnedAt, rested.json()))
            scene.plan(actor, rested);
    }
    co_return missing;
}

Task<Json> valuesSet(Scene& scene, Actor& actor, const Placement& placement, Json& snapshot) {
    Json values = Json::object();
    // A redo places the actor from its earlier snapshot.
    if (placement.snapshot.contains(setPropertiesKey))
        snapshot[setPropertiesKey] = placement.snapshot[setPropertiesKey];
    for (const PropertyValue& item : placement.set) {
        const auto property = co_await findProperty(scene, actor, item.property);
        if (!property)
            continue;
        const Field& field = property->field;
        values[field.name.toStdString()] = actor.cell(field.whole())->after(field);
        const QStringList steps = QStringList(field.object.mid(actor.path.size())) + changes::stepsOf(field.name);
        if (const auto spelt = stepsAsSpelt(member(snapshot, "properties"), steps))
            snapshot[setPropertiesKey][field.name.toStdString()] = *spelt;
    }
    co_return values;
}

Task<> attachChildren(LevelJob& job, const Json& snapshot, const QString& parent) {
    unreal::ActorCalls& actors = job.editor.actors;
    for (const QString& recorded : textsOf(member(snapshot, "children"))) {
        const QString child = job.recorder.all().pathNow(recorded);
        const auto label = co_await actors.label(child);
        const QString carrier = co_await actors.parentOf(child);
        if (!label || !carrier.isEmpty())
            continue;
        co_await actors.attach(child, parent);
        const QString carrierNow = co_await actors.parentOf(child);
        if (carrierNow != parent)
            job.findings.warnings += QObject::tr("%1 could not be attached again.").arg(*label);
    }
}

} // namespace callsheet::level
