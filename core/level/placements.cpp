#include "core/level/placements.h"

#include "core/base/text.h"
#include "core/conversation/change_words.h"
#include "core/conversation/labels.h"
#include "core/level/jitter.h"
#include "core/level/label_pattern.h"
#include "core/level/snapshot.h"
#include "core/level/values.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// Something to place, at one place.
struct Model {
    Placement placement;
    LabelFacts facts;
    /// Around its pivot, if that is known before it is placed.
    std::optional<Box> bounds;
    /// Whether its place is where its underside goes, rather than its pivot.
    bool stands = false;
};

/// A class or an asset. A Blueprint is both, and is placed as an asset.
Task<Model> modelOf(Job& job, Shapes& shapes, const QString& what) {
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
    const auto read = co_await scene.editor.assetClass(model.placement.source);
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
Task<Actors> matchWithoutPlaced(Job& job, const Json& where) {
    Actors actors = co_await job.matcher.forChange(where);
    std::erase_if(actors, [&](const Actor* actor) {
        return std::ranges::count(job.value, unreal::referenceTo(actor->path)) > 0;
    });
    if (actors.empty())
        job.scene.fail("Only what this call has placed already matches " + shortened(toText(where), 300) + '.');
    co_return actors;
}

Task<std::vector<Model>> copiesOf(Job& job, const Json& where) {
    std::vector<Model> models;
    const Actors originals = co_await matchWithoutPlaced(job, where);
    for (Actor* original : originals) {
        Model model{.facts = {.label = original->label}};
        Placement& copy = model.placement;
        copy.snapshot = co_await takeSnapshot(job.scene, *original, std::nullopt);
        model.facts.mesh = co_await meshOf(job.scene, *original);
        copy.source = sourceOfClass(original->className);
        copy.className = original->className;
        copy.transform = Transform::from(member(copy.snapshot, "transform"));
        copy.folder = textAt(copy.snapshot, "folder");
        models.push_back(std::move(model));
    }
    co_return models;
}

/// One model for each actor that it is placed by.
Task<std::vector<Model>> anchored(Job& job, Shapes& shapes, const Model& model, const Json& arguments) {
    const bool onTop = arguments.contains("on_top_of");
    const Json& where = arguments[onTop ? "on_top_of" : "relative_to"];
    const Actors anchors = co_await matchWithoutPlaced(job, where);
    std::vector<Model> models;
    for (Actor* anchor : anchors) {
        Model one = model;
        const Transform place = co_await job.scene.transform(*anchor);
        one.placement.transform.location = place.location;
        if (onTop) {
            const Box box = co_await shapes.boundsOf(*anchor);
            one.placement.transform.location = Vector{box.centre().x, box.centre().y, box.max.z};
        }
        if (arguments.contains("label") || !arguments.contains("copy_of"))
            one.facts.label = anchor->label;
        one.stands = onTop;
        models.push_back(std::move(one));
    }
    co_return models;
}

Task<std::vector<Model>> modelsOf(Job& job, Shapes& shapes, const Json& arguments) {
    std::vector<Model> models(1);
    if (job.failed())
        co_return models;
    if (arguments.contains("what"))
        models[0] = co_await modelOf(job, shapes, textAt(arguments, "what"));
    else
        models = co_await copiesOf(job, arguments["copy_of"]);
    const bool hasAnchor = arguments.contains("relative_to") || arguments.contains("on_top_of");
    if (models.size() > 1 && (hasAnchor || arguments.contains("at")))
        job.scene.fail("`copy_of` matches several actors, which would all land in one place. Use `offset`.");
    if (hasAnchor && !job.failed())
        models = co_await anchored(job, shapes, models[0], arguments);
    co_return models;
}

Task<Placement> positioned(Shapes& shapes, const Model& model, const Json& arguments, Transform place) {
    Placement placement = model.placement;
    std::optional<double> underside;
    if (model.stands)
        underside = place.location.z;
    if (member(arguments, "ground") == true) {
        const auto ground = co_await shapes.groundAt(place.location);
        if (ground)
            underside = std::round(*ground * 1e4) / 1e4;
        placement.lacksGround = !ground;
    }
    if (underside)
        place.location.z = *underside;
    if (underside && model.bounds)
        place.location.z += *underside - model.bounds->placed(place).min.z;
    else
        placement.restOn = underside;
    placement.transform = place;
    if (arguments.contains("folder"))
        placement.folder = textAt(arguments, "folder").split('/', Qt::SkipEmptyParts).join('/');
    if (arguments.contains("set"))
        placement.edit["set"] = arguments["set"];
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

Task<std::vector<Placement>> planPlacements(Job& job, const Json& arguments, const std::set<qint64>& done) {
    Shapes shapes(job.scene);
    const std::vector<Model> models = co_await modelsOf(job, shapes, arguments);
    const auto count = static_cast<size_t>(arguments.contains("count") ? integerOf(arguments["count"]) : 1);
    if (count * models.size() > mostActors)
        job.scene.fail(QString("That would be %1 actors, and the most for one turn is %2.")
                           .arg(count * models.size())
                           .arg(mostActors));
    if (count > 1 && !arguments.contains("step") && !arguments.contains("jitter"))
        job.findings.warnings += "Without a `step` or a `jitter`, the actors all stand in one place.";
    Jitter jitter(job, member(arguments, "jitter"));
    std::vector<Placement> placements;
    std::vector<LabelFacts> facts;
    // A row of copies that starts on its original would hide the first.
    const bool stepsFirst = arguments.contains("copy_of") && !arguments.contains("offset") &&
                            !arguments.contains("at") && !arguments.contains("relative_to") &&
                            !arguments.contains("on_top_of");
    int number = 0;
    for (const Model& model : models)
        for (size_t index = 0; index < count && !job.failed(); ++index, ++number) {
            Transform place = model.placement.transform;
            place.location =
                Vector::from(member(arguments, "at"), place.location) + Vector::from(member(arguments, "offset")) +
                Vector::from(member(arguments, "step")) * static_cast<double>(index + (stepsFirst ? 1 : 0));
            place.rotation = Rotator::from(member(arguments, "rotation"), place.rotation);
            place.scale = Vector::from(member(arguments, "scale"), place.scale);
            place = jitter.apply(place);
            if (done.contains(number))
                continue;
            Placement placement = co_await positioned(shapes, model, arguments, place);
            placement.index = number;
            if (overflows(placement.transform.json()))
                job.scene.fail("The place of an actor would not be a finite number.");
            placements.push_back(std::move(placement));
            facts.push_back({model.facts.label.isEmpty() ? nameOfThing(model) : model.facts.label,
                             model.placement.className, model.facts.mesh});
        }
    if (job.failed())
        co_return std::vector<Placement>();
    const QString standard = (arguments.contains("copy_of") ? "{label}" : nameOfThing(models[0])) + "_{n}";
    const QString pattern = arguments.contains("label") ? textAt(arguments, "label") : standard;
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
