#include "core/level/tools/replacement.h"

#include "core/changes/apply.h"
#include "core/conversation/words/change_words.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/slots/actor_slot.h"
#include "core/level/slots/scene_edits.h"
#include "core/level/slots/value_slots.h"
#include "core/level/tools/dropping.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::level {
namespace {

/// The path of the actor that this change's new actor replaces; empty for any other change.
QString replacedBy(const Change& change) {
    return change.isInEffect() ? textAt(change.begun->details, "replaces") : QString();
}

} // namespace

Replacement::Replacement(LevelJob& job, const Json& arguments)
    : m_job(job),
      m_earlier(job.changesOfRepeatedCalls("edit_actors", [&](const Json& earlier) { return earlier == arguments; })) {
    std::erase_if(m_earlier, [](const Change& change) { return replacedBy(change).isEmpty(); });
    if (const auto lost = std::ranges::find(m_earlier, ChangeState::Unknown, &Change::state); lost != m_earlier.end())
        job.fail(QString("This call was cut off while it placed the new %1. Revert this turn, and then make it again.")
                     .arg(lost->label));
    // The new actors have the old ones' labels.
    for (const Change& change : m_earlier)
        job.matcher.ignore(change.path);
}

Task<> Replacement::findModels(Shapes& shapes, const std::vector<ActorEdit>& edits) {
    for (const ActorEdit& edit : edits) {
        if (!edit.replacement)
            continue;
        const PlaceRequest request = *edit.replacement;
        std::vector<Model> models = co_await modelsOf(m_job, shapes, request);
        for (const Model& model : models) {
            if (model.isRoom)
                m_job.fail("A Room is several actors, so it cannot replace one.");
            co_await checkSet(m_job, model.placement);
        }
        m_models[&edit] = std::move(models);
    }
}

void Replacement::checkMatches(const Actors& actors) {
    for (const Actor* actor : actors)
        if (m_oldPaths.contains(actor->path))
            m_job.fail(QString("An earlier edit replaces %1. Edit the new actors in a second call.").arg(actor->label));
}

Task<> Replacement::plan(const Actors& actors, const ActorEdit& edit) {
    for (size_t index = 0; edit.replacement && index < actors.size() && !m_job.failed(); ++index) {
        Actor& actor = *actors[index];
        const std::vector<Model>& models = m_models[&edit];
        if (unreal::packageOf(actor.path) != m_job.recorder.site.level)
            m_job.fail(QString("%1 is in a sublevel, where no tool can place an actor. Leave it out with `except`.")
                           .arg(actor.label));
        const Model& model = models[index % models.size()];
        const QString mesh = co_await meshOf(m_job.scene, actor);
        const bool goesByMesh = !mesh.isEmpty() && !actor.className.endsWith("_C");
        Swap swap{targetOf(actor), model.placement, shortClassName(goesByMesh ? mesh : actor.className), model.name()};
        swap.drops = edit.replacement->onGround;
        m_job.require(ActorSlot::editFor(m_job, ActorSlot::Placing{swap.placement}).slot->tools() +
                      ActorSlot::editFor(m_job, ActorSlot::Removing()).slot->tools());
        m_oldPaths += actor.path;
        m_swaps.push_back(std::move(swap));
    }
}

void Replacement::addTo(Plan& plan) {
    QStringList labels;
    for (const Swap& swap : m_swaps) {
        labels += swap.old.label;
        plan.rows.push_back({.label = swap.old.label,
                             .path = swap.old.path,
                             .className = swap.old.className,
                             .field = QObject::tr("Replace"),
                             .before = swap.oldName,
                             .after = swap.newName,
                             .replaces = true});
    }
    if (isEmpty())
        return;
    plan.title = QObject::tr("Replace %1").arg(formatActors(labels));
    plan.reason = riskOfDeleting();
}

Task<> Replacement::applyStage(changes::Edits edits, int stage) {
    for (changes::Edit& edit : edits)
        edit.details[changes::stageKey] = stage;
    co_await changes::apply(m_job, std::move(edits), changes::Purpose::NewChange);
    m_job.scene.clear();
}

