#include "core/level/scene/snapshot.h"

#include "core/changes/values.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/read_ahead.h"
#include "core/unreal/editor/value_comparison.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace callsheet::level {
namespace {

/// Leaves out what is kept elsewhere in a snapshot, what cannot be set, and what differs from one run to the next.
QStringList namesToKeep(const Part& part) {
    static const QRegularExpression unwanted(
        "guids?$|^cached|transient|^(tags|attach(parent|socketname|children|ment.*)|actorLabel|folderPath)$",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression placement("^relative(Location|Rotation|Scale3D)$",
                                              QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const auto& [key, schema] : fieldsOf(*part.properties)) {
        const QString name = QString::fromStdString(key);
        if (!name.contains(unwanted) && !(part.isRoot && name.contains(placement)) && !schema.contains("unreadable"))
            names += name;
    }
    return names;
}

/// Null if the part cannot be read.
Task<Json> readPart(Scene& scene, Actor& actor, const Part& part) {
    const QString object = actor.path + part.suffix;
    auto read = co_await scene.readProperties(actor, object, namesToKeep(part));
    if (!read && !scene.failed() && !unreal::unreadableNames(read.error()).isEmpty()) {
        for (const QString& name : unreal::unreadableNames(read.error()))
            if (part.properties->contains(name.toStdString()))
                (*part.properties)[name.toStdString()]["unreadable"] = true;
        read = co_await scene.readProperties(actor, object, namesToKeep(part));
    }
    Json values = Json::object();
    if (!read)
        co_return Json();
    for (const QString& name : namesToKeep(part)) {
        const Json& value = actor.cell({name, object})->planned;
        // A new actor has parts of its own.
        if (!value.is_structured() || !toText(value).contains(actor.path + '.'))
            values[name.toStdString()] = value;
    }
    co_return values;
}

} // namespace

Task<> readSnapshotsAhead(Scene& scene, const Actors& actors) {
    if (!scene.editor.plugin.canReadSlots())
        co_return;
    BulkRead bulk(scene);
    for (Actor* actor : actors) {
        for (const Field* field : {&fields::label, &fields::transform, &fields::tags, &fields::folder})
            bulk.addOwn(*actor, *field);
        const Layout layout = co_await layoutOf(scene, *actor);
        for (const Part& part : layout.parts)
            bulk.addProperties(*actor, actor->path + part.suffix, namesToKeep(part));
        if (!actor->componentCount)
            bulk.add(unreal::slotAddress("components", actor->path),
                     [actor](const Json& found) { actor->componentCount = std::ssize(member(found, "components")); });
    }
    co_await bulk.run();
}

Task<Json> readAllProperties(Scene& scene, Actor& actor) {
    if (!actor.componentCount) {
        const auto components = co_await scene.editor.actors.components(actor.path);
        if (components)
            actor.componentCount = components->size();
    }
    Layout layout = co_await layoutOf(scene, actor);
    if (actor.componentCount != layout.componentCount) {
        co_await learnOwnLayout(scene, actor);
        layout = co_await layoutOf(scene, actor);
    }
    Json properties = Json::object();
    for (const Part& part : layout.parts) {
        Json values = co_await readPart(scene, actor, part);
        properties[part.suffix.toStdString()] = std::move(values);
    }
    co_return properties;
}

Task<Json> takeSnapshot(Scene& scene, Actor& actor, std::optional<QString> folder) {
    if (folder)
        scene.keep(actor, fields::folder, *folder);
    const Actors alone(1, &actor);
    co_await readSnapshotsAhead(scene, alone);
    Json snapshot = {{"class", actor.className}};
    for (const Field* field : {&fields::label, &fields::transform, &fields::tags, &fields::folder}) {
        const Cell* cell = co_await scene.cell(actor, *field);
        if (cell != nullptr)
            snapshot[field->name.toStdString()] = cell->planned;
    }
    Json properties = co_await readAllProperties(scene, actor);
    for (auto& [suffix, values] : properties.get_ref<Json::object_t&>()) {
        // Collision can be read but not written, and is large, so only a digest of it is kept.
        if (const Json body = unreal::memberLike(values, "bodyInstance"); !body.is_null()) {
            const QByteArray digest = QCryptographicHash::hash(toBytes(body), QCryptographicHash::Sha1);
            snapshot["collision"][suffix] = digest.toHex().left(12).toStdString();
            values.erase("bodyInstance");
        }
    }
    snapshot["properties"] = std::move(properties);
    if (actor.componentCount)
        snapshot["components"] = actor.componentCount.value_or(0);
    co_return snapshot;
}

Task<Json> snapshotForDeletion(Scene& scene, Actor& actor) {
    Json snapshot = co_await takeSnapshot(scene, actor, std::nullopt);
    const QString parent = co_await scene.editor.actors.parentOf(actor.path);
    if (!parent.isEmpty())
        snapshot["parent"] = parent;
    const QStringList attached = co_await scene.attachedTo(actor);
    for (const QString& path : attached) {
        const QString carrier = co_await scene.editor.actors.parentOf(path);
        if (carrier == actor.path)
            snapshot["children"].push_back(path);
    }
    co_return snapshot;
}

QStringList unwritableDifferences(const Json& earlier, const Json& later) {
    QStringList names;
    for (const char* key : {"components", "collision"})
        if (earlier.contains(key) && later.contains(key) && earlier[key] != later[key])
            names += key == std::string_view("components") ? "set of components" : "collision or physics";
    return names;
}

Task<QString> changedSince(Scene& scene, Actor& actor, const Json& snapshot) {
    const Json now = co_await takeSnapshot(scene, actor, std::nullopt);
    for (const char* key : {"label", "transform", "tags", "folder"})
        if (snapshot.contains(key) && !changes::matchesWithinTolerance(key, member(now, key), snapshot[key]))
            co_return QString(key);
    for (const auto& [suffix, values] : fieldsOf(member(snapshot, "properties")))
        for (const auto& [key, value] : fieldsOf(values)) {
            const QString name = QString::fromStdString(key);
            if (!changes::matchesWithinTolerance(name, unreal::memberLike(member(now["properties"], suffix), name),
                                                 value))
                co_return QString(name);
        }
    co_return unwritableDifferences(snapshot, now).value(0);
}

Task<QStringList> planSnapshot(Scene& scene, Actor& actor, const Json& snapshot) {
    const Json fresh = co_await takeSnapshot(scene, actor, QString());
    scene.plan(actor, fields::tags, textsOf(member(snapshot, "tags")));
    co_return planPropertiesOf(scene, actor, fresh, snapshot);
}

QStringList planPropertiesOf(Scene& scene, Actor& actor, const Json& fresh, const Json& snapshot) {
    QStringList missing;
    for (const auto& [suffix, values] : fieldsOf(member(snapshot, "properties"))) {
        if (!fresh["properties"].contains(suffix))
            missing += QString::fromStdString(suffix).mid(1);
        for (const auto& [name, value] : fieldsOf(values))
            if (!unreal::memberLike(member(fresh["properties"], suffix), QString::fromStdString(name)).is_null())
                scene.plan(actor, {QString::fromStdString(name), actor.path + QString::fromStdString(suffix)}, value);
    }
    return missing;
}

Json briefly(const Json& snapshot) {
    const Transform transform = Transform::from(member(snapshot, "transform"));
    Json brief = {{"location", transform.location.json()}};
    if (!changes::identical(transform.rotation.json(), Rotator().json()))
        brief["rotation"] = transform.rotation.json();
    if (!changes::identical(transform.scale.json(), Transform().scale.json()))
        brief["scale"] = transform.scale.json();
    if (!isBlank(member(snapshot, "folder")))
        brief["folder"] = snapshot["folder"];
    for (const auto& [suffix, values] : fieldsOf(member(snapshot, "properties")))
        if (const Json& mesh = unreal::memberLike(values, "staticMesh"); mesh.is_object() && !brief.contains("mesh"))
            brief["mesh"] = mesh;
    return brief;
}

} // namespace callsheet::level
