#include "core/workspace/work/saves.h"

#include "core/base/text.h"
#include "core/conversation/turns.h"
#include "core/level/revert_plan.h"
#include "core/level/session.h"
#include "core/level/unsaved.h"

namespace callsheet {

struct Saves::Reading {
    ChangePlace place;
    level::SaveState state;
    /// Set only by `readAndRecord`.
    ChangeList changes;
};

namespace {

bool isUntitled(const QString& package) {
    return package.startsWith("/Temp/");
}

QString untitledAdvice() {
    return QObject::tr("The level is untitled. Save it once in the editor, with File > Save Current Level As.");
}

/// A deleted actor is left out, since no call can name it.
QStringList actorsToSave(const Changes& changes, const QString& level) {
    std::map<QString, bool> present;
    for (const Change& change : changes) {
        if (!change.isActor() || change.path.isEmpty() || !change.unsavedPackages.contains(level))
            continue;
        const bool gone = change.kind == (change.stands() ? ChangeKind::Deleted : ChangeKind::Added);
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
    level::Session& session = m_executors.level;
    const auto editor = session.editor(session.server(), stop);
    const auto cache = session.cache(session.server());
    level::Scene scene(*editor, *cache, session.clock());
    const auto place = co_await session.placeToChange(scene, stop);
    if (!place)
        co_return fail(place.error());
    reading.place = *place;
    reading.state = co_await level::readSaveState(*editor, changes, reading.place);
    if (const auto& halt = editor->halted())
        co_return fail(*halt);
    co_return reading;
}

Task<Result<Saves::Reading>> Saves::readAndRecord(std::stop_token stop) {
    const std::pair before(m_conversation.id(), m_conversation.entries().size());
    ChangeList changes(m_conversation.entries());
    auto reading = co_await readEditor(changes.all(), stop);
    if (reading)
        reading->changes = std::move(changes);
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
    ChangeList changes(m_conversation.entries());
    const auto reading = co_await readEditor(changes.all(), member.token());
    if (const auto saved = reading ? reading->state.saved : std::nullopt)
        changes.add(std::make_shared<const Entry>(Entry{.body = *saved}));
    co_return changes;
}

void Saves::refresh() {
    if (!m_refreshing && m_executors.level.editorIsFree())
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
        if (const QString reason = level::reasonInOtherProject(change, reading->place);
            plan.packages.isEmpty() && change.unsaved() && !reason.isEmpty())
            co_return fail(reason);
    if (plan.packages.isEmpty())
        co_return plan;

    // Saving everything would open the untitled level's dialog.
    plan.withActors = !reading->state.withActors.isEmpty() && !isUntitled(reading->place.level);
    level::Session& session = m_executors.level;
    if (plan.withActors && !session.editor(session.server(), stop)->savesActorsSingly())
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
    const auto now = co_await plan(stop);
    if (!now || now->packages.isEmpty())
        co_return now.map([](const SavePlan& /*empty*/) {});
    const auto wasListed = [&](const QString& package) { return confirmed.packages.contains(package); };
    if ((now->withActors && !confirmed.withActors) || !std::ranges::all_of(now->packages, wasListed))
        co_return fail(
            QObject::tr("There is more to save than you were asked about, so nothing was saved. Ask again."));
    const TaskGroup::Member member(m_jobs, stop);
    const auto writer = m_conversation.write();
    if (!writer)
        co_return fail(writer.error());

    Journal& journal = *writer->journal;
    QStringList actors;
    if (now->withActors) {
        const ChangeList changes(journal.entries());
        for (const QString& package : now->packages)
            actors += actorsToSave(changes.all(), package);
    }
    level::Session& session = m_executors.level;
    QString problem;
    const auto calls = session.editor(session.server(), stop)->savingCalls(now->packages, now->withActors, actors);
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
