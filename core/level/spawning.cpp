#include "core/level/spawning.h"

#include "core/base/text.h"
#include "core/level/snapshot.h"
#include "core/level/values.h"
#include "core/level/writer.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// Plans all that the spawn itself has not done. Some editors ignore the label or the transform that they are given.
Task<QStringList> planNewActor(Job& job, PropertyEdits& properties, Actor& actor, const Placement& placement) {
    Scene& scene = job.scene;
    co_await scene.identify(actor);
    if (placement.madeAlready.isEmpty())
        scene.keep(actor, fields::folder, "");
    co_await scene.value(actor, fields::folder);
    const Json place = co_await scene.value(actor, fields::transform);
    scene.plan(actor, fields::label, placement.label);
    scene.plan(actor, fields::folder, placement.folder);
    if (!holds("transform", place, placement.transform.json()))
        scene.plan(actor, placement.transform);
    QStringList missing;
    if (!placement.snapshot.is_null())
        missing = co_await planSnapshot(scene, actor, placement.snapshot);
    co_await properties.plan(actor, placement.edit);
    if (placement.restOn) {
        Shapes shapes(scene);
        const Box box = co_await shapes.boundsOf(actor);
        Transform rested = placement.transform;
        rested.location.z += *placement.restOn - box.min.z;
        if (!holds("transform", place, rested.json()))
            scene.plan(actor, rested);
    }
    co_return missing;
}

/// The values that `set` gave, as the actor holds them.
Task<Json> valuesSet(Scene& scene, Actor& actor, const Json& edit) {
    Json values = Json::object();
    for (const Json& item : listOf(member(edit, "set"))) {
        const auto property = co_await findProperty(scene, actor, textAt(item, "property"));
        if (property)
            values[property->field.name.toStdString()] = actor.cell(property->field.whole())->after(property->field);
    }
    co_return values;
}

/// Takes back an actor that has turned out to be a mistake, and leaves the job stopped.
Task<> withdraw(Job& job, const QString& path, ChangeEnded ended) {
    unreal::LevelEditor& editor = job.scene.editor;
    const Error mistake = editor.resume().value_or(Error());
    const bool removed = co_await editor.remove(path);
    if (removed) {
        ended.state = ChangeState::NotApplied;
        ended.note = QObject::tr("it was removed again");
        job.ledger.end(ended);
    }
    editor.halt(mistake);
}

Task<> finishNewActor(Job& job, PropertyEdits& properties, const Placement& placement, ChangeEnded ended) {
    Scene& scene = job.scene;
    Actor& actor = scene.actor(ended.path);
    QStringList lost = co_await planNewActor(job, properties, actor, placement);
    if (const auto& halt = scene.editor.halted(); halt && halt->fault == Fault::Failed && !ended.reverting) {
        co_await withdraw(job, actor.path, ended);
        co_return;
    }
    Writer writer(job, Writer::Recording::Nothing);
    const bool edited = actor.edited();
    const QStringList notTaken = co_await writer.write(actor);
    lost += notTaken;
    if (edited)
        actor.cells.clear();
    std::optional<QString> folder;
    if (!notTaken.contains("folder"))
        folder = placement.folder;
    ended.details = co_await takeSnapshot(scene, actor, folder);
    const Json values = co_await valuesSet(scene, actor, placement.edit);
    if (scene.failed())
        co_return;
    lost += unwritableDifferences(placement.snapshot, ended.details);
    lost.removeDuplicates();
    ended.state = ChangeState::Applied;
    ended.after = briefly(ended.details);
    ended.after.update(values);
    if (ended.reverting)
        ended.note = QObject::tr("Rebuilt: references to it, and properties that were not recorded, are gone.");
    if (!lost.isEmpty()) {
        ended.note = (ended.note + ' ' + QObject::tr("These did not take: %1.").arg(lost.join(", "))).trimmed();
        (ended.reverting ? job.findings.warnings : job.findings.skipped) +=
            QString("%1 is there, but these did not take: %2.").arg(placement.label, lost.join(", "));
    }
    job.ledger.end(ended);
}

} // namespace

QString sourceOfClass(const QString& classPath) {
    return classPath.startsWith("/Script/") ? classPath : unreal::packageOf(classPath);
}

Task<Json> namesakesOf(Scene& scene, const QString& label) {
    constexpr size_t mostRecorded = 200;
    const unreal::ActorFilter filter{.labelPart = label};
    const auto found = co_await scene.editor.find(filter);
    Json details = Json::object();
    if (!found || found->size() > mostRecorded)
        co_return details;
    details["namesakes"] = Json::array();
    for (const unreal::FoundActor& actor : *found)
        details["namesakes"].push_back(actor.path);
    co_return details;
}

