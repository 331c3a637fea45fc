#include "core/level/slots/actor_slot.h"

#include "core/base/text.h"
#include "core/changes/apply.h"
#include "core/conversation/words/change_words.h"
#include "core/conversation/words/value_words.h"
#include "core/level/scene/snapshot.h"
#include "core/level/slots/lost_children.h"
#include "core/level/slots/lost_spawns.h"
#include "core/level/slots/scene_edits.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::level {

using changes::Reading;
using changes::Written;

changes::Edit ActorSlot::editFor(LevelJob& job, Placing placing) {
    const Placement& placement = placing.placement;
    changes::Edit edit{.wanted = briefly({{"transform", placement.transform.json()}, {"folder", placement.folder}}),
                       .parts = {{.change = placing.change}},
                       .details = {{"index", placement.index}}};
    if (placement.model != 0)
        edit.details["model"] = placement.model;
    changes::Target target{placing.madeAlready, placement.label, placement.className};
    edit.slot = std::make_shared<ActorSlot>(job, std::move(target), std::move(placing), Removing());
    return edit;
}

changes::Edit ActorSlot::editFor(LevelJob& job, Removing removing) {
    changes::Edit edit{.parts = {{.change = removing.change}}};
    const changes::Target target = removing.actor;
    edit.slot = std::make_shared<ActorSlot>(job, target, std::nullopt, std::move(removing));
    return edit;
}

ActorSlot::ActorSlot(LevelJob& job, changes::Target target, std::optional<Placing> placing, Removing removing)
    : Slot(std::move(target)), m_job(job), m_isPlacing(placing.has_value()),
      m_placing(std::move(placing).value_or(Placing())), m_removing(std::move(removing)) {}

QStringList ActorSlot::tools() const {
    if (!m_isPlacing)
        return {"SceneTools.remove_from_scene"};
    const Placement& placement = m_placing.placement;
    QStringList needed{unreal::LevelCalls::spawnTool(placement.source), "ActorTools.get_actor_transform"};
    if (!placement.folder.isEmpty())
        needed += slotOf(m_job, {}, fields::folder)->tools();
    if (!placement.tags.isEmpty() || !member(placement.snapshot, "tags").empty())
        needed += slotOf(m_job, {}, fields::tags)->tools();
    if (!placement.set.empty() || !placement.material.isEmpty() || !placement.snapshot.is_null())
        needed += "ObjectTools.set_properties";
    return needed;
}

Task<Reading> ActorSlot::read() {
    Scene& scene = m_job.scene;
    Reading reading;
    if (m_isPlacing) {
        m_namesakes = co_await namesakesOf(scene, m_target.label);
        if (!m_placing.placement.parent.isEmpty()) {
            // The editor may take the transform as relative to the parent, until that is put right.
            const QString parent = m_job.recorder.all().pathNow(m_placing.placement.parent);
            const auto origin = co_await m_job.editor.actors.transform(parent);
            if (origin)
                m_namesakes["or_at"] = Transform::from(*origin).toWorld(m_placing.placement.transform.location).json();
        }
        co_return reading;
    }
    Actor& actor = scene.actor(m_target.path);
    Scene::forget(actor);
    const bool present = co_await scene.identify(actor);
    if (present && m_removing.change == 0) {
        m_attached = co_await snapshotsOfAttached(scene, actor);
        reading.value = co_await snapshotForDeletion(scene, actor);
    } else if (present) {
        reading.value = co_await takeSnapshot(scene, actor, std::nullopt);
    }
    co_return reading;
}

Task<QString> reasonToKeep(Scene& scene, Actor& actor, const Json& expected, const QStringList& mayBeAttached) {
    const QString changed = co_await changedSince(scene, actor, expected);
    if (!changed.isEmpty())
        co_return QObject::tr("its %1 has been changed since").arg(fieldInSentence(changed));
    if (expected.contains("parent")) {
        const Cell* cell = co_await scene.cell(actor, fields::parent);
        const QString parent = cell != nullptr ? textAt(cell->planned, "refPath") : QString();
        if (!parent.isEmpty() && parent != textAt(expected, "parent"))
            co_return QObject::tr("it has been attached to another actor");
    }
    QStringList attached = co_await scene.attachedTo(actor);
    attached.removeIf(
        [&](const QString& path) { return mayBeAttached.contains(path) || scene.actor(path).edited(fields::parent); });
    co_return attached.isEmpty() ? QString() : QObject::tr("other actors have been attached to it");
}

