
#include "core/conversation/words/change_words.h"

#include "core/conversation/reruns.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/search/actor_formula.h"
#include "core/level/slots/scene_edits.h"
#include "core/level/tools/label_pattern.h"
#include "core/level/tools/new_problems.h"
#include "core/level/tools/repeated_edits.h"
#include "core/level/tools/replacement.h"
#include "core/level/tools/tools.h"
#include "core/level/tools/transform_edits.h"
#include "core/level/values/property_edits.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

Task<> planComputation(LevelJob& job, const Actors& actors, const Computation& computation) {
    const QStringList names(computation.property);
    co_await readPropertiesAhead(job.scene, actors, names);
    const auto results = co_await evaluateForEach(job.scene, job.matcher, "compute", computation.formula, actors);
    for (size_t index = 0; index < actors.size() && !job.failed(); ++index) {
        if (!results[index])
            job.fail(results[index].error().message);
        const PropertyOperations operations{.set = {{computation.property, results[index].value_or(Json())}}};
        co_await planProperties(job, *actors[index], operations);
    }
}

Task<> planLabels(LevelJob& job, const Actors& actors, const QString& pattern) {
    std::vector<LabelFacts> facts;
    for (Actor* actor : actors) {
        facts.push_back({plannedLabel(*actor), actor->className});
        if (pattern.contains("{mesh}", Qt::CaseInsensitive))
            facts.back().mesh = co_await meshOf(job.scene, *actor);
    }
    const QStringList labels = co_await expandLabels(job.scene, pattern, facts, actors);
    for (qsizetype index = 0; Actor* actor : actors)
        job.scene.plan(*actor, fields::label, labels[index++]);
}

Task<> planOutliner(Scene& scene, Actor& actor, const ActorEdit& edit) {
    if (const std::optional<QString> folder = edit.folder) {
        co_await scene.value(actor, fields::folder);
        scene.plan(actor, fields::folder, *folder);
    }
    if (edit.addTags.isEmpty() && edit.removeTags.isEmpty())
        co_return;
    const Json current = co_await scene.value(actor, fields::tags);
    QStringList tags = textsOf(current);
    // The engine's names do not tell letter cases apart.
    for (const QString& tag : edit.addTags) {
        if (tag.trimmed().isEmpty())
            scene.fail("A tag cannot be empty.");
        if (!tags.contains(tag, Qt::CaseInsensitive))
            tags += tag;
    }

    tags.removeIf([&](const QString& tag) { return edit.removeTags.contains(tag, Qt::CaseInsensitive); });
    scene.plan(actor, fields::tags, tags);
}

/// An empty label detaches.
Task<> planParent(LevelJob& job, const Actors& actors, const QString& label) {
    Json value = asParent({}, {});
    Actors ancestors;
    const Json where = {{"labels", QStringList(label)}};
    Actor* next = nullptr;
    if (!label.isEmpty())
        next = co_await job.matcher.one(where);
    if (next != nullptr)
        value = asParent(next->path, next->label);
    while (next != nullptr && !job.failed()) {
        ancestors.push_back(next);
        const Json above = co_await job.scene.value(*next, fields::parent);
        next = above.contains("refPath") ? &job.scene.actor(textAt(above, "refPath")) : nullptr;
    }
    for (Actor* actor : actors) {
        if (std::ranges::count(ancestors, actor) > 0)
            job.fail(QString("%1 would be attached to itself through %2. Leave it out with `except`, or detach first.")
                         .arg(actor->label, ancestors[0]->label));
        co_await job.scene.value(*actor, fields::parent);
        job.scene.plan(*actor, fields::parent, value);
    }
}

Task<> planMaterials(LevelJob& job, const Actors& actors, const ActorEdit& edit) {
    if (!edit.material) {
        if (edit.slot)
            job.fail("`slot` says where a `material` goes, and this edit has none.");
        co_return;
    }
    const auto material = co_await findMaterial(job.scene, *edit.material, job.context().earlier);
    if (material)
        co_await planMaterial(job, actors, *material, edit.slot.value_or(0));
    else
        job.fail(material.error().message);
}

