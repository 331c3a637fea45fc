#include "core/workspace/work/saves.h"

#include "core/base/text.h"
#include "core/changes/replay/choice.h"
#include "core/changes/save_state.h"
#include "core/conversation/turns.h"
#include "core/editing/editor_session.h"
#include "core/workspace/work/loss_search.h"

namespace callsheet {

struct Saves::Reading {
    EditorSite site;
    changes::SaveState state;
    /// Set only by `readAndRecord`.
    ChangeList changes;
};

namespace {

using changes::isUntitled;

QString untitledAdvice() {
    return QObject::tr("The level is untitled. Save it once in the editor, with File > Save Current Level As.");
}

/// A deleted actor is left out, since no call can name it.
QStringList actorsToSave(const Changes& changes, const QString& level) {
    std::map<QString, bool> present;
    for (const Change& change : changes) {
        if (!change.isActor() || change.path.isEmpty() || !change.unsavedPackages.contains(level))
            continue;
        const bool gone = change.kind == (change.isInEffect() ? ChangeKind::Deleted : ChangeKind::Added);
        bool& isThere = present.try_emplace(change.pathNow(), true).first->second;
        isThere = isThere && !gone;
    }
    QStringList actors;
    for (const auto& [path, isThere] : present)
        if (isThere)
            actors += path;
    return actors;
}

} // namespace

Task<Result<Saves::Reading>> Saves::readEditor(const Changes& changes, std::stop_token stop) {
    Reading reading;
    if (std::ranges::none_of(changes, &Change::unsaved))
        co_return reading;
    const auto noJournal = std::make_shared<MemoryJournal>(m_executors.clock);
    const Origin byHand{.byHand = true};
    const auto outside = co_await m_executors.editors.outsideJob(m_executors.editors.server(), noJournal, byHand, stop);
    level::LevelJob& job = outside->job;
    reading.site = job.recorder.site;
    reading.state = co_await changes::readSaveState(job.editor, changes, reading.site);
    if (const auto& halt = job.editor.link.halted())
        co_return fail(*halt);
    co_return reading;
}

Task<Result<Saves::Reading>> Saves::readAndRecord(std::stop_token stop) {
    const QStringList unsearched = co_await recordLosses(m_conversation, m_executors, m_searchedForLosses, stop);
    const std::pair before(m_conversation.id(), m_conversation.entries().size());
    ChangeList changes = m_conversation.changes();
    auto reading = co_await readEditor(changes.all(), stop);
    if (reading)
        reading->changes = std::move(changes);
    if (reading && reading->state.saved) {
        ChangesSaved saved = reading->state.saved.value_or(ChangesSaved());
        saved.packages.removeIf([&](const QString& package) { return unsearched.contains(package); });
        reading->state.saved = saved.packages.isEmpty() ? std::nullopt : std::optional(saved);
    }
    // A change that came meanwhile may not be saved.
    if (!reading || !reading->state.saved || before != std::pair(m_conversation.id(), m_conversation.entries().size()))
        co_return reading;
    // If it cannot be written, the next reading finds the same.
    if (const auto writer = m_conversation.write(); writer && writer->journal->entries().size() == before.second) {
        const Origin origin{.turn = nextTurn(writer->journal->entries()) - 1, .byHand = true};
        std::ignore = writer->journal->append(reading->state.saved.value_or(ChangesSaved()), origin);
    }
    co_return reading;
}

Task<ChangeList> Saves::read(std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    const auto reading = co_await readAndRecord(member.token());
    ChangeList changes = reading ? reading->changes : m_conversation.changes();
    if (const auto saved = reading ? reading->state.saved : std::nullopt)
        changes.add(std::make_shared<const Entry>(Entry{.body = *saved}));
    co_return changes;
}

void Saves::refresh() {
    if (!m_refreshing && m_executors.editors.editorIsFree())
        m_jobs.add(refreshNow(m_jobs.token()));
}

Task<> Saves::refreshNow(std::stop_token stop) {
    m_refreshing = true;
    co_await readAndRecord(stop);
    m_refreshing = false;
}

Task<Result<SavePlan>> Saves::plan(std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    const auto reading = co_await readAndRecord(member.token());
    if (!reading)
        co_return fail(reading.error());
    SavePlan plan{.packages = reading->state.unsaved};
    const bool untitled = plan.packages.removeIf(isUntitled) > 0;
    if (untitled && plan.packages.isEmpty())
        co_return fail(untitledAdvice());
    for (const Change& change : reading->changes.all())
        if (const QString reason = changes::reasonInOtherProject(change, reading->site);
            plan.packages.isEmpty() && change.unsaved() && !reason.isEmpty())
            co_return fail(reason);
    if (plan.packages.isEmpty())
        co_return plan;

    // Saving everything would open the untitled level's dialog.
    plan.withActors = !reading->state.withActors.isEmpty() && !isUntitled(reading->site.level);
    editing::EditorSession& session = m_executors.editors;
    if (plan.withActors && !session.editor(session.server(), stop)->assets.savesActorsSingly())
        plan.warning =
            QObject::tr("This level keeps its actors in files of their own, so everything must be saved. That "
                        "also saves your own unsaved changes, in this level and in any other asset.");
    else
        plan.warning = QObject::tr("This also saves your own unsaved changes in what is listed here.");
    if (untitled)
        plan.warning += ' ' + untitledAdvice();
    co_return plan;
}

Task<Result<>> Saves::save(SavePlan confirmed, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    const WorkQueue::Ticket ticket = co_await m_executors.queue.admit(member.token());
    const auto now = co_await plan(member.token());
    if (!now || now->packages.isEmpty())
        co_return now.map([](const SavePlan& /*empty*/) {});
    const auto wasListed = [&](const QString& package) { return confirmed.packages.contains(package); };
    if ((now->withActors && !confirmed.withActors) || !std::ranges::all_of(now->packages, wasListed))
        co_return fail(
            QObject::tr("There is more to save than you were asked about, so nothing was saved. Ask again."));
    const auto writer = m_conversation.write();
    if (!writer)
        co_return fail(writer.error());

    Journal& journal = *writer->journal;
    QStringList actors;
    if (now->withActors)
        for (const QString& package : now->packages)
            actors += actorsToSave(journal.changes().all(), package);
    editing::EditorSession& session = m_executors.editors;
    QString problem;
    const auto calls =
        session.editor(session.server(), stop)->assets.savingCalls(now->packages, now->withActors, actors);
    for (const CallRequest& call : calls) {
        const auto result =
            co_await m_executors.callWithConsent(m_conversation, journal, call.name, call.arguments, member.token());
        if (!result)
            co_return fail(result.error());
        if (result->finished.outcome == Outcome::Unknown || member.token().stop_requested())
            co_return fail(QString::fromUtf8(result->finished.text));
        if (result->finished.outcome != Outcome::Succeeded)
            problem = shortened(result->finished.text, 300);
    }
    const auto after = co_await readAndRecord(member.token());
    if (!after || after->state.unsaved.isEmpty())
        co_return after.map([](const Reading& /*all saved*/) {});
    co_return fail(QObject::tr("Not saved, or not wholly: %1. Use File > Save All in the editor. %2")
                       .arg(namesOfPackages(after->state.unsaved), problem)
                       .trimmed());
}

} // namespace callsheet
