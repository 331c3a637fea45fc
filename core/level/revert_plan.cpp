#include "core/level/revert_plan.h"

#include "core/conversation/change_words.h"
#include "core/level/snapshot.h"
#include "core/level/spawning.h"
#include "core/level/values.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::level {
namespace {

using Action = RevertStep::Action;

/// Whether an attempt to revert it may have done something, without getting to its end.
bool revertWasCutOff(const Change& change) {
    const auto& ended = change.revertEnded;
    return change.revertBegun && (!ended || ended->state == ChangeState::Unknown || ended->partly);
}

QString absent() {
    return QObject::tr("it is not there, and may only be unloaded");
}

} // namespace

RevertPlanner::RevertPlanner(Scene& scene, const ChangeList& changes, ChangePlace now, const Changes& chosen)
    : m_scene(scene), m_changes(changes), m_now(std::move(now)) {
    for (const Change& change : changes.all())
        if (change.rebuilt())
            m_rebuilt.emplace(change.path, std::pair(change.number, change.pathNow()));
    for (const Change& change : changes.all())
        if (change.field == "label" && change.begun->object.isEmpty())
            m_labels[pathNow(change)] << textOf(change.before) << textOf(change.after);
    std::set<int> numbers;
    for (const Change& change : chosen)
        numbers.insert(change.number);
    for (const Change& change : changes.all())
        if (change.kind == ChangeKind::Modified && change.state == ChangeState::Applied &&
            !numbers.contains(change.number) && !identical(change.before, change.after))
            m_staying.emplace(pathNow(change), change.number);
}

QString RevertPlanner::pathNow(const Change& change) const {
    QString path = change.path;
    for (int after = change.number;;) {
        const auto [first, end] = m_rebuilt.equal_range(path);
        const auto next = std::find_if(first, end, [&](const auto& rebuilt) { return rebuilt.second.first > after; });
        if (next == end)
            return path;
        std::tie(after, path) = next->second;
    }
}

Task<QString> RevertPlanner::mismatch(const Change& change, const QString& path) {
    Actor& actor = m_scene.actor(path);
    if (!Change::isInLevel(path)) {
        actor.label = change.label;
        actor.className = change.className;
        std::optional<bool> exists = true;
        if (!path.startsWith("/Script/"))
            exists = co_await m_scene.editor.assetExists(unreal::packageOf(path));
        co_return exists == true ? QString() : QObject::tr("it no longer exists");
    }
    // The cache's class may be that of an earlier actor at this path.
    if (actor.cell(fields::label) == nullptr)
        actor.className.clear();
    const bool present = co_await m_scene.identify(actor);
    if (!present)
        co_return absent();
    if (!change.className.isEmpty() && actor.className != change.className)
        co_return QObject::tr("a %1 has its place now").arg(shortClassName(actor.className));
    if (actor.label != change.label && !m_labels.value(path).contains(actor.label))
        co_return QObject::tr("it is labelled %1 now, and may be another actor").arg(actor.label);
    co_return QString();
}

/// A write of a mesh that was cut off has cleared the materials, and not put them back.
Task<> RevertPlanner::keepMaterials(const Change& change, Actor& actor, const QString& object) {
    Json materials;
    if (revertWasCutOff(change))
        materials = member(change.revertBegun->details, "materials");
    if (materials.is_null() && change.wasNeverReadBack())
        materials = member(change.begun->details, "materials");
    if (materials.is_null())
        co_return;
    const Field field{"overrideMaterials", object};
    const Cell* cell = co_await m_scene.cell(actor, field);
    if (cell != nullptr && cell->edits.empty() && liesBetween(field.name, cell->planned, materials, materials))
        m_scene.plan(actor, field, materials);
}