Task<std::optional<QString>> findPlaced(Scene& scene, const ChangeBegun& begun, const ChangeList& changes) {
    const Json& namesakes = member(begun.details, "namesakes");
    if (!namesakes.is_array())
        co_return std::nullopt;
    QStringList known = textsOf(namesakes);
    for (const Change& other : changes.all()) {
        // A later deletion of an actor that nothing else explains was of this one, which may have been rebuilt since.
        const bool mayBeThisOne = other.kind == ChangeKind::Deleted && !begun.reverting &&
                                  other.number > begun.change && !known.contains(other.path);
        if (other.kind != ChangeKind::Modified && other.label == begun.label && other.number != begun.change &&
            !mayBeThisOne)
            known << other.path << other.pathNow();
    }
    const unreal::ActorFilter filter{.labelPart = begun.label};
    const Actors alike = co_await scene.find(filter);
    QStringList candidates;
    for (Actor* actor : alike) {
        if (known.contains(actor->path))
            continue;
        const bool present = co_await scene.identify(*actor);
        if (present && actor->label == begun.label &&
            (begun.className.isEmpty() || actor->className == begun.className))
            candidates += actor->path;
    }
    if (candidates.size() > 1 || scene.failed())
        co_return std::nullopt;
    co_return candidates.value(0);
}

Task<QString> place(Job& job, PropertyEdits& properties, const Placement& placement) {
    Scene& scene = job.scene;
    ChangeBegun begun{.change = placement.reverts,
                      .kind = ChangeKind::Added,
                      .label = placement.label,
                      .className = placement.className,
                      .wanted = briefly({{"transform", placement.transform.json()}, {"folder", placement.folder}}),
                      .reverting = placement.reverts != 0};
    begun.details = co_await namesakesOf(scene, placement.label);
    begun.details["index"] = placement.index;
    if (scene.failed())
        co_return QString();
    const auto finishing = job.finishing();
    ChangeEnded ended{.change = placement.reverts, .path = placement.madeAlready, .reverting = begun.reverting};
    if (ended.path.isEmpty()) {
        const auto number = job.ledger.begin(begun);
        if (!number) {
            scene.editor.halt(number.error());
            co_return QString();
        }
        ended.change = *number;
        const Json transform = placement.transform.json();
        ended.path = co_await scene.editor.spawn(placement.source, placement.label, transform, placement.parent);
    }
    const auto halt = scene.editor.halted();
    if (ended.path.isEmpty() && (!halt || halt->fault != Fault::Lost)) {
        ended.state = ChangeState::NotApplied;
        ended.note = halt ? QObject::tr("it was not sent") : shortened(scene.editor.refusal(), 200);
        job.ledger.end(ended);
    }
    if (ended.path.isEmpty())
        co_return QString();
    // The path is recorded at once, so that the actor can be found whatever happens next.
    job.ledger.end(ended);
    // A spawn names no level, so it lands in whichever is open.
    if (unreal::packageOf(ended.path) != job.ledger.place.level) {
        co_await job.confirmPlace();
        if (const auto& stop = scene.editor.halted(); stop && stop->fault == Fault::SessionGone) {
            co_await withdraw(job, ended.path, ended);
            co_return QString();
        }
    }
    scene.cache.classes.remove(ended.path);
    co_await finishNewActor(job, properties, placement, ended);
    co_return QString(ended.path);
}

Task<bool> removeActor(Job& job, Actor& actor, int reverts) {
    Scene& scene = job.scene;
    ChangeBegun begun{.change = reverts,
                      .kind = ChangeKind::Deleted,
                      .label = actor.label,
                      .path = actor.path,
                      .className = actor.className,
                      .reverting = reverts != 0};
    if (reverts == 0) {
        begun.details = co_await snapshotForDeletion(scene, actor);
        begun.before = briefly(begun.details);
    }
    if (job.cancelled())
        scene.editor.halt(Error{"the user cancelled the turn.", Fault::Cancelled});
    if (scene.failed())
        co_return false;
    const auto number = job.ledger.begin(begun);
    if (!number) {
        scene.editor.halt(number.error());
        co_return false;
    }
    const auto finishing = job.finishing();
    const int sentBefore = scene.editor.writesSent();
    const bool removed = co_await scene.editor.remove(actor.path);
    const bool sent = scene.editor.writesSent() > sentBefore;
    const QString said = sent ? shortened(scene.editor.refusal(), 200) : QObject::tr("it was not sent");
    const bool absent = co_await scene.isGone(actor);
    if (sent && scene.failed())
        co_return false;
    const bool gone = removed && absent;
    job.ledger.end({.change = *number,
                    .state = gone ? ChangeState::Applied : ChangeState::NotApplied,
                    .note = gone ? QString() : said,
                    .reverting = begun.reverting});
    if (gone) {
        scene.cache.labels.remove(actor.path);
        scene.cache.classes.remove(actor.path);
    }
    co_return gone;
}

} // namespace callsheet::level
