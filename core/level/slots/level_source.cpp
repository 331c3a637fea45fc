#include "core/level/slots/level_source.h"

#include "core/changes/values.h"
#include "core/conversation/first_values.h"
#include "core/conversation/words/change_words.h"
#include "core/conversation/words/value_words.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/scene/snapshot.h"
#include "core/level/slots/actor_slot.h"
#include "core/level/slots/carrying.h"
#include "core/level/slots/lost_spawns.h"
#include "core/level/slots/scene_edits.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::level {
namespace {

using changes::ReplayStep;
using Action = ReplayStep::Action;

QString absent() {
    return QObject::tr("it is not there, and may only be unloaded");
}

/// For the actor as it is named now.
Field fieldOf(const Change& change) {
    const QString& object = change.begun->object;
    return {change.field, object.isEmpty() ? object : change.pathNow() + object.mid(change.path.size())};
}

Placement placementOf(const Change& change) {
    Json snapshot = change.begun->details;
    if (change.kind == ChangeKind::Added)
        snapshot = change.lastSpawn ? change.lastSpawn->details : Json();
    return {.source = sourceOfClass(change.className),
            .className = change.className,
            .label = snapshot.contains("label") ? textAt(snapshot, "label") : change.label,
            .transform = Transform::from(member(snapshot, "transform")),
            .folder = textAt(snapshot, "folder"),
            .parent = textAt(snapshot, "parent"),
            .snapshot = snapshot,
            .level = unreal::packageOf(change.path)};
}

/// What the actor must still be like if it is to be removed.
Json snapshotToMatch(const Change& change, const Json& locationNow, const Json& draggedValue) {
    if (!change.unfinishedSpawn && change.lastSpawn) {
        if (!change.replayWasCutOff() || !change.replayBegun->tweaking)
            return change.lastSpawn->details;
        // A drag that was cut off can have left any value.
        Change dragged = change;
        dragged.after[change.replayBegun->field.toStdString()] = draggedValue;
        return spawnWithTweaks(dragged).details;
    }
    if (!change.unfinishedSpawn)
        return change.kind == ChangeKind::Deleted ? change.begun->details : Json::object();
    // Of a spawn that was cut off, only the spot is known.
    Json snapshot = Json::object();
    const Json& other = member(change.unfinishedSpawn->details, "or_at");
    const bool isAtOther = other.is_object() && changes::matchesWithinTolerance("location", locationNow, other);
    if (const Json& location = isAtOther ? other : member(change.unfinishedSpawn->wanted, "location");
        location.is_object())
        snapshot["transform"]["location"] = {{"x", member(location, "x")}, {"y", member(location, "y")}};
    return snapshot;
}

} // namespace

QStringList LevelSource::toolsFor(const ReplayStep& step) {
    const Change& change = step.change;
    if (change.kind == ChangeKind::Modified)
        return slotOf(m_job, {}, fieldOf(change).whole())->tools();
    if (step.makes())
        return {unreal::LevelCalls::spawnTool(sourceOfClass(change.className))};
    return ActorSlot::editFor(m_job, ActorSlot::Removing()).slot->tools();
}

QString LevelSource::pathOf(const Change& change) const {
    const QString recorded = m_job.recorder.all().find(change.number)->pathNow();
    return m_remade.value(recorded, recorded);
}

Task<> LevelSource::readAhead(const Changes& changes) {
    m_remade = co_await findRemadeCopies(m_job, changes);
    // A preview belongs to no call, and leaves the record as it is.
    if (m_job.context().call != 0)
        recordRemadeCopies(m_job, std::exchange(m_remade, {}));
    m_labels.clear();
    m_moves.clear();
    for (const Change& change : m_job.recorder.all().all()) {
        if (change.field == "label" && change.begun->object.isEmpty())
            m_labels.insert({{pathOf(change), textOf(change.before)}, {pathOf(change), textOf(change.after)}});
        if (change.kind == ChangeKind::Deleted)
            m_deletions.emplace(change.call, change.path);
        if (change.state == ChangeState::Applied && fieldOf(change).whole() == fields::transform)
            m_moves.emplace(pathOf(change), change.number);
    }

    Actors actors;
    QSet<QString> seen;
    BulkRead bulk(m_scene);
    for (Change change : changes) {
        if (!owns(change) || change.pathNow().isEmpty())
            continue;
        change.laterPath = pathOf(change);
        Actor& actor = m_scene.actor(change.pathNow());
        if (!seen.contains(actor.path))
            actors.push_back(&actor);
        seen += actor.path;
        if (const Field whole = fieldOf(change).whole(); change.kind == ChangeKind::Modified && !whole.object.isEmpty())
            bulk.addProperties(actor, whole.object, QStringList(whole.name));
    }
    co_await m_scene.describe(actors);
    co_await bulk.run();
}

