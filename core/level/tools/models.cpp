#include "core/level/tools/models.h"

#include "core/conversation/words/change_words.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/scene/snapshot.h"
#include "core/level/tools/room.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::level {
namespace {

/// A class or an asset. A Blueprint is both, and is placed as an asset.
Task<Model> modelOf(LevelJob& job, Shapes& shapes, const QString& what) {
    Scene& scene = job.scene;
    Model model{.isRoom = what.compare("Room", Qt::CaseInsensitive) == 0};
    const QString shape = engineShape(model.isRoom ? "Cube" : what);
    Result<QString> className = fail(QString());
    if (shape.isEmpty() && !isEarlierResult(what) && (!what.startsWith('/') || what.startsWith("/Script/")))
        className = co_await findClass(scene, what, actorClass);
    if (className) {
        model.placement = {.source = sourceOfClass(*className), .className = *className};
        co_return model;
    }
    const QString name = shape.isEmpty() ? what : shape;
    const auto asset = co_await findAsset(scene, name, job.context().earlier);
    if (!asset) {
        scene.fail((className.error().message + ' ' + asset.error().message).trimmed());
        co_return model;
    }
    model.placement.source = unreal::packageOf(*asset);
    const auto read = co_await scene.editor.assets.classOf(model.placement.source);
    const QString kind = read.value_or(QString());
    if (kind.endsWith("Blueprint") || kind.endsWith("_C"))
        model.placement.className = unreal::objectPathOf(model.placement.source, true);
    else if (kind.contains("Material") || kind.contains("Texture") || kind == "World")
        scene.fail(QString("%1 is a %2, which cannot be placed as an actor.").arg(what, kind));
    if (kind == "StaticMesh") {
        model.placement.className = "/Script/Engine.StaticMeshActor";
        model.facts.mesh = *asset;
        model.extent = co_await shapes.boundsOfMesh(*asset);
    }
    co_return model;
}

Task<> estimateExtent(LevelJob& job, Shapes& shapes, Model& model, Actor& sample) {
    const QString mesh = co_await meshOf(job.scene, sample);
    if (mesh.isEmpty())
        co_return;
    co_await job.scene.transform(sample);
    const Transform unmoved;
    const Box box = co_await shapes.boundsAt(sample, unmoved);
    model.extent = box;
    model.isEstimated = true;
}

/// No tool gives a Blueprint's size, but one that is in the level has it.
Task<> measureBlueprint(LevelJob& job, Shapes& shapes, Model& model) {
    const unreal::ActorFilter filter{.className = model.placement.className};
    const Actors placed = co_await job.scene.find(filter);
    for (Actor* sample : placed) {
        const bool present = co_await job.scene.identify(*sample);
        if (present && sample->className == model.placement.className) {
            co_await estimateExtent(job, shapes, model, *sample);
            co_return;
        }
    }
    job.findings.warnings +=
        QObject::tr("The size of %1 is not known until one is in the level, so it was laid out as a "
                    "point. Check for overlaps.")
            .arg(model.name());
}

Task<> findCarriers(Scene& scene, const Actors& originals, std::vector<Model>& models) {
    co_await readAttachedAhead(scene, originals);
    // By the path of each attached actor: how many its nearest copied ancestor carries, and which that is.
    std::map<QString, std::pair<qsizetype, size_t>> nearest;
    for (size_t index = 0; index < originals.size(); ++index) {
        const QStringList attached = co_await scene.attachedTo(*originals[index]);
        const std::pair ancestor(attached.size(), index);
        for (const QString& path : attached)
            nearest[path] = nearest.contains(path) ? std::min(nearest[path], ancestor) : ancestor;
    }
    for (size_t index = 0; index < originals.size(); ++index)
        if (const auto found = nearest.find(originals[index]->path); found != nearest.end()) {
            const size_t parent = found->second.second;
            models[index].carrier = {parent,
                                     models[parent].placement.transform.toLocal(models[index].placement.transform)};
        }
}

Task<std::vector<Model>> copiesOf(LevelJob& job, Shapes& shapes, const Json& where, bool needsExtent) {
    std::vector<Model> models;
    const Actors originals = co_await job.matcher.forChange(where);
    co_await readSnapshotsAhead(job.scene, originals);
    for (Actor* original : originals) {
        Model model{.facts = {.label = original->label}};
        Placement& copy = model.placement;
        copy.snapshot = co_await takeSnapshot(job.scene, *original, std::nullopt);
        model.facts.mesh = co_await meshOf(job.scene, *original);
        copy.source = sourceOfClass(original->className);
        copy.className = original->className;
        copy.level = unreal::packageOf(original->path);
        copy.transform = Transform::from(member(copy.snapshot, "transform"));
        copy.folder = textAt(copy.snapshot, "folder");
        if (needsExtent)
            co_await estimateExtent(job, shapes, model, *original);
        models.push_back(std::move(model));
    }
    if (originals.size() > 1)
        co_await findCarriers(job.scene, originals, models);
    co_return models;
}

void shape(LevelJob& job, Model& model, const PlaceRequest& request) {
    Transform& transform = model.placement.transform;
    transform.rotation = request.rotation.over(transform.rotation);
    transform.scale = request.scale.over(transform.scale);
    if (model.isRoom) {
        model.extent = Room(request).outside();
        if (request.scale.given || !Room(request).isLargeEnough())
            job.fail("A Room takes a `size`, which is its inside: at least 100 cm each way.");
        return;
    }
    Vector own = model.extent.value_or(Box()).size();
    if (request.size.given && !model.extent)
        job.fail(QString("The size of %1 is not known, so give a `scale`.").arg(model.name()));
    for (size_t axis = 0; axis < 3; ++axis)
        if (const auto wanted = request.size.parts.at(axis); wanted && own[axis] > 0)
            transform.scale[axis] = *wanted / own[axis];
    if (transform.isFlat())
        job.fail("A scale or a size of 0 would make the actor vanish. Leave out the parts that are to stay.");
}

} // namespace