Task<> planEdit(LevelJob& job, Shapes& shapes, const Actors& actors, const ActorEdit& edit, bool moreFollow) {
    if (const std::optional<QString> model = edit.like)
        co_await planLikeness(job, actors, *model);
    const QStringList names = edit.properties.names();
    co_await readPropertiesAhead(job.scene, actors, names);
    for (Actor* actor : actors)
        if (!job.failed())
            co_await planProperties(job, *actor, edit.properties);
    for (const Computation& computation : edit.compute)
        co_await planComputation(job, actors, computation);
    if (!edit.transform.isEmpty() && !job.failed())
        co_await planTransforms(job, shapes, actors, edit.transform, moreFollow);
    co_await planMaterials(job, actors, edit);
    if (const std::optional<QString> parent = edit.parent)
        co_await planParent(job, actors, *parent);
    if (const std::optional<QString> label = edit.label)
        co_await planLabels(job, actors, *label);
    for (Actor* actor : actors)
        co_await planOutliner(job.scene, *actor, edit);
}

QString editTitle(const std::vector<PlanRow>& rows, const Actors& actors) {
    QStringList labels;
    for (const Actor* actor : actors)
        labels += actor->label;
    QStringList fields;
    for (const PlanRow& row : rows)
        if (const QString field = midSentence(formatField(row.field)); !fields.contains(field))
            fields += field;
    if (fields.isEmpty() || fields.size() > 2)
        return QObject::tr("Change %1").arg(formatActors(labels));
    return QObject::tr("Change %1 of %2").arg(fields.join(", "), formatActors(labels));
}

} // namespace

Task<> planValuesOfEdits(LevelJob& job, const Json& arguments) {
    const std::vector<ActorEdit> edits = actorEditsIn(arguments);
    Shapes shapes(job.scene);
    for (const ActorEdit& edit : edits) {
        const Actors actors = co_await job.matcher.forChange(edit.where);
        co_await planEdit(job, shapes, actors, edit, &edit != &edits.back());
    }
}

Task<ToolReply> editActors(LevelJob& job, const Json& arguments) {
    const std::vector<ActorEdit> edits = actorEditsIn(arguments);
    co_await job.prepareToChange();
    Shapes shapes(job.scene);
    Replacement replacement(job, arguments);
    co_await replacement.findModels(shapes, edits);
    std::set<const Actor*> returned;
    for (const ActorEdit& edit : edits) {
        const Actors actors = co_await job.matcher.forChange(edit.where);
        replacement.checkMatches(actors);
        co_await rewindCarried(job, actors, edit);
        co_await planEdit(job, shapes, actors, edit, &edit != &edits.back());
        for (const Actor* actor : actors)
            if (returned.insert(actor).second)
                job.value.push_back(unreal::referenceTo(actor->path));
        if (job.failed())
            co_return job.reply();
        skipWhatIsDone(job, actors, edit);
        co_await replacement.plan(actors, edit);
    }
    co_await job.scene.holdAttached();

    Plan plan{.rows = rowsOfEdits(job)};
    plan.title = editTitle(plan.rows, job.scene.edited());
    replacement.addTo(plan);
    const Access access = replacement.isEmpty() ? Access::Write : Access::Risky;
    const bool approved = co_await job.approve(std::move(plan), access);
    if (!approved)
        co_return job.reply();
    co_await applyScene(job);
    co_await replacement.apply();
    if (replacement.isEmpty() &&
        std::ranges::any_of(edits, [](const ActorEdit& edit) { return edit.transform.jitter.has_value(); }))
        job.report[rerunKey::layout] = job.context().call;
    co_await noteNewProblems(job);
    co_return job.reply();
}

} // namespace callsheet::level
