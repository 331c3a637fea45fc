#include "core/level/tools/placements.h"

#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/conversation/change_words.h"
#include "core/conversation/labels.h"
#include "core/level/scene/shapes.h"
#include "core/level/scene/snapshot.h"
#include "core/level/tools/jitter.h"
#include "core/level/tools/label_pattern.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// Something to place, at one place.
struct Model {
    Placement placement;
    LabelFacts facts;
    /// Around its pivot, if that is known before it is placed.
    std::optional<Box> bounds;
    /// Whether the location is where the actor's underside goes, rather than its pivot.
    bool byUnderside = false;
};

/// A class or an asset. A Blueprint is both, and is placed as an asset.
Task<Model> modelOf(LevelJob& job, Shapes& shapes, const QString& what) {
    Scene& scene = job.scene;
    const QString shape = engineShape(what);
    Result<QString> className = fail(QString());
    if (shape.isEmpty() && !isEarlierResult(what) && (!what.startsWith('/') || what.startsWith("/Script/")))
        className = co_await findClass(scene, what, actorClass);
    Model model;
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
    if (kind.contains("Material") || kind.contains("Texture") || kind == "World")
        scene.fail(QString("%1 is a %2, which cannot be placed as an actor.").arg(what, kind));
    if (kind.endsWith("Blueprint") || kind.endsWith("_C"))
        model.placement.className = unreal::objectPathOf(model.placement.source, true);
    if (kind == "StaticMesh") {
        model.placement.className = "/Script/Engine.StaticMeshActor";
        model.facts.mesh = *asset;
        model.bounds = co_await shapes.boundsOfMesh(*asset);
    }
    co_return model;
}

/// What an earlier try of this call placed may fit the `where` too, and must not count.
Task<Actors> matchWithoutPlaced(LevelJob& job, const Json& where) {
    Actors actors = co_await job.matcher.forChange(where);
    std::erase_if(actors, [&](const Actor* actor) {
        return std::ranges::count(job.value, unreal::referenceTo(actor->path)) > 0;
    });
    if (actors.empty())
        job.scene.fail("Only what this call has placed already matches " + shortened(toText(where), 300) + '.');
    co_return actors;
}

Task<std::vector<Model>> copiesOf(LevelJob& job, const Json& where) {
    std::vector<Model> models;
    const Actors originals = co_await matchWithoutPlaced(job, where);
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
        models.push_back(std::move(model));
    }
    co_return models;
}

/// One model for each actor that it is placed by.
Task<std::vector<Model>> anchored(LevelJob& job, Shapes& shapes, const Model& model, const PlaceRequest& request) {
    const bool onTop = !request.onTopOf.is_null();
    const Actors anchors = co_await matchWithoutPlaced(job, request.anchor());
    std::vector<Model> models;
    for (Actor* anchor : anchors) {
        Model one = model;
        const Transform transform = co_await job.scene.transform(*anchor);
        one.placement.transform.location = transform.location;
        if (onTop) {
            const Box box = co_await shapes.boundsOf(*anchor);
            one.placement.transform.location = Vector{box.centre().x, box.centre().y, box.max.z};
        }
        if (request.label || request.copyOf.is_null())
            one.facts.label = anchor->label;
        one.byUnderside = onTop;
        models.push_back(std::move(one));
    }
    co_return models;
}

Task<std::vector<Model>> modelsOf(LevelJob& job, Shapes& shapes, const PlaceRequest& request) {
    std::vector<Model> models(1);
    if (job.failed())
        co_return models;
    if (request.copyOf.is_null())
        models[0] = co_await modelOf(job, shapes, request.what);
    else
        models = co_await copiesOf(job, request.copyOf);
    const bool hasAnchor = !request.anchor().is_null();
    if (models.size() > 1 && (hasAnchor || request.at.given))
        job.scene.fail("`copy_of` matches several actors, which would all land in one transform. Use `offset`.");
    if (hasAnchor && !job.failed())
        models = co_await anchored(job, shapes, models[0], request);
    co_return models;
}