Task<> Replacement::placeNewActors() {
    Scene& scene = m_job.scene;
    scene.clear();
    QSet<QString> replaced;
    for (const Change& change : m_earlier)
        replaced += replacedBy(change);
    changes::Edits edits;
    for (Swap& swap : m_swaps) {
        Actor& old = scene.actor(swap.old.path);
        for (const Field* field : {&fields::label, &fields::transform, &fields::tags, &fields::folder}) {
            Json value = co_await scene.value(old, *field);
            swap.taken[field->name.toStdString()] = std::move(value);
        }
        const Json parent = co_await scene.value(old, fields::parent);

        Placement& placement = swap.placement;
        swap.old.label = placement.label = old.label;
        placement.transform = Transform::from(swap.taken["transform"]);
        placement.folder = textAt(swap.taken, "folder");
        placement.tags = textsOf(swap.taken["tags"]);
        placement.parent = textAt(parent, "refPath");
        if (!replaced.contains(old.path))
            edits.emplace_back(ActorSlot::editFor(m_job, ActorSlot::Placing{placement})).details["replaces"] = old.path;
    }
    co_await applyStage(std::move(edits), 1);
}

void Replacement::findNewActors() {
    QHash<QString, QString> paths;
    Changes changes = m_job.recorder.own();
    changes.insert(changes.end(), m_earlier.begin(), m_earlier.end());
    for (const Change& change : changes)
        if (change.state == ChangeState::Applied && !change.ended->details.contains("lacks"))
            paths[replacedBy(change)] = change.path;
    for (Swap& swap : m_swaps) {
        swap.newPath = paths.value(swap.old.path);
        if (swap.newPath.isEmpty() && !m_job.failed())
            m_job.findings.skipped +=
                QString("the old %1 was kept, because its replacement is not as asked.").arg(swap.old.label);
    }
    std::erase_if(m_swaps, [](const Swap& swap) { return swap.newPath.isEmpty(); });
}

Task<> Replacement::moveChildren() {
    Scene& scene = m_job.scene;
    Actors olds;
    for (const Swap& swap : m_swaps)
        olds.push_back(&scene.actor(swap.old.path));
    co_await readAttachedAhead(scene, olds);
    for (const Swap& swap : m_swaps) {
        const QStringList attached = co_await scene.attachedTo(scene.actor(swap.old.path));
        for (const QString& path : attached) {
            Actor& child = scene.actor(path);
            co_await scene.identify(child);
            const Json parent = co_await scene.value(child, fields::parent);
            if (textAt(parent, "refPath") == swap.old.path)
                scene.plan(child, fields::parent, asParent(swap.newPath, swap.old.label));
        }
    }
    changes::Edits edits = co_await editsOf(m_job, scene.edited());
    co_await applyStage(std::move(edits), 2);
}

Task<> Replacement::deleteOldActors() {
    QHash<QString, QString> newPaths;
    changes::Edits edits;
    for (const Swap& swap : m_swaps) {
        edits.push_back(ActorSlot::editFor(m_job, ActorSlot::Removing{.actor = swap.old, .expected = swap.taken}));
        newPaths[swap.old.path] = swap.newPath;
    }
    for (Json& match : m_job.value)
        match = unreal::referenceTo(newPaths.value(unreal::pathIn(match), unreal::pathIn(match)));
    co_await applyStage(std::move(edits), 3);
}

Task<> Replacement::dropNewActors() {
    Scene& scene = m_job.scene;
    Actors actors;
    std::vector<Transform> transforms;
    for (const Swap& swap : m_swaps) {
        if (!swap.drops)
            continue;
        actors.push_back(&scene.actor(swap.newPath));
        co_await scene.identify(*actors.back());
        const Transform transform = co_await scene.transform(*actors.back());
        transforms.push_back(transform);
    }
    Shapes shapes(scene);
    co_await dropToGround(m_job, shapes, actors, transforms);
    co_await scene.holdAttached();
    changes::Edits edits = co_await editsOf(m_job, scene.edited());
    co_await applyStage(std::move(edits), 4);
}

Task<> Replacement::apply() {
    std::erase_if(m_swaps, [&](const Swap& swap) { return m_job.unticked(swap.old.path); });
    if (isEmpty() || m_job.failed())
        co_return;
    co_await placeNewActors();
    findNewActors();
    // A correction ends the placing, but an old actor must not stay beside the new one that it has got by then.
    const bool paused = m_job.stopped() && !m_job.cancelled();
    if (paused)
        m_job.editor.link.resume();
    m_job.pauses = false;
    if (!m_job.failed())
        co_await moveChildren();
    if (!m_job.failed())
        co_await deleteOldActors();
    if (!m_job.failed())
        co_await dropNewActors();
    if (paused)
        m_job.pause();
}

} // namespace callsheet::level
