#include "core/assets/move_slot.h"

#include "core/assets/asset_users.h"
#include "core/tools/irreversible.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::assets {

using unreal::Occupant;

QString MoveAftermath::words() const {
    if (redirectors.isEmpty() && usersToSave.isEmpty() && withUnreadUsers.isEmpty())
        return {};
    QStringList sentences(redirectors.isEmpty()
                              ? QObject::tr("No redirector stayed.")
                              : QObject::tr("A redirector stayed for %1.").arg(namesOfPackages(redirectors)));
    if (!usersToSave.isEmpty())
        sentences += QObject::tr("These users must be saved: %1.").arg(namesOfPackages(usersToSave));
    if (!withUnreadUsers.isEmpty())
        sentences += QObject::tr("The editor did not tell what uses %1.").arg(namesOfPackages(withUnreadUsers)) + ' ' +
                     QObject::tr("Any such user may need saving.");
    if (!redirectors.isEmpty())
        sentences += QObject::tr("Fix Up Redirectors in the Content Browser saves the users and clears the old path. "
                                 "Until then the move cannot be taken back.");
    return sentences.join(' ');
}

changes::Edit MoveSlot::editFor(level::LevelJob& job, const QString& className, const QString& from,
                                const QString& to) {
    const changes::Target asset{unreal::objectPathOf(from), from.section('/', -1), className};
    return {.slot = std::make_shared<MoveSlot>(job, asset, to),
            .seen = from,
            .wanted = to,
            .parts = {{.field = "path"}},
            .details = {{"source", "asset"}, {"part", "path"}}};
}

MoveSlot::MoveSlot(level::LevelJob& job, changes::Target asset, QString to)
    : Slot(std::move(asset)), m_job(job), m_registry(job.editor.link), m_from(unreal::packageOf(m_target.path)),
      m_to(std::move(to)), m_madeAssets(job.context().journal) {}

bool MoveSlot::holdsTheAsset(const Occupant& occupant, const QString& package) const {
    // A Blueprint's class is named after the Blueprint, and so changes with it.
    const auto kindOf = [](const QString& name) { return name.endsWith("_C") ? QString("Blueprint") : name; };
    return occupant.kind == Occupant::Kind::Asset &&
           kindOf(unreal::classOfAsset(package, occupant.className)) == kindOf(m_target.className);
}

Task<changes::Reading> MoveSlot::read() {
    const auto atFrom = co_await m_registry.occupantOf(m_from);
    const auto atTo = co_await m_registry.occupantOf(m_to);
    if (!atFrom || !atTo)
        co_return changes::Reading::of<Json>(fail(atFrom ? atTo.error() : atFrom.error()));
    m_atFrom = *atFrom;
    m_atTo = *atTo;
    if (m_atFrom.kind == Occupant::Kind::Asset && m_atTo.kind == Occupant::Kind::Asset) {
        // An editor may answer for a redirector with its target's class.
        const auto first = co_await m_registry.load(m_from);
        const auto second = co_await m_registry.load(m_to);
        if (first && second && *first == *second)
            (unreal::packageOf(*first) == m_to ? m_atFrom : m_atTo).kind = Occupant::Kind::Redirector;
    }
    if (holdsTheAsset(m_atFrom, m_from))
        co_return changes::Reading{.value = m_from};
    co_return holdsTheAsset(m_atTo, m_to) ? changes::Reading{.value = m_to}
                                          : changes::Reading{.gap = changes::Reading::Gap::Gone};
}

Task<QString> MoveSlot::objection(const changes::Part& /*part*/, const Json& fresh, const Json& /*seen*/,
                                  const Json& /*wanted*/) {
    if (textOf(fresh) != m_from)
        co_return QObject::tr("%1 has been moved meanwhile").arg(m_target.label);
    if (m_atTo.kind == Occupant::Kind::Redirector)
        co_return QObject::tr("a redirector is at %1. In the Content Browser, choose Fix Up Redirectors on its folder, "
                              "and then try again")
            .arg(m_to);
    if (m_atTo.kind != Occupant::Kind::Nothing)
        co_return QObject::tr("something else is at %1 now").arg(m_to);
    const auto namesake = co_await m_registry.hasNamesakeFolder(m_from);
    co_return namesake == false
        ? QString()
        : QObject::tr("a folder may have the path %1 too, and would be moved instead").arg(m_from);
}

Task<> MoveSlot::noteOwnAssets() {
    const Changes& changes = m_job.recorder.all().all();
    for (const Change& change : changes)
        if (change.isNewAsset() && change.isInEffect())
            m_ownAssets += unreal::packageOf(change.path);
    if (m_ownAssets.isEmpty())
        co_return;
    const QStringList users = usersOnRecord(m_job.recorder.all()).value(m_from);
    m_ownAssets.removeIf([&](const QString& package) { return package != m_from && !users.contains(package); });
    const unreal::EditorReader reader = m_job.reader();
    for (const QString& package : std::as_const(m_ownAssets))
        co_await m_madeAssets.isUntouched(reader, m_job.recorder.site.project, package);
}