int RevertPlanner::turnThatOverwrote(const Change& change) const {
    const auto fieldOf = [](const Change& one) {
        return Field{one.field, one.begun->object.isEmpty() ? QString() : '.' + one.begun->object.mid(one.path.size())};
    };
    const Field own = fieldOf(change);
    const auto [first, end] = m_staying.equal_range(pathNow(change));
    for (const auto& [path, number] : std::ranges::subrange(first, end)) {
        const Change& later = *m_changes.find(number);
        const Field other = fieldOf(later);
        if (number > change.number && (other == own || other.whole() == own || other == own.whole()))
            return later.turn;
    }
    return 0;
}

Task<> RevertPlanner::planValue(RevertStep& step) {
    const Change& change = step.change;
    step.reason = co_await mismatch(change, step.path);
    if (const int turn = turnThatOverwrote(change); turn != 0)
        step.reason = QObject::tr("Callsheet changed it again in turn %1, which must be reverted first").arg(turn);
    else if (change.field.compare("sampleData", Qt::CaseInsensitive) == 0 && change.before.size() < change.after.size())
        step.reason = QObject::tr("removing a blend space's samples crashes the editor");
    if (!step.reason.isEmpty())
        co_return;
    Actor& actor = m_scene.actor(step.path);
    const QString& object = change.begun->object;
    const Field field{change.field, object.isEmpty() ? object : step.path + object.mid(change.path.size()),
                      textAt(change.begun->details, "parameter")};
    const Cell* cell = co_await m_scene.cell(actor, field);
    if (cell == nullptr) {
        step.reason = QObject::tr("its %1 cannot be read").arg(change.field);
        co_return;
    }
    const Json now = cell->after(field);
    const bool unknown = change.wasNeverReadBack();
    const bool asLeft = holds(field.name, now, change.after) && (!now.is_string() || unknown || now == change.after);
    const bool cutOff = unknown || revertWasCutOff(change);
    if (identical(now, change.before) || (!asLeft && holds(field.name, now, change.before))) {
        step.action = unknown && !change.revertBegun ? Action::NeverHappened : Action::BackAlready;
        // It was kept in place while its parent moved, and must be kept there while that moves back.
        if (field.whole() == fields::transform && identical(change.before, change.after))
            m_scene.plan(actor, field, now);
    } else if (asLeft || (cutOff && liesBetween(field.name, now, change.before, change.after))) {
        step.action = Action::Write;
        m_scene.plan(actor, field, change.before, change.number);
    } else {
        step.reason =
            QObject::tr("its %1 has been changed since, to %2").arg(change.field, wordValue(change.field, now).text);
        co_return;
    }
    co_await keepMaterials(change, actor, field.object);
}

Task<> RevertPlanner::planRemoval(RevertStep& step) {
    const Change& change = step.change;
    if (step.path.isEmpty()) {
        const auto found = co_await findPlaced(m_scene, *change.begun, m_changes);
        if (!found) {
            step.reason = QObject::tr("whether it was placed cannot be told");
            co_return;
        }
        step.path = *found;
        if (found->isEmpty()) {
            step.action = Action::NeverHappened;
            co_return;
        }
    }
    step.reason = co_await mismatch(change, step.path);
    if (step.reason == absent() && revertWasCutOff(change))
        step.action = Action::BackAlready;
    if (!step.reason.isEmpty())
        co_return;
    Actor& actor = m_scene.actor(step.path);
    // Of an addition that was cut off, only the place is known.
    const bool whole = change.ended && change.ended->details.contains("transform");
    Json snapshot = whole ? change.ended->details : Json::object();
    if (const Json& location = member(change.begun->wanted, "location"); !whole && location.is_object())
        snapshot["transform"]["location"] = {{"x", member(location, "x")}, {"y", member(location, "y")}};
    const QString changed = co_await changedSince(m_scene, actor, snapshot);
    QStringList attached = co_await m_scene.attachedTo(actor);
    attached.removeIf([this](const QString& path) { return m_toRemove.contains(path); });
    if (!changed.isEmpty())
        step.reason = QObject::tr("its %1 has been changed since").arg(changed);
    else if (!attached.isEmpty())
        step.reason = QObject::tr("other actors have been attached to it");
    if (!step.reason.isEmpty())
        co_return;
    step.action = Action::Remove;
    m_toRemove.insert(step.path);
}

