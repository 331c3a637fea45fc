#include "core/workspace/work/editor_undo.h"

#include "core/level/ledger.h"
#include "core/level/revert_plan.h"
#include "core/level/session.h"
#include "core/level/undone_changes.h"

namespace callsheet {

EditorUndo::EditorUndo(Chat& chat, unreal::TurnUndo& steps, level::Session& level, TaskGroup& jobs)
    : m_chat(chat), m_steps(steps), m_level(level), m_jobs(jobs) {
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
    level::Ledger ledger(*writer->journal, {.turn = turn, .byHand = true}, 0);
    const auto editor = m_level.editor(m_level.server(), stop);
    const auto cache = m_level.cache(m_level.server());
    level::Scene scene(*editor, *cache, m_level.clock());
    const auto place = co_await m_level.placeToChange(scene, stop);
    if (!place)
        co_return;
    ledger.place = *place;
    Changes changes = ledger.all().ofTurn(turn);
    std::erase_if(changes, [&](const Change& change) { return !level::reasonElsewhere(change, *place).isEmpty(); });
    const std::vector<int> undone = co_await level::findUndone(scene, changes, undoneCalls);
    for (const int number : undone)
        if (ledger.begin({.change = number, .reverting = true}))
            ledger.end({.change = number,
                        .state = ChangeState::Applied,
                        .note = tr("undone in the editor"),
                        .reverting = true});
}

} // namespace callsheet