Task<> MoveSlot::recordOwnAssets() {
    // An asset that has been saved under any name is no longer for a revert to delete.
    if (m_ownAssets.contains(m_from) && m_madeAssets.wasSeenSaved(m_from))
        m_job.recorder.note(AssetRead{m_to, false, QString()});
    m_madeAssets.noteMoved(m_from, m_to);
    std::ranges::replace(m_ownAssets, m_from, m_to);
    const unreal::EditorReader reader = m_job.reader();
    for (const QString& package : std::as_const(m_ownAssets))
        co_await m_madeAssets.record(reader, m_job.recorder.site.project, package, m_job.context().origin);
}

Task<changes::Written> MoveSlot::write(const Json& /*current*/, const Json& /*wanted*/) {
    co_await noteOwnAssets();
    changes::Written written = co_await m_registry.move(m_from, m_to);
    co_return written;
}

ChangeEnded MoveSlot::judge(const changes::Part& part, const ChangeBegun& begun, const changes::Written& written,
                            const changes::Reading& reading) const {
    ChangeEnded ended = Slot::judge(part, begun, written, reading);
    if (ended.state == ChangeState::NotApplied && written.message.isEmpty())
        ended.note = QObject::tr("the editor would not move it, as when a project setting names the asset");
    if (ended.state == ChangeState::Applied && leftRedirector())
        ended.note = QObject::tr("a redirector stayed");
    return ended;
}

Task<> MoveSlot::afterChange(const Json& /*value*/, bool /*markedUnsaved*/) {
    level::Cache& cache = m_job.scene.cache;
    cache.foundAssets.removeAll(m_from);
    cache.madeAssets.removeAll(m_from);
    // 5.9 does not find a moved asset until it is saved.
    cache.madeAssets += m_to;
    // The placed copies of a Blueprint have its new class.
    cache.classes.clear();
    cache.forgetClasses();
    m_job.scene.clear();
    m_job.references.clear();
    co_await recordOwnAssets();
    const QString& named = leftRedirector() ? m_from : m_to;
    const auto users = co_await m_job.editor.assets.users(named);
    if (leftRedirector())
        m_aftermath.redirectors += m_from;
    if (!users)
        m_aftermath.withUnreadUsers += m_to;
    const QStringList packages = users.value_or(QStringList());
    for (const QString& user : packages) {
        Result<bool> isStale = true;
        if (!leftRedirector())
            isStale = co_await m_job.editor.assets.isDirty(user);
        if (isStale != false)
            m_aftermath.usersToSave += unreal::levelOrPackage(user);
    }
    m_aftermath.usersToSave.removeDuplicates();
    if (const QString words = m_aftermath.words(); m_warns && !words.isEmpty())
        m_job.findings.warnings += words;
}

QString wordsAfterMoves(const changes::Edits& moves) {
    MoveAftermath all;
    for (const changes::Edit& move : moves)
        if (const auto slot = std::dynamic_pointer_cast<MoveSlot>(move.slot)) {
            all.redirectors += slot->aftermath().redirectors;
            all.usersToSave += slot->aftermath().usersToSave;
            all.withUnreadUsers += slot->aftermath().withUnreadUsers;
        }
    all.usersToSave.removeDuplicates();
    return all.words();
}

Task<> MoveSource::plan(changes::ReplayStep& step) {
    using Action = changes::ReplayStep::Action;
    const Change& change = step.change;
    const bool redoing = step.purpose == changes::Purpose::Redo;
    const QString from = textOf(redoing ? change.before : change.begun->wanted);
    const QString to = textOf(redoing ? change.begun->wanted : change.before);
    changes::Edit edit = MoveSlot::editFor(m_job, change.className, from, to);
    edit.parts[0].change = change.number;
    const changes::Reading reading = co_await edit.slot->read();
    if (step.isPreview && (m_filled.contains(from) || m_vacated.contains(to))) {
        step.action = Action::Write;
    } else if (!reading.hasValue()) {
        step.reason = reading.gap == changes::Reading::Gap::Gone
                          ? QObject::tr("it is no longer at %1").arg(from)
                          : QObject::tr("its %1 cannot be read").arg(change.field);
    } else if (reading.value == edit.wanted) {
        step.action = Action::NothingToWrite;
    } else {
        step.reason = co_await edit.slot->objection(edit.parts[0], reading.value, edit.seen, edit.wanted);
        step.action = step.reason.isEmpty() ? Action::Write : Action::Skip;
    }
    if (step.action != Action::Write)
        co_return;
    m_vacated += from;
    m_filled += to;
    m_planned.push_back(std::move(edit));
}

Task<changes::Edits> MoveSource::takeEdits() {
    m_vacated.clear();
    m_filled.clear();
    m_taken = std::exchange(m_planned, changes::Edits());
    co_return changes::Edits(m_taken);
}

Task<> MoveSource::afterWrites() {
    if (const QString words = wordsAfterMoves(m_taken); !words.isEmpty())
        m_job.findings.warnings += words;
    co_return;
}

} // namespace callsheet::assets
