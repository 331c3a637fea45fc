#include "core/level/snapshot.h"

#include "core/level/layout.h"
#include "core/level/values.h"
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

Task<Json> readPart(Scene& scene, Actor& actor, const Part& part) {
    const QString object = actor.path + part.suffix;
    bool read = co_await scene.readProperties(actor, object, namesToKeep(part));
    // One name that cannot be read fails them all.
    if (!read && !scene.failed() && !scene.editor.unreadableNames().isEmpty()) {
        for (const QString& name : scene.editor.unreadableNames())
            if (part.properties->contains(name.toStdString()))
                (*part.properties)[name.toStdString()]["unreadable"] = true;
        read = co_await scene.readProperties(actor, object, namesToKeep(part));
    }
    Json values = Json::object();
    for (const QString& name : read ? namesToKeep(part) : QStringList()) {
        const Json& value = actor.cell({name, object})->planned;
        // A new actor has parts of its own.
        if (!value.is_structured() || !toText(value).contains(actor.path + '.'))
            values[name.toStdString()] = value;
    }
    co_return values;
}

} // namespace

Task<Json> takeSnapshot(Scene& scene, Actor& actor, std::optional<QString> folder) {
    if (folder)
        scene.keep(actor, fields::folder, *folder);
    Json snapshot = {{"class", actor.className}, {"properties", Json::object()}};
    for (const Field* field : {&fields::label, &fields::transform, &fields::tags, &fields::folder}) {
        const Cell* cell = co_await scene.cell(actor, *field);
        if (cell != nullptr)
            snapshot[field->name.toStdString()] = cell->planned;
    }
    const Layout layout = co_await layoutOf(scene, actor);
    for (const Part& part : layout.parts) {
        Json values = co_await readPart(scene, actor, part);
        // It can be read but not written, and is large, so only a digest is kept.
        if (const Json body = unreal::memberLike(values, "bodyInstance"); !body.is_null()) {
            const QByteArray digest = QCryptographicHash::hash(toBytes(body), QCryptographicHash::Sha1);
            snapshot["collision"][part.suffix.toStdString()] = digest.toHex().left(12).toStdString();
            values.erase("bodyInstance");
        }
        snapshot["properties"][part.suffix.toStdString()] = std::move(values);
    }
    const auto components = co_await scene.editor.components(actor.path);
    if (components)
        snapshot["components"] = components->size();
    co_return snapshot;
}

Task<Json> snapshotForDeletion(Scene& scene, Actor& actor) {
    Json snapshot = co_await takeSnapshot(scene, actor, std::nullopt);
    const QString parent = co_await scene.editor.parentOf(actor.path);
    if (!parent.isEmpty())
        snapshot["parent"] = parent;
    const QStringList attached = co_await scene.attachedTo(actor);
    for (const QString& path : attached) {
        const QString carrier = co_await scene.editor.parentOf(path);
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
        if (snapshot.contains(key) && !holds(key, member(now, key), snapshot[key]))
            co_return QString(key);
    for (const auto& [suffix, values] : fieldsOf(member(snapshot, "properties")))
        for (const auto& [key, value] : fieldsOf(values)) {
            const QString name = QString::fromStdString(key);
            if (!holds(name, unreal::memberLike(member(now["properties"], suffix), name), value))
                co_return QString(name);
        }
    co_return unwritableDifferences(snapshot, now).value(0);
}

Task<QStringList> planSnapshot(Scene& scene, Actor& actor, const Json& snapshot) {
    const Json fresh = co_await takeSnapshot(scene, actor, QString());
    scene.plan(actor, fields::tags, textsOf(member(snapshot, "tags")));
    QStringList missing;
    for (const auto& [suffix, values] : fieldsOf(member(snapshot, "properties"))) {
        if (!fresh["properties"].contains(suffix))
            missing += QString::fromStdString(suffix).mid(1);
        for (const auto& [name, value] : fieldsOf(values))
            if (!unreal::memberLike(member(fresh["properties"], suffix), QString::fromStdString(name)).is_null())
                scene.plan(actor, {QString::fromStdString(name), actor.path + QString::fromStdString(suffix)}, value);
    }
    co_return missing;
}

Json briefly(const Json& snapshot) {
    const Transform place = Transform::from(member(snapshot, "transform"));
    Json brief = {{"location", place.location.json()}};
    if (!identical(place.rotation.json(), Rotator().json()))
        brief["rotation"] = place.rotation.json();
    if (!identical(place.scale.json(), Transform().scale.json()))
        brief["scale"] = place.scale.json();
    if (!isBlank(member(snapshot, "folder")))
        brief["folder"] = snapshot["folder"];
    for (const auto& [suffix, values] : fieldsOf(member(snapshot, "properties")))
        if (const Json& mesh = unreal::memberLike(values, "staticMesh"); mesh.is_object() && !brief.contains("mesh"))
            brief["mesh"] = mesh;
    return brief;
}

} // namespace callsheet::level