QString Model::name() const {
    if (isRoom)
        return "Room";
    if (placement.source.startsWith("/Script/") && facts.mesh.isEmpty())
        return shortClassName(placement.className);
    return (facts.mesh.isEmpty() ? placement.source : facts.mesh).section('/', -1).section('.', -1);
}

Task<std::vector<Model>> modelsOf(LevelJob& job, Shapes& shapes, const PlaceRequest& request) {
    const bool needsExtent =
        request.side || request.size.given ||
        !(std::holds_alternative<Row>(request.formation) || std::holds_alternative<Ring>(request.formation));
    std::vector<Model> models;
    if (!request.copyOf.is_null())
        models = co_await copiesOf(job, shapes, request.copyOf, needsExtent);
    for (qsizetype index = 0; request.copyOf.is_null() && !job.failed() && index < request.what.size(); ++index) {
        Model model = co_await modelOf(job, shapes, request.what[index]);
        if (needsExtent && model.placement.className.endsWith("_C"))
            co_await measureBlueprint(job, shapes, model);
        models.push_back(std::move(model));
    }
    Result<QString> material = QString();
    if (const std::optional<QString> name = request.material)
        material = co_await findMaterial(job.scene, *name, job.context().earlier);
    if (!material)
        job.fail(material.error().message);
    if (std::ranges::any_of(request.tags, [](const QString& tag) { return tag.trimmed().isEmpty(); }))
        job.fail("A tag cannot be empty.");
    models.resize(std::max<size_t>(models.size(), 1));
    for (Model& model : models) {
        shape(job, model, request);
        if (request.material && model.facts.mesh.isEmpty() && model.placement.source.startsWith("/Script/"))
            job.fail(model.name() + " has no static mesh to put a material on.");
        model.placement.folder = request.folder.value_or(model.placement.folder);
        model.placement.set = request.set;
        model.placement.material = material.value_or(QString());
        model.placement.tags = request.tags;
    }
    co_return models;
}

} // namespace callsheet::level
