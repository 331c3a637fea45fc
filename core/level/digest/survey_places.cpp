#include "core/level/digest/survey_places.h"

#include "core/level/digest/survey_assets.h"
#include "core/level/scene/actor_fields.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/read_ahead.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

constexpr auto meshActor = "/Script/Engine.StaticMeshActor";

/// Whether the place of such an actor matters to nobody.
bool isAmbient(const QString& className) {
    static const QRegularExpression names("(SkyLight|Fog|PostProcessVolume|SkyAtmosphere|VolumetricCloud)$");
    return className.contains(names) || isBookkeeping(className);
}

Task<> readSpot(Scene& scene, Survey& survey, Actor& actor) {
    const Cell* cell = co_await scene.cell(actor, fields::transform);
    if (cell == nullptr)
        co_return;
    const Transform transform = Transform::from(cell->read);
    survey.places[actor.path].location = transform.location;
    survey.places[actor.path].rotation = transform.rotation;
}

/// A Blueprint's size takes many calls, so it is read only if the actor `isNamed`.
Task<> readPlace(Scene& scene, Survey& survey, Actor& actor, bool isNamed) {
    co_await readSpot(scene, survey, actor);
    const Cell* transform = actor.cell(fields::transform);
    const QString className = survey.classOf(actor.path);
    if (transform != nullptr && className == meshActor) {
        const Field field = usualMeshOf(actor);
        const Cell* cell = co_await scene.cell(actor, field);
        const QString mesh = cell != nullptr ? unreal::packageOf(unreal::pathIn(cell->read)) : QString();
        if (mesh.isEmpty())
            co_return;
        survey.places[actor.path].mesh = mesh.section('/', -1);
        const auto size = co_await meshSize(scene, survey, mesh);
        if (size)
            survey.places[actor.path].size = *size * Transform::from(transform->read).scale;
    } else if (transform != nullptr && isNamed && className.endsWith("_C")) {
        co_await scene.identify(actor);
        Shapes shapes(scene);
        const Body body = co_await shapes.bodyOf(actor);
        if (body.box.size().length() > 0 && !scene.failed())
            survey.places[actor.path].size = body.box.size();
    }
}

} // namespace

std::map<QString, QStringList> namedByStem(const Survey& survey) {
    std::map<QString, QStringList> groups;
    for (const QString& path : survey.isLarge() ? survey.matching : survey.actors.value_or(QStringList()))
        if (const QString label = survey.cache->labels.value(path).text;
            !label.isEmpty() && !isAmbient(survey.classOf(path)))
            groups[labelStem(label)] += path;
    return groups;
}

Task<> surveySelection(Scene& scene, Survey& survey, qsizetype most) {

    const QStringList paths = survey.selection.value_or(QStringList()).mid(0, most);
    for (const QString& path : paths) {
        const bool present = co_await scene.identify(scene.actor(path));
        if (present)
            co_await readPlace(scene, survey, scene.actor(path), false);
    }
}

Task<> surveySelectedMaterials(Scene& scene, Survey& survey) {
    constexpr qsizetype mostActors = 3;
    ActorFields fields(scene);
    const QString name = "materials";
    for (const QString& path : survey.selection.value_or(QStringList()).mid(0, mostActors)) {
        if (survey.places.value(path).mesh.isEmpty())
            continue;
        const Result<Json> materials = co_await fields.value(scene.actor(path), name);
        survey.places[path].materials = scene.failed() ? QStringList() : textsOf(materials.value_or(Json()));
    }
}

Task<> surveyPlaces(Scene& scene, Survey& survey, const QStringList& words, Wanted wanted) {
    Actors alone;
    Actors members;
    for (const auto& [stem, paths] : namedByStem(survey))
        for (const QString& path : paths)
            (paths.size() < smallestFamily || survey.isLarge() ? alone : members).push_back(&scene.actor(path));
    const auto isNamed = [&](const Actor* actor) {
        return holdsAnyOf(scene.cache.labels.value(actor->path).text, words);
    };
    const auto isKnown = [&](const Actor* actor) { return survey.places.value(actor->path).rotation.has_value(); };
    std::erase_if(alone,
                  [&](const Actor* actor) { return wanted == Wanted::Named ? !isNamed(actor) : isKnown(actor); });
    std::erase_if(members,
                  [&](const Actor* actor) { return wanted == Wanted::Named || survey.places.contains(actor->path); });

    const bool inBulk = scene.editor.plugin.canDescribe();
    const bool hasTime = inBulk || words.isEmpty();
    alone.resize(std::min<size_t>(alone.size(), hasTime ? 30 : 4));
    members.resize(inBulk ? members.size() : std::min<size_t>(members.size(), hasTime ? 100 : 0));
    co_await scene.describe(alone);
    co_await scene.describe(members);
    BulkRead bulk(scene);
    for (Actor* actor : alone)
        if (survey.classOf(actor->path) == meshActor)
            bulk.addProperties(*actor, usualMeshOf(*actor).object, QStringList("staticMesh"));
    co_await bulk.run();
    for (Actor* actor : alone)
        co_await readPlace(scene, survey, *actor, isNamed(actor));
    for (Actor* actor : members)
        co_await readSpot(scene, survey, *actor);
}

} // namespace callsheet::level
