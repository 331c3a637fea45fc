#include "core/workspace/work/editor_undo.h"

#include "core/changes/recorder.h"
#include "core/changes/replay/choice.h"
#include "core/editing/editor_session.h"
#include "core/editing/undone_changes.h"

namespace callsheet {

EditorUndo::EditorUndo(Chat& chat, unreal::TurnUndo& steps, editing::EditorSession& editors, TaskGroup& jobs)
    : m_chat(chat), m_steps(steps), m_editors(editors), m_jobs(jobs) {
    connect(&chat, &Chat::turnStarted, this, &EditorUndo::startCounting);
    connect(&chat, &Chat::turnFinished, this, [this] { m_counted = latestTurn(); });
}

EditorUndo::TurnProgress EditorUndo::latestTurn() const {
    const int turn = latestChatTurn(m_chat.entries());
    const auto isOfChat = [](const EntryPtr& entry) { return !entry->origin.byHand; };
    return {m_chat.id(), turn,
            static_cast<size_t>(std::ranges::count_if(entriesOfTurn(m_chat.entries(), turn), isOfChat))};
}

void EditorUndo::startCounting(bool resumed) {
    if (resumed && m_counted == latestTurn())
        return;
    m_steps.forget();
    if (!resumed)
        return;
    const auto changes = [](const EntryPtr& entry) {
        const auto* started = entry->as<CallStarted>();
        return started != nullptr && started->access != Access::Read;
    };
    if (std::ranges::any_of(entriesOfTurn(m_chat.entries(), latestTurn().turn), changes))
        m_steps.refuse(tr("Part of this turn ran earlier and was not counted, so it cannot be undone as a whole."));
}

Result<> EditorUndo::isLatestTurnCounted() const {
    if (m_chat.running())
        return fail(tr("A turn is running. Wait for it, or cancel it."));
    if (m_counted != latestTurn())
        return fail(tr("Only the turn that ran last can be undone. Use Edit > Undo History in the editor instead."));
    return {};
}

Task<Result<unreal::UndoPlan>> EditorUndo::plan(std::stop_token stop) {
    if (const auto counted = isLatestTurnCounted(); !counted)
        co_return fail(counted.error());
    const TaskGroup::Member member(m_jobs, stop);
    auto plan = co_await m_steps.plan(entriesOfTurn(m_chat.entries(), m_counted.turn), member.token());
    if (!plan)
        co_await recordUndone(std::vector<int>(), member.token());
    co_return plan;
}

Task<Result<>> EditorUndo::undo(unreal::UndoPlan confirmed, std::stop_token stop) {
    if (const auto counted = isLatestTurnCounted(); !counted)
        co_return fail(counted.error());
    const TaskGroup::Member member(m_jobs, stop);
    const ConversationId conversation = m_chat.id();
    const auto outcome = co_await m_steps.perform(confirmed, member.token());
    const std::vector<int> undoneCalls = outcome && outcome->undone ? confirmed.calls : std::vector<int>();
    if (m_chat.id() == conversation)
        co_await recordUndone(undoneCalls, member.token());
    if (!outcome)
        co_return fail(outcome.error());
    co_return m_chat.id() == conversation ? m_chat.note(outcome->notice) : Result<>();
}

Task<> EditorUndo::recordUndone(std::vector<int> undoneCalls, std::stop_token stop) {
    const auto writer = m_chat.conversation().write();
    if (!writer || m_chat.running())
        co_return;
    const int turn = latestChatTurn(writer->journal->entries());
    const Origin origin{.turn = turn, .byHand = true};
    const auto outside = co_await m_editors.outsideJob(m_editors.server(), writer->journal, origin, stop);
    level::LevelJob& job = outside->job;
    if (job.failed())
        co_return;
    Changes changes = job.recorder.all().ofTurn(turn);
    std::erase_if(changes,
                  [&](const Change& change) { return !changes::reasonElsewhere(change, job.recorder.site).isEmpty(); });
    const std::vector<int> undone = co_await editing::findUndone(job, changes, undoneCalls);
    for (const int number : undone)
        job.recorder.notePast({.change = number, .reverting = true},
                              {.state = ChangeState::Applied, .note = tr("undone in the editor"), .reverting = true});
}

} // namespace callsheet
