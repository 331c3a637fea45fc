#include "core/workspace/work/replay_work.h"

#include "core/base/text.h"
#include "core/changes/replay/choice.h"
#include "core/changes/values.h"
#include "core/conversation/turns.h"
#include "core/conversation/tweak.h"
#include "core/editing/editor_session.h"
#include "core/editing/replay_tool.h"

namespace callsheet {

using changes::Purpose;

Task<> ReplayWork::start() {
    auto writer = m_conversation.write();
    if (!writer) {
        m_error = writer.error();
        co_return;
    }
    m_writer = std::move(*writer);
    m_ticket = co_await m_executors.queue.admit(m_stop);
    if (!m_ticket)
        m_error = Result<>(cancelled()).error();
}

Task<> ReplayWork::replay(ChangeChoice choice, Purpose purpose) {
    if (!mayGoOn())
        co_return;
    Journal& journal = *m_writer.journal;
    const auto chosen = changes::chosenChanges(journal.changes(), choice, purpose);
    if (!chosen)
        m_error = chosen.error();
    else if (chosen->empty())
        m_outcomes += editing::nothingToReplay(purpose);
    if (!chosen || chosen->empty())
        co_return;

    const int turn = nextTurn(journal.entries());
    const editing::ReplayRequest request{std::move(choice), purpose};
    const auto call =
        co_await m_executors.callWithConsent(m_conversation, journal, "revert_changes", request.arguments(), m_stop);
    const QString text = call ? QString::fromUtf8(call->finished.text) : QString();
    if (!call || !call->value.is_object()) {
        m_error = call ? Error{text, m_stop.stop_requested() ? Fault::Cancelled : Fault::Failed} : call.error();
        co_return;
    }
    const auto countOf = [&](const char* key) { return static_cast<int>(integerOf(member(call->value, key))); };
    m_turn = turn;
    m_stopped = countOf("stopped") > 0;
    m_result.reverted += countOf(purpose == Purpose::Redo ? "redone" : "reverted");
    m_result.skipped += countOf("skipped");
    m_result.complete = m_result.complete && call->finished.outcome == Outcome::Succeeded;
    m_outcomes += text.section('\n', 0, 0);
    m_details += text.split('\n').mid(1);
}

Task<> ReplayWork::untweak(const Changes& changes) {
    if (!mayGoOn())
        co_return;
    Changes tweaked;
    QHash<int, Json> goals;
    QHash<int, double> amounts;
    for (const Change& earlier : changes) {
        const Change* change = m_writer.journal->changes().find(earlier.number);
        if (change == nullptr || change->state != ChangeState::Applied || change->untweaked.is_null() ||
            changes::identical(change->after, earlier.after))
            continue;
        tweaked.push_back(*change);
        goals[change->number] = earlier.after;
        amounts[change->number] = earlier.amount;
    }
    if (tweaked.empty())
        co_return;

    const Origin origin{.turn = nextTurn(m_writer.journal->entries()), .byHand = true};
    const editing::OutsideWrites writes{m_executors.permissions.policy().off, m_executors.settings.timeouts().standard};
    co_await m_executors.beginWork(m_stop);
    const QString server = co_await m_executors.editors.serverOf(tweaked.front().begun->site, m_stop);
    const auto outside = co_await m_executors.editors.outsideJob(server, m_writer.journal, origin, m_stop, writes);
    editing::EditorReplay work(outside->job, tweaked, Purpose::Tweak);
    work.replay.setGoals(goals);
    work.replay.requireTools();
    co_await work.replay.write();
    co_await m_executors.endWork();

    m_turn = origin.turn;
    m_error = outside->job.editor.link.halted();
    for (const Change& change : tweaked) {
        const Change now = *m_writer.journal->changes().find(change.number);
        if (!changes::matchesWithinTolerance(now.field, now.after, goals[now.number]))
            continue;
        m_untweaked += now.number;
        if (now.amount != amounts[now.number])
            outside->job.recorder.note(endOfTweak(now, amounts[now.number]));
    }
    const std::map<int, QString> reasons = work.replay.reasonsOfFailures();
    for (const auto& [number, reason] : reasons)
        m_keptTweaks[number] = reason;
}

Task<> ReplayWork::restore(Changes changes) {
    // A later change of the same value can be redone only on top of the value that it first met.
    co_await untweak(changes);
    ChangeChoice reverted;
    for (const Change& earlier : changes)
        if (const Change* change = mayGoOn() ? m_writer.journal->changes().find(earlier.number) : nullptr;
            change != nullptr && change->state != ChangeState::Applied)
            reverted.numbers.push_back(earlier.number);
    if (!reverted.numbers.empty()) {
        co_await replay(reverted, Purpose::Redo);
        co_await untweak(changes);
    }
    if (!m_untweaked.isEmpty())
        m_outcomes += QObject::tr("Tweaked values put back: %1.").arg(m_untweaked.size());
    for (const auto& [number, reason] : m_keptTweaks) {
        if (m_untweaked.contains(number))
            continue;
        m_details += QObject::tr("Skipped %1: %2").arg(m_writer.journal->changes().find(number)->label, reason);
        ++m_result.skipped;
        m_result.complete = false;
    }
}

Result<RevertResult> ReplayWork::finish(const QString& forModel) {
    m_result.text = (m_outcomes + m_details).join('\n');
    if (m_turn != 0) {
        QStringList outcome = m_outcomes;
        if (m_result.skipped > 0)
            outcome += QObject::tr("Skipped: %1.").arg(m_result.skipped);
        if (m_stopped || m_error)
            outcome += QObject::tr("Stopped part of the way.");
        const Notice notice{(QStringList(outcome.join(' ')) + m_details).join('\n'),
                            forModel + ", so earlier results may no longer hold. " + shortened(m_result.text, 3000)};
        if (const auto noted = m_writer.journal->append(notice, {.turn = m_turn, .byHand = true}); !noted)
            return fail(noted.error());
    }
    if (m_error)
        return fail(*m_error);
    return m_result;
}

} // namespace callsheet