Task<QString> LevelSource::mismatch(const Change& change, const QString& path) {
    Actor& actor = m_scene.actor(path);
    // The cache's class may be that of an earlier actor at this path.
    if (actor.cell(fields::label) == nullptr)
        actor.className.clear();
    const bool present = co_await m_scene.identify(actor);
    if (!present)
        co_return absent();
    if (!change.className.isEmpty() && actor.className != change.className)
        co_return QObject::tr("a %1 has its place now").arg(shortClassName(actor.className));
    if (actor.label != change.label && !m_labels.contains(std::pair(path, actor.label)))
        co_return QObject::tr("it is labelled %1 now, and may be another actor").arg(actor.label);
    co_return QString();
}

/// A write of a mesh that was cut off has cleared the materials, and not put them back.
Task<> LevelSource::keepMaterials(const Change& change, Actor& actor, const QString& object) {
    Json materials;
    if (change.replayWasCutOff())
        materials = member(change.replayBegun->details, "materials");
    if (materials.is_null() && change.wasNeverReadBack())
        materials = member(change.begun->details, "materials");
    if (materials.is_null())
        co_return;
    const Field field{"overrideMaterials", object};
    const Cell* cell = co_await m_scene.cell(actor, field);
    if (cell != nullptr && cell->edits.empty() && changes::liesBetween(field.name, cell->planned, materials, materials))
        m_scene.plan(actor, field, materials);
}

Task<bool> LevelSource::wasCarriedSince(const Change& change) {
    for (Actor* actor = &m_scene.actor(change.pathNow()); actor != nullptr;) {
        const Cell* transform = co_await m_scene.cell(*actor, fields::transform);
        const auto moves = m_moves.equal_range(actor->path);
        for (auto move = moves.first; transform != nullptr && move != moves.second; ++move) {
            const Change& later = *m_job.recorder.all().find(move->second);
            const auto holdsIfOfThatCall = [&](const auto& other) {
                const Change& part = *m_job.recorder.all().find(other.second);
                return part.call != later.call ||
                       changes::matchesWithinTolerance(part.field, transform->before(fieldOf(part)), part.after);
            };
            if (later.call > change.call && std::all_of(moves.first, moves.second, holdsIfOfThatCall))
                co_return true;
        }
        const Cell* parent = co_await m_scene.cell(*actor, fields::parent);
        const bool isAttached = parent != nullptr && parent->read.contains("refPath");
        actor = isAttached ? &m_scene.actor(textAt(parent->read, "refPath")) : nullptr;
    }
    co_return false;
}

Task<> LevelSource::planValue(ReplayStep& step) {
    const Change& change = step.change;
    if (fieldOf(change) == fields::parent) {
        // The parent may have been rebuilt since.
        for (Json* parent : {&step.change.before, &step.change.after})
            if (parent->contains("refPath"))
                (*parent)["refPath"] = m_job.recorder.all().pathNow(textAt(*parent, "refPath"));
        m_reverting = step.purpose == changes::Purpose::Revert;
    }
    step.reason = co_await mismatch(change, change.pathNow());
    if (!step.reason.isEmpty())
        co_return;
    Actor& actor = m_scene.actor(change.pathNow());
    const Field field = fieldOf(change);
    const Cell* cell = co_await m_scene.cell(actor, field);
    if (cell == nullptr) {
        step.reason = QObject::tr("its %1 cannot be read").arg(fieldInSentence(change.field));
        co_return;
    }
    if (const Json& record = member(change.begun->details, "carried");
        step.purpose != changes::Purpose::Tweak && wasLeftBetween(cell->read, record)) {
        // A parent's move has carried the actor off, so its whole transform is put right.
        const Json& goal = record[step.purpose == changes::Purpose::Redo ? "after" : "before"];
        const bool differs = !changes::identical(cell->before(field), step.goal());
        step.action = differs ? Action::Write : Action::NothingToWrite;
        if (differs)
            m_scene.plan(actor, field, step.goal(), change.number);
        m_leftBetween[actor.path] = goal;
        co_return;
    }
    const Json now = cell->after(field);
    // A lost move must be made even if a later one undid it, since it carried the actor's children.
    if (field.whole() == fields::transform && changes::identical(now, step.start()))
        step.finalValue = Json();
    step.compareWith(now);
    if (step.action == Action::Write && step.purpose == changes::Purpose::Redo &&
        change.state == ChangeState::Applied && field.whole() == fields::transform) {
        const bool carried = co_await wasCarriedSince(change);
        step.action = carried ? Action::NothingToWrite : step.action;
    }
    if (step.action == Action::Skip)
        co_return;
    if (step.action == Action::Write)
        m_scene.plan(actor, field, step.goal(), change.number);
    // An actor that was kept in place while its parent moved must be kept there while the parent moves again.
    else if (field.whole() == fields::transform && changes::identical(change.before, change.after))
        m_scene.plan(actor, field, now);
    co_await keepMaterials(change, actor, field.object);
}

