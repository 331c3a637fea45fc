#include "core/workspace/work/reverts.h"

#include "core/base/text.h"
#include "core/level/revert_plan.h"
#include "core/level/session.h"

namespace callsheet {
namespace {

Json revertArguments(const ChangeChoice& choice) {
    if (!choice.numbers.empty())
        return {{"changes", choice.numbers}};
    if (choice.turn != 0)
        return {{"turn", choice.turn}};
    return choice.afterTurn ? Json{{"after_turn", *choice.afterTurn}} : Json::object();
}

} // namespace

Task<Result<Plan>> Reverts::plan(ChangeChoice choice, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    const ChangeList changes(m_conversation.entries());
    const auto chosen = level::chosenChanges(changes, choice);
    if (!chosen || chosen->empty())
        co_return chosen ? fail(QObject::tr("There is nothing to revert.")) : fail(chosen.error());
    const auto editor = m_level.editor(m_level.server(), member.token());
    const auto cache = m_level.cache(m_level.server());
    level::Scene scene(*editor, *cache, m_level.clock());
    co_await m_executors.beginWork(member.token());
    co_await m_level.throttle().look(member.token());
    const auto place = co_await m_level.placeToChange(scene, member.token());
    const QString refusal = place ? level::reasonToRefuse(*chosen, *place) : place.error().message;
    Result<Plan> shown = fail(refusal);
    if (refusal.isEmpty()) {
        level::RevertPlanner planner(scene, changes, *place, *chosen);
        shown = co_await planner.preview(*chosen);
    }
    co_await m_executors.endWork();
    if (const auto& halt = editor->halted())
        co_return fail(*halt);
    co_return shown;
}

Task<Result<RevertResult>> Reverts::perform(ChangeChoice choice, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    const auto writer = m_conversation.write();
    if (!writer)
        co_return fail(writer.error());
    Journal& journal = *writer->journal;
    const auto chosen = level::chosenChanges(ChangeList(journal.entries()), choice);
    if (!chosen)
        co_return fail(chosen.error());
    if (chosen->empty())
        co_return RevertResult{.text = QObject::tr("There is nothing to revert."), .complete = true};

    const Origin origin{.turn = nextTurn(journal.entries()), .byHand = true};
    const auto call = co_await m_executors.callWithConsent(m_conversation, journal, "revert_changes",
                                                           revertArguments(choice), member.token());
    if (!call)
        co_return fail(call.error());
    const QString text = QString::fromUtf8(call->finished.text);
    if (!call->value.is_object())
        co_return fail(text, stop.stop_requested() ? Fault::Cancelled : Fault::Failed);
    const Notice notice{text,
                        "The user reverted changes, so earlier results may no longer hold. " + shortened(text, 3000)};
    if (const auto noted = journal.append(notice, origin); !noted)
        co_return fail(noted.error());
    co_return RevertResult{.reverted = static_cast<int>(integerOf(callsheet::member(call->value, "reverted"))),
                           .skipped = static_cast<int>(integerOf(callsheet::member(call->value, "skipped"))),
                           .text = text,
                           .complete = call->finished.outcome == Outcome::Succeeded};
}

} // namespace callsheet