Task<> RevertPlanner::planRebuilding(RevertStep& step) {
    const Change& change = step.change;
    const QString original = std::exchange(step.path, QString());
    if (revertWasCutOff(change)) {
        std::optional<QString> made = change.revertEnded ? change.revertEnded->path : QString();
        if (made->isEmpty())
            made = co_await findPlaced(m_scene, *change.revertBegun, m_changes);
        if (!made) {
            step.reason = QObject::tr("whether it has been rebuilt already cannot be told");
            co_return;
        }
        if (!made->isEmpty()) {
            const QString other = co_await mismatch(change, *made);
            step.path = other.isEmpty() ? *made : QString();
        }
    }
    const bool gone = co_await m_scene.isGone(m_scene.actor(change.path));
    QString other = absent();
    if (!gone)
        other = co_await mismatch(change, change.path);
    // The user may have undone the deletion, and renamed the actor.
    if (!gone && !other.isEmpty() && step.path.isEmpty() && m_scene.actor(change.path).className == change.className) {
        step.reason = other;
        co_return;
    }
    if (other.isEmpty() && step.path.isEmpty()) {
        step.action = change.wasNeverReadBack() ? Action::NeverHappened : Action::BackAlready;
        co_return;
    }
    if (change.className.isEmpty() || !change.begun->details.contains("transform")) {
        step.reason = QObject::tr("too little was recorded to rebuild it");
        co_return;
    }
    step.action = Action::Rebuild;
    m_toRebuild.insert(original);
}

Task<RevertStep> RevertPlanner::plan(const Change& change) {
    RevertStep step{.change = change, .path = pathNow(change)};
    if (change.kind == ChangeKind::Other) {
        step.action = change.isPassedOver() ? Action::Leave : Action::Skip;
        step.reason = QObject::tr("it cannot be reverted from here");
    } else if (!change.canRevert()) {
        step.action = Action::Leave;
        step.reason = QObject::tr("new assets are not deleted");
    } else if (QString elsewhere = reasonElsewhere(change, m_now); !elsewhere.isEmpty()) {
        step.reason = std::move(elsewhere);
    } else if (m_toRebuild.contains(step.path)) {
        // It can be compared only once its actor is back.
        step.action = change.kind == ChangeKind::Added ? Action::Remove : Action::Write;
    } else if (change.kind == ChangeKind::Modified) {
        co_await planValue(step);
    } else if (change.kind == ChangeKind::Added) {
        co_await planRemoval(step);
    } else {
        co_await planRebuilding(step);
    }
    co_return step;
}

Task<Plan> RevertPlanner::preview(const Changes& changes) {
    Plan shown{.reason = QObject::tr("A revert overwrites values, and removes the actors that were added.")};
    int count = 0;
    for (const Change& change : changes) {
        const RevertStep step = co_await plan(change);
        PlanRow row{.kind = change.kind,
                    .label = change.label,
                    .path = step.path,
                    .className = change.className,
                    .field = change.field,
                    .before = change.after,
                    .after = change.before,
                    .change = change.number};
        if (change.canRevert() && change.kind != ChangeKind::Modified)
            row.kind = change.kind == ChangeKind::Added ? ChangeKind::Deleted : ChangeKind::Added;
        if (step.action == Action::Skip || step.action == Action::Leave)
            row.skipped = step.reason;
        count += row.skipped.isEmpty() ? 1 : 0;
        shown.rows.push_back(std::move(row));
    }
    shown.title = count == 1 ? QObject::tr("Revert 1 change") : QObject::tr("Revert %1 changes").arg(count);
    co_return shown;
}

} // namespace callsheet::level