Task<std::optional<QString>> LevelSource::findHalfMade(const Change& change) {
    std::optional<QString> path = change.pathNow();
    if (!change.spawnIsLocated)
        path = co_await findPlaced(m_scene, *change.unfinishedSpawn, m_job.recorder.all());
    co_return path;
}

Task<QStringList> LevelSource::survivorsOf(const Change& deletion) {
    const ChangeList& changes = m_job.recorder.all();
    QStringList survivors;
    for (const QString& child : textsOf(member(deletion.begun->details, "children"))) {
        if (m_deletions.contains(std::pair(deletion.call, child)))
            continue;
        survivors += changes.pathNow(child);
        const QStringList below = co_await m_scene.attachedTo(m_scene.actor(survivors.last()));
        survivors += below;
    }
    co_return survivors;
}

Task<> LevelSource::planRemoval(ReplayStep& step) {
    const Change& change = step.change;
    std::optional<QString> found = change.pathNow();
    if (change.unfinishedSpawn)
        found = co_await findHalfMade(change);
    if (!found) {
        step.reason = QObject::tr("whether it was placed cannot be told");
        co_return;
    }
    const QString path = *found;
    if (!path.isEmpty())
        step.reason = co_await mismatch(change, path);
    const bool shouldBeGone = change.kind == ChangeKind::Deleted && change.isInEffect();
    bool gone = path.isEmpty() || (step.reason == absent() && (change.replayWasCutOff() || shouldBeGone));
    // The editor may still answer for an actor that only its undo history holds.
    if (step.reason.isEmpty() && !gone && (change.replayWasCutOff() || shouldBeGone))
        gone = co_await m_scene.isGone(m_scene.actor(path));
    if (gone && shouldBeGone && !change.replayWasCutOff()) {
        const changes::Reading::Gap absence = co_await m_scene.absenceOf(path, change.label);
        gone = absence == changes::Reading::Gap::Gone;
        step.reason = absent();
    }
    if (gone)
        step.action = Action::NothingToWrite;
    if (gone || !step.reason.isEmpty())
        co_return;

    Actor& actor = m_scene.actor(path);
    const Field location{"location"};
    Json locationNow;
    if (change.unfinishedSpawn)
        locationNow = co_await m_scene.value(actor, location);
    Json draggedValue;
    if (change.replayWasCutOff() && change.replayBegun->tweaking && change.lastSpawn) {
        const Field dragged = fieldOf(firstValueOf(change, change.replayBegun->field));
        draggedValue = co_await m_scene.value(actor, dragged);
    }
    ActorSlot::Removing removing{.actor = {path, change.label, actor.className},
                                 .change = change.number,
                                 .expected = snapshotToMatch(change, locationNow, draggedValue)};
    const Json& recorded = removing.expected.contains("parent") ? removing.expected : change.begun->details;
    if (!change.unfinishedSpawn)
        removing.expected["parent"] = m_job.recorder.all().pathNow(textAt(recorded, "parent"));
    if (change.kind == ChangeKind::Deleted) {
        removing.mayBeAttached = co_await survivorsOf(change);
        co_await m_scene.attachedTo(actor);
    }
    // A real removal makes this check itself, just before it is sent.
    if (step.isPreview)
        step.reason = co_await reasonToKeep(m_scene, actor, removing.expected, removing.mayBeAttached + m_toRemove);
    if (!step.reason.isEmpty())
        co_return;
    step.action = Action::Write;
    m_toRemove += path;
    m_edits.push_back(ActorSlot::editFor(m_job, std::move(removing)));
}

Task<bool> LevelSource::assetExists(const QString& package) {
    if (!m_assetExists.contains(package)) {
        const auto exists = co_await m_job.editor.assets.exists(package);
        m_assetExists[package] = exists != false;
    }
    co_return m_assetExists.value(package);
}

Task<QString> LevelSource::dropMissingAssets(Placement& placement) {
    if (!placement.source.startsWith("/Script/")) {
        const bool exists = co_await assetExists(placement.source);
        if (!exists)
            co_return placement.source.section('/', -1);
    }
    const Json recorded = member(placement.snapshot, "properties");
    for (const auto& part : fieldsOf(recorded))
        for (const auto& property : fieldsOf(part.second))
            for (const QString& package : changes::referredAssets(property.second)) {
                const bool exists = co_await assetExists(package);
                if (!exists && placement.snapshot["properties"][part.first].erase(property.first) > 0)
                    m_job.findings.warnings +=
                        placement.label + ": " + QObject::tr("%1 no longer exists").arg(package.section('/', -1));
            }
    co_return QString();
}

