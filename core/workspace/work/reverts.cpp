#include "core/workspace/work/reverts.h"

#include "core/base/text.h"
#include "core/changes/replay/choice.h"
#include "core/conversation/reruns.h"
#include "core/editing/editing_tools.h"
#include "core/editing/replay_tool.h"
#include "core/workspace/work/replay_work.h"

namespace callsheet {
namespace {

using changes::Purpose;

Task<Result<Plan>> previewIn(editing::EditorSession& editors, QString server, Changes chosen,
                             std::shared_ptr<Journal> journal, std::stop_token stop) {
    const Origin byHand{.byHand = true};
    const auto outside = co_await editors.outsideJob(server, std::move(journal), byHand, stop);
    level::LevelJob& job = outside->job;
    if (const QString refusal = changes::reasonToRefuse(chosen, job.recorder.site, Purpose::Revert); !refusal.isEmpty())
        job.fail(refusal);
    editing::EditorReplay work(job, std::move(chosen), Purpose::Revert);
    Plan shown = co_await work.replay.preview();
    if (const auto& halt = job.editor.link.halted())
        co_return fail(*halt);
    co_return shown;
}

} // namespace

Task<Result<Plan>> Reverts::plan(ChangeChoice choice, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    const std::shared_ptr<Journal> journal = m_conversation.journal();
    const WorkQueue::Ticket ticket = co_await m_executors.queue.admit(member.token());
    const auto chosen = changes::chosenChanges(journal->changes(), choice, Purpose::Revert);
    if (!chosen || chosen->empty())
        co_return chosen ? fail(editing::nothingToReplay(Purpose::Revert)) : fail(chosen.error());

    co_await m_executors.beginWork(member.token());
    co_await m_executors.editors.throttle().look(member.token());
    const auto editors = co_await editing::changesByEditor(m_executors.editors, *chosen, member.token());
    Result<Plan> whole;
    for (const auto& editor : editors) {
        auto shown = co_await previewIn(m_executors.editors, editor.first, editor.second, journal, member.token());
        if (shown && !whole->rows.empty()) {
            shown->title = QObject::tr("Revert changes");
            shown->rows.insert(shown->rows.begin(), whole->rows.begin(), whole->rows.end());
        }
        whole = std::move(shown);
        if (!whole)
            break;
    }
    co_await m_executors.endWork();
    co_return whole;
}

Task<Result<RevertResult>> Reverts::perform(ChangeChoice choice, std::stop_token stop) {
    return replay(std::move(choice), false, std::move(stop));
}

Task<Result<RevertResult>> Reverts::redo(ChangeChoice choice, std::stop_token stop) {
    return replay(std::move(choice), true, std::move(stop));
}

Task<Result<RevertResult>> Reverts::replay(ChangeChoice choice, bool redoing, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    ReplayWork work(m_conversation, m_executors, member.token());
    const Purpose purpose = redoing ? Purpose::Redo : Purpose::Revert;
    co_await work.start();
    co_await work.replay(std::move(choice), purpose);
    co_return work.finish(redoing ? "The user made reverted changes again" : "The user reverted changes");
}

Task<Result<RevertResult>> Reverts::rewind(std::vector<int> toRevert, Changes toRestore, QString forModel,
                                           std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    ReplayWork work(m_conversation, m_executors, member.token());
    const ChangeChoice reverting{.numbers = std::move(toRevert)};
    co_await work.start();
    if (!reverting.numbers.empty())
        co_await work.replay(reverting, Purpose::Revert);
    co_await work.restore(std::move(toRestore));
    co_return work.finish(forModel);
}

Task<Result<>> Reverts::rerun(Rerun rerun, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    const auto writer = m_conversation.write();
    if (!writer)
        co_return fail(writer.error());
    const WorkQueue::Ticket ticket = co_await m_executors.queue.admit(member.token());
    if (!ticket)
        co_return cancelled();
    Journal& journal = *writer->journal;
    const RecordedCall earlier = recordedCall(journal.entries(), rerun.call);
    if (earlier.started == nullptr || earlier.finished == nullptr || !earlier.finished->report.contains("site"))
        co_return fail(QObject::tr("Call %1 left nothing to retry or shuffle.").arg(rerun.call));

    const Origin origin{.turn = nextTurn(journal.entries()), .byHand = true};
    const auto call = co_await m_executors.callWithConsent(m_conversation, journal, earlier.started->tool.name,
                                                           earlier.started->arguments, member.token(), rerun);
    if (!call)
        co_return fail(call.error());
    const QString text = QString::fromUtf8(call->finished.text);
    if (call->finished.report.is_null())
        co_return fail(text, stop.stop_requested() ? Fault::Cancelled : Fault::Failed);
    const QString done = rerun.kind == Rerun::Kind::Retry
                             ? "The user retried what a call of turn %1 had left undone. "
                             : "The user shuffled the layout of turn %1 with another seed. ";
    // The new turn's card shows what was done, so the user is told only of what was not.
    const bool didNothing = call->asides.isEmpty() && journal.changes().ofTurn(origin.turn).empty();
    const Notice notice{didNothing ? QObject::tr("Nothing needed changing.") : call->asides.join(' '),
                        done.arg(earlier.turn) + shortened(text, 3000)};
    co_return journal.append(notice, origin);
}

} // namespace callsheet