Task<Placement> positioned(Shapes& shapes, const Model& model, const PlaceRequest& request, Transform transform) {
    Placement placement = model.placement;
    std::optional<double> underside;
    if (model.byUnderside)
        underside = transform.location.z;
    if (request.onGround) {
        const auto ground = co_await shapes.groundAt(transform.location);
        if (ground)
            underside = std::round(*ground * 1e4) / 1e4;
        placement.lacksGround = !ground;
    }
    if (underside)
        transform.location.z = *underside;
    if (underside && model.bounds)
        transform.location.z += *underside - model.bounds->placed(transform).min.z;
    else
        placement.restOn = underside;
    placement.transform = transform;
    placement.folder = request.folder.value_or(placement.folder);
    placement.set = request.set;
    co_return placement;
}

QString nameOfThing(const Model& model) {
    return model.placement.source.startsWith("/Script/") && model.facts.mesh.isEmpty()
               ? shortClassName(model.placement.className)
               : (model.facts.mesh.isEmpty() ? model.placement.source : model.facts.mesh)
                     .section('/', -1)
                     .section('.', -1);
}

} // namespace

Task<std::vector<Placement>> planPlacements(LevelJob& job, const PlaceRequest& request, const std::set<qint64>& done) {
    Shapes shapes(job.scene);
    const std::vector<Model> models = co_await modelsOf(job, shapes, request);
    const size_t count = request.count;
    if (count * models.size() > changes::mostActors)
        job.scene.fail(QString("That would be %1 actors, and the most for one turn is %2.")
                           .arg(count * models.size())
                           .arg(changes::mostActors));
    if (count > 1 && !request.step.given && !request.jitter)
        job.findings.warnings += "Without a `step` or a `jitter`, the actors all stand in one transform.";
    Jitter jitter(job, request.jitter);
    std::vector<Placement> placements;
    std::vector<LabelFacts> facts;
    // A row of copies that starts on its original would hide the first.
    const bool stepsFirst =
        !request.copyOf.is_null() && !request.offset.given && !request.at.given && request.anchor().is_null();
    int number = 0;
    for (const Model& model : models)
        for (size_t index = 0; index < count && !job.failed(); ++index, ++number) {
            Transform transform = model.placement.transform;
            transform.location = request.at.over(transform.location) + request.offset.over() +
                                 request.step.over() * static_cast<double>(index + (stepsFirst ? 1 : 0));
            transform.rotation = request.rotation.over(transform.rotation);
            transform.scale = request.scale.over(transform.scale);
            transform = jitter.apply(transform);
            if (done.contains(number))
                continue;
            Placement placement = co_await positioned(shapes, model, request, transform);
            placement.index = number;
            if (changes::overflows(placement.transform.json()))
                job.scene.fail("The place of an actor would not be a finite number.");
            placements.push_back(std::move(placement));
            facts.push_back({model.facts.label.isEmpty() ? nameOfThing(model) : model.facts.label,
                             model.placement.className, model.facts.mesh});
        }
    if (job.failed())
        co_return std::vector<Placement>();
    const QString standard = (request.copyOf.is_null() ? nameOfThing(models[0]) : "{label}") + "_{n}";
    const QString pattern = request.label.value_or(standard);
    const QStringList labels = co_await expandLabels(job.scene, job.matcher, pattern, facts, Actors());
    QStringList floating;
    for (qsizetype index = 0; Placement& placement : placements) {
        placement.label = labels[index++];
        if (placement.lacksGround)
            floating += placement.label;
    }
    if (!floating.isEmpty())
        job.findings.warnings +=
            QObject::tr("There is no ground for %1, so the height stays as given.").arg(listLabels(floating, 20));
    job.title = placements.size() == 1
                    ? QObject::tr("Place %1").arg(labels[0])
                    : QObject::tr("Place %1 × %2").arg(QString::number(placements.size()), nameOfThing(models[0]));
    co_return placements;
}

} // namespace callsheet::level
