#include "core/workspace/cards/tweaks.h"

#include "core/base/text.h"
#include "core/changes/replay/choice.h"
#include "core/changes/values.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/change_words.h"
#include "core/editing/editor_session.h"
#include "core/editing/replay_tool.h"
#include "core/workspace/cards/card_journal.h"

namespace callsheet {
namespace {

using changes::Purpose;

/// A job of a card's, with all that it holds from its first read to its last.
struct CardWork {
    OpenConversation::Writer writer;
    WorkQueue::Ticket ticket;
    Origin origin;
    std::shared_ptr<CardJournal> journal;
    std::unique_ptr<editing::OutsideJob> outside;

    [[nodiscard]] level::LevelJob& job() const { return outside->job; }
    [[nodiscard]] Changes current(const Changes& changes) const {
        Changes now;
        for (const Change& change : changes)
            now.push_back(*journal->changes().find(change.number));
        return now;
    }
    [[nodiscard]] Result<> tellModel(const QString& words, const Changes& changes) const {
        constexpr qsizetype mostGroups = 8;
        const QString lines = summariseChanges(changes, mostGroups).mid(1).join('\n');
        return changes.empty() ? Result<>() : writer.journal->append(Notice{{}, words + '\n' + lines}, origin);
    }
};

/// Waits for the right to work. The caller then chooses its changes, and calls `enterEditor`.
Task<Result<CardWork>> admitCardWork(OpenConversation& conversation, const Executors& executors, std::stop_token stop) {
    if (executors.editors.server().isEmpty())
        co_return fail(editing::noEditor());
    auto writer = conversation.write();
    if (!writer)
        co_return fail(writer.error());
    CardWork work{.writer = std::move(*writer)};
    work.ticket = co_await executors.queue.admit(std::move(stop));
    if (!work.ticket)
        co_return cancelled();
    work.origin = Origin{.turn = nextTurn(work.writer.journal->entries()), .byHand = true};
    work.journal = std::make_shared<CardJournal>(*work.writer.journal, work.origin);
    co_return work;
}

/// Needs an `endWorkForNow`, whatever becomes of the job.
Task<> enterEditor(CardWork& work, const Executors& executors, const Changes& chosen, std::stop_token stop) {
    executors.settings.refresh();
    co_await executors.beginWork(stop);
    const QString server = co_await executors.editors.serverOf(chosen.front().begun->site, stop);
    const editing::OutsideWrites writes{executors.permissions.policy().off, executors.settings.timeouts().standard};
    work.outside = co_await executors.editors.outsideJob(server, work.journal, work.origin, stop, writes);
    if (const QString reason = changes::reasonElsewhere(chosen.front(), work.job().recorder.site); !reason.isEmpty())
        work.job().fail(reason);
}

/// A line for each reason, with the labels that it holds for.
QStringList linesOfReasons(const Changes& changes, const std::map<int, QString>& reasons) {
    std::map<QString, QStringList> labels;
    for (const Change& change : changes)
        if (const auto reason = reasons.find(change.number); reason != reasons.end())
            labels[reason->second] += change.label;
    QStringList lines;
    for (auto& [reason, own] : labels) {
        own.removeDuplicates();
        lines += listLabels(own, 3) + ": " + reason;
    }
    return lines;
}

/// Gives why each change that did not get to its goal did not.
Task<std::map<int, QString>> replayOnCard(const CardWork& work, Changes chosen, Purpose purpose,
                                          QHash<int, Json> goals) {
    level::LevelJob& job = work.job();
    job.findings = changes::Findings();
    editing::EditorReplay all(job, std::move(chosen), purpose);
    all.replay.setGoals(std::move(goals));
    all.replay.requireTools();
    co_await all.replay.write();
    co_return all.replay.reasonsOfFailures();
}

Task<std::map<int, QString>> writeTweak(const CardWork& work, const Changes& atStart, std::optional<Tweak> tweak) {
    QHash<int, Json> goals;
    for (const Change& change : atStart)
        goals[change.number] = tweak ? tweakedValue(change, *tweak) : change.after;
    std::map<int, QString> reasons = co_await replayOnCard(work, work.current(atStart), Purpose::Tweak, goals);

    // Nothing tells a count from a float with a whole value, until the editor refuses a fraction.
    Changes counts;
    for (const Change& change : atStart) {
        const std::string key = tweak ? tweak->firstValue.toStdString() : std::string();
        Json& goal = key.empty() ? goals[change.number] : goals[change.number][key];
        const Json& first = key.empty() ? change.firstAfter() : member(change.firstAfter(), key);
        if (reasons.contains(change.number) && first.is_number_integer() && goal.is_number_float()) {
            goal = std::llround(goal.get<double>());
            reasons.erase(change.number);
            counts.push_back(change);
        }
    }
    if (!counts.empty()) {
        std::map<int, QString> left = co_await replayOnCard(work, work.current(counts), Purpose::Tweak, goals);
        reasons.merge(left);
    }
    co_return reasons;
}

ChangeEnded asOrdinaryRevert(const Change& change) {
    return {.change = change.number, .state = ChangeState::Applied, .after = change.before, .reverting = true};
}

Result<QStringList> outcomeOfCardWork(const CardWork& work, const Changes& chosen,
                                      const std::map<int, QString>& reasons) {
    if (const auto& halt = work.job().editor.link.halted())
        return fail(*halt);
    return linesOfReasons(chosen, reasons);
}

} // namespace

void Drag::moveTo(Tweak tweak) {
    if (!m_over)
        m_tweak = std::move(tweak);
    m_resting = false;
    m_moved.notify();
}

void Drag::rest() {
    m_resting = true;
    m_moved.notify();
}

void Drag::release() {
    m_over = true;
    m_moved.notify();
}

void Drag::cancel() {
    if (!m_over)
        m_tweak.reset();
    release();
}

Task<Result<QStringList>> Tweaks::follow(std::shared_ptr<Drag> drag, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    auto work = co_await admitCardWork(m_conversation, m_executors, member.token());
    if (!work)
        co_return fail(work.error());
    Changes atStart;
    for (const int number : drag->numbers())
        if (const Change* change = work->journal->changes().find(number); change != nullptr && canTweak(*change))
            atStart.push_back(*change);
    if (atStart.empty())
        co_return fail(QObject::tr("That change is no longer in effect, so it cannot be tweaked."));

    co_await enterEditor(*work, m_executors, atStart, member.token());
    const bool isLive = work->job().editor.plugin.canWriteSlots();
    std::optional<Tweak> written;
    std::map<int, QString> reasons;
    while (!work->job().failed() && !member.token().stop_requested()) {
        if (written != drag->tweak() && (isLive || drag->isAtRest())) {
            written = drag->tweak();
            reasons = co_await writeTweak(*work, atStart, written);
        } else if (drag->isOver()) {
            break;
        } else {
            co_await drag->nextMove(member.token());
        }
    }

    QHash<int, double> amounts;
    for (const Change& change : atStart)
        if (written && written->amount && !reasons.contains(change.number))
            amounts[change.number] = *written->amount;
    auto changed = work->journal->endDrag(amounts);
    co_await m_executors.endWorkForNow(m_jobs);
    if (!changed)
        co_return fail(changed.error());
    std::erase_if(*changed, [&](const Change& change) {
        const Change& first = *std::ranges::lower_bound(atStart, change.number, {}, &Change::number);
        return change.state == ChangeState::Applied && changes::identical(change.after, first.after);
    });
    const auto told = work->tellModel("The user tweaked these changes on their card. They now stand as:", *changed);
    co_return told ? outcomeOfCardWork(*work, atStart, reasons) : fail(told.error());
}

Task<Result<QStringList>> Tweaks::flip(int turn, Side side, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    auto work = co_await admitCardWork(m_conversation, m_executors, member.token());
    if (!work)
        co_return fail(work.error());
    const bool toBefore = side == Side::Before;
    Changes chosen = work->journal->changes().ofTurn(turn);
    std::erase_if(chosen, [&](const Change& change) {
        return toBefore ? !flips(change) || change.state != ChangeState::Applied : !change.showsBefore();
    });
    if (chosen.empty())
        co_return QStringList();
    const Purpose purpose = toBefore ? Purpose::Revert : Purpose::Redo;
    Changes inOrder = chosen;
    changes::sortForReplay(inOrder, purpose);

    co_await enterEditor(*work, m_executors, chosen, member.token());
    const auto reasons = co_await replayOnCard(*work, std::move(inOrder), purpose, QHash<int, Json>());
    co_await m_executors.endWorkForNow(m_jobs);

    Changes flipped;
    for (const Change& change : work->current(chosen)) {
        if (change.showsBefore() == toBefore && !reasons.contains(change.number))
            flipped.push_back(change);
        // A value that After had to leave alone is simply reverted, or its card would stay at Before for ever.
        if (!toBefore && change.showsBefore() && change.state == ChangeState::Reverted && !work->job().failed())
            work->job().recorder.note(asOrdinaryRevert(change));
    }
    const auto told = work->tellModel(toBefore ? "The user is comparing, and has put these back to their old values:"
                                               : "The user has finished comparing, and these hold again:",
                                      flipped);
    co_return told ? outcomeOfCardWork(*work, chosen, reasons) : fail(told.error());
}

} // namespace callsheet