Task<> LevelSource::planPlacing(ReplayStep& step) {
    using Gap = changes::Reading::Gap;
    const Change& change = step.change;
    ActorSlot::Placing placing{.placement = placementOf(change), .change = change.number};
    if (change.unfinishedSpawn) {
        const auto made = co_await findHalfMade(change);
        if (!made) {
            step.reason = QObject::tr("whether it has been rebuilt already cannot be told");
            co_return;
        }
        QString other = absent();
        if (!made->isEmpty())
            other = co_await mismatch(change, *made);
        placing.madeAlready = other.isEmpty() ? *made : QString();
    }
    if (placing.madeAlready.isEmpty() && !change.pathNow().isEmpty() && !m_job.recorder.all().hasLostItsPath(change)) {
        const Gap absence = co_await m_scene.absenceOf(change.pathNow(), change.label);
        // An actor that Callsheet removed is known to be gone, but one that the editor lost may only be unloaded.
        if (absence == Gap::Unloaded && change.kind == ChangeKind::Added && change.state == ChangeState::Applied) {
            step.reason = absent();
            co_return;
        }
        if (absence == Gap::None) {
            step.reason = co_await mismatch(change, change.pathNow());
            step.action = step.reason.isEmpty() ? Action::NothingToWrite : Action::Skip;
            // The user may have undone the removal, and renamed the actor.
            if (m_scene.actor(change.pathNow()).className == change.className || step.reason.isEmpty())
                co_return;
        }
    }
    if (change.className.isEmpty() || !placing.placement.snapshot.contains("transform")) {
        step.reason = QObject::tr("too little was recorded to rebuild it");
        co_return;
    }
    if (!step.isPreview) {
        const QString missing = co_await dropMissingAssets(placing.placement);
        if (!missing.isEmpty()) {
            step.reason = QObject::tr("%1 no longer exists").arg(missing);
            co_return;
        }
    }
    step.action = Action::Write;
    step.reason.clear();
    if (change.kind == ChangeKind::Deleted)
        step.remark = QObject::tr("Rebuilt, without references to them or unrecorded properties: %1");
    m_toPlace += change.pathNow();
    m_edits.push_back(ActorSlot::editFor(m_job, std::move(placing)));
}

Task<> LevelSource::plan(ReplayStep& step) {
    step.change.laterPath = pathOf(step.change);
    const bool isLost = !step.change.unfinishedSpawn && m_job.recorder.all().hasLostItsPath(step.change);
    // An actor that is yet to be placed again cannot be compared.
    if (step.isPreview && m_toPlace.contains(step.change.pathNow()))
        step.action = Action::Write;
    else if (isLost && step.change.kind == ChangeKind::Modified)
        step.reason = QObject::tr("the editor has lost it, and given its path to another actor");
    else if (isLost && !step.makes())
        step.action = Action::NothingToWrite;
    else if (step.change.kind == ChangeKind::Modified)
        co_await planValue(step);
    else if (step.makes())
        co_await planPlacing(step);
    else
        co_await planRemoval(step);
}

/// Placing an actor plans and reads in the scene, and none of that may pass for a part of the next plan.
Task<> LevelSource::afterWrites() {
    m_scene.clear();
    co_return;
}

Task<changes::Edits> LevelSource::takeEdits() {
    for (const auto& [path, goal] : std::exchange(m_leftBetween, {}))
        m_scene.plan(m_scene.actor(path), Transform::from(goal));
    co_await m_scene.holdAttached();
    changes::Edits edits = co_await editsOf(m_job, m_scene.edited());
    // Attaching came after the moves, so it is taken back before them.
    if (m_reverting)
        std::ranges::stable_partition(edits, [](const changes::Edit& edit) {
            return edit.parts[0].field == fields::parent.name && edit.parts[0].steps.isEmpty();
        });
    // A child goes before its parent, which might take it along unrecorded.
    std::ranges::stable_sort(m_edits, {}, [this](const changes::Edit& edit) {
        const QString& path = edit.slot->target().path;
        return path.isEmpty() ? 0 : m_scene.actor(path).attached.value_or(QStringList()).size();
    });
    std::ranges::move(std::exchange(m_edits, changes::Edits()), std::back_inserter(edits));
    m_toRemove.clear();
    m_toPlace.clear();
    m_assetExists.clear();
    m_scene.clear();
    co_return edits;
}

} // namespace callsheet::level