Task<QString> ActorSlot::objection(const changes::Part& /*part*/, const Json& fresh, const Json& /*seen*/,
                                   const Json& /*wanted*/) {
    if (m_isPlacing)
        co_return QString();
    if (fresh.is_null() || (m_removing.change == 0 && textAt(fresh, "label") != m_target.label))
        co_return m_target.label + " was renamed or removed meanwhile.";
    QString reason;
    if (m_removing.change != 0 || !m_removing.expected.is_null())
        reason = co_await reasonToKeep(m_job.scene, m_job.scene.actor(m_target.path), m_removing.expected,
                                       m_removing.mayBeAttached);
    co_return reason.isEmpty() || m_removing.change != 0 ? reason
                                                         : m_target.label + " was kept, because " + reason + '.';
}

ChangeBegun ActorSlot::describe(const changes::Part& /*part*/, const Json& before, const Json& wanted) const {
    ChangeBegun begun{.kind = m_isPlacing ? ChangeKind::Added : ChangeKind::Deleted,
                      .label = m_target.label,
                      .path = m_target.path,
                      .className = m_target.className};
    if (m_isPlacing) {
        begun.wanted = wanted;
        begun.details = m_namesakes;
    } else if (m_removing.change == 0) {
        begun.before = briefly(before);
        begun.details = before;
        if (!m_attached.is_null())
            begun.details["attached"] = m_attached;
    }
    return begun;
}

Task<Written> ActorSlot::write(const Json& /*current*/, const Json& /*wanted*/) {
    Written written{.delivery = Written::Delivery::Accepted, .path = m_placing.madeAlready};
    const Placement& placement = m_placing.placement;
    if (!m_isPlacing) {
        written = co_await m_job.editor.level.remove(m_target.path);
    } else if (written.path.isEmpty()) {
        QString parent = m_job.recorder.all().pathNow(placement.parent);
        if (!parent.isEmpty()) {
            const auto label = co_await m_job.editor.actors.label(parent);
            m_lacksParent = !label;
            parent = label ? parent : QString();
        }
        const Json transform = placement.transform.json();
        written = co_await m_job.editor.level.spawn(placement.source, placement.label, transform, parent);
    }
    co_return written;
}

Task<> ActorSlot::withdraw(Written& written) {
    const Error mistake = m_job.editor.link.resume().value_or(Error());
    const Written removed = co_await m_job.editor.level.remove(written.path);
    if (removed.accepted()) {
        written = {.message = QObject::tr("it was removed again")};
        m_target.path.clear();
    }
    m_job.editor.link.halt(mistake);
}

Task<> ActorSlot::complete(Written& written) {
    Scene& scene = m_job.scene;
    const Placement& placement = m_placing.placement;
    const bool isOwnNewActor = !placement.source.isEmpty() && m_placing.change == 0;
    if (!written.path.startsWith('/')) {
        written = {.message =
                       written.message.isEmpty() ? "The editor made no actor of it." : shortened(written.message, 200)};
        if (isOwnNewActor)
            m_job.fail("The editor did not place " + placement.label + '.');
        co_return;
    }
    m_target.path = written.path;
    scene.clear();
    scene.cache.classes.remove(written.path);
    if (placement.source.isEmpty())
        co_return;
    const auto haltedBy = [this](Fault fault) { return m_job.failed() && m_job.editor.link.halted()->fault == fault; };
    // A spawn names no level, so it lands in whichever is open.
    if (unreal::packageOf(written.path) != m_job.recorder.site.level) {
        co_await m_job.confirmLevel();
        if (haltedBy(Fault::SessionGone)) {
            co_await withdraw(written);
            co_return;
        }
    }

    Actor& actor = scene.actor(written.path);
    m_lost = co_await planNewActor(m_job, actor, placement, m_placing.madeAlready.isEmpty());
    if (isOwnNewActor && haltedBy(Fault::Failed)) {
        co_await withdraw(written);
        co_return;
    }
    if (actor.edited()) {
        const Actors alone(1, &actor);
        changes::Edits edits = co_await editsOf(m_job, alone);
        const auto records = co_await changes::apply(m_job, std::move(edits), changes::Purpose::Unrecorded);
        for (const changes::Attempt::Record& record : records)
            if (record.ended.state != ChangeState::Applied)
                m_lost += record.part.field;
        scene.clear();
    }
    co_await attachChildren(m_job, placement.snapshot, written.path);
}

Task<Reading> ActorSlot::readPlacedBack() {
    Scene& scene = m_job.scene;
    const Placement& placement = m_placing.placement;
    Actor& actor = scene.actor(m_target.path);
    if (actor.className.isEmpty())
        co_await scene.identify(actor);
    std::optional<QString> folder;
    if (!m_lost.contains("folder"))
        folder = placement.folder;
    Reading reading;
    reading.value = co_await takeSnapshot(scene, actor, folder);
    m_valuesSet = co_await valuesSet(scene, actor, placement, reading.value);
    if (scene.failed() || !reading.value.contains("label"))
        co_return Reading{.gap = Reading::Gap::Unanswered};
    if (!placement.parent.isEmpty()) {
        reading.value["parent"] = placement.parent;
        const auto parent = co_await m_job.editor.actors.parent(m_target.path);
        if (!m_lacksParent && parent != m_job.recorder.all().pathNow(placement.parent))
            m_lost += QObject::tr("its attachment");
    }

    m_lost += unwritableDifferences(placement.snapshot, reading.value);
    if (!placement.source.isEmpty() && !placement.className.isEmpty() && actor.className != placement.className)
        m_lost += QObject::tr("its class, which is %1").arg(shortClassName(actor.className));
    if (m_lacksParent)
        m_lost += QObject::tr("its attachment, since its parent is not there");
    m_lost.removeDuplicates();
    if (!m_lost.isEmpty())
        (m_placing.change != 0 ? m_job.findings.warnings : m_job.findings.skipped) +=
            QString("%1 is there, but these did not take: %2.").arg(placement.label, m_lost.join(", "));
    co_return reading;
}

Task<Reading> ActorSlot::readBack() {
    if (m_isPlacing) {
        Reading reading = co_await readPlacedBack();
        co_return reading;
    }
    Scene& scene = m_job.scene;
    const bool gone = co_await scene.isGone(scene.actor(m_target.path));
    if (gone) {
        scene.cache.labels.remove(m_target.path);
        scene.cache.classes.remove(m_target.path);
    }
    if (gone && !m_attached.is_null())
        co_await recordLostChildren(m_job, m_job.recorder, m_attached, m_job.recorder.all().all().back().number);
    co_return Reading{.value = gone ? Json() : Json::object(),
                      .gap = scene.failed() ? Reading::Gap::Unanswered : Reading::Gap::None};
}

ChangeEnded ActorSlot::judge(const changes::Part& /*part*/, const ChangeBegun& begun, const Written& written,
                             const Reading& reading) const {
    if (!reading.hasValue())
        return {};
    if (!m_isPlacing && written.accepted() && reading.value.is_null())
        return {.state = ChangeState::Applied};
    if (!m_isPlacing)
        return {.state = ChangeState::NotApplied, .note = shortened(written.message, 200)};

    ChangeEnded ended{.state = ChangeState::Applied,
                      .after = briefly(reading.value),
                      .path = m_target.path,
                      .details = reading.value};
    ended.after.update(m_valuesSet);
    if (begun.reverting)
        ended.note = QObject::tr("Rebuilt: references to it, and properties that were not recorded, are gone.");
    if (!m_lost.isEmpty()) {
        ended.note = (ended.note + ' ' + QObject::tr("These did not take: %1.").arg(m_lost.join(", "))).trimmed();
        ended.details["lacks"] = m_lost;
    }
    return ended;
}

QString riskOfDeleting() {
    return QObject::tr("Deleting is risky: a revert can rebuild an actor, but not what referred to it, "
                       "its own collision, or components that were added to it alone.");
}

} // namespace callsheet::level
