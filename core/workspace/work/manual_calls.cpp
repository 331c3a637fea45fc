#include "core/workspace/work/manual_calls.h"

#include "core/workspace/cards/viewport_capture.h"

namespace callsheet {

Result<> ManualCalls::openTodaysCalls() {
    const auto id = m_history.conversations().latestByHand();
    if (!id)
        return fail(id.error());
    const auto latest = m_history.conversations().find(*id);
    const bool isTodays = latest && latest->updated.date() == m_executors.clock.now().toLocalTime().date();
    // Another program may be making a call in it just now.
    m_todays = m_conversation.open(isTodays ? *id : 0).and_then([this] { return m_conversation.write(); });
    const Entries& entries = m_conversation.entries();
    if (m_todays && (entries.empty() || !entries.front()->origin.byAgent))
        return {};
    m_todays = OpenConversation::Writer();
    return m_conversation.open(0);
}

Task<Result<CallResult>> ManualCalls::call(QString tool, Json arguments, Approver& approver, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    const auto writer = m_conversation.write();
    if (!writer)
        co_return fail(writer.error());
    m_executors.settings.refresh();
    const int turn = nextTurn(writer->journal->entries());
    ToolExecutor executor(m_executors.setupFor(*writer->journal, approver));
    co_await m_executors.beginWork(member.token());
    auto result = co_await executor.runByHand(tool, std::move(arguments), member.token());
    co_await m_executors.endWork();
    if (m_conversation.id() == writer->journal->id())
        m_conversation.settle(turn);
    co_return result;
}

Task<Result<Picture>> ManualCalls::captureViewport(std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    const CaptureOrder order{.timeouts = m_executors.settings.timeouts()};
    auto picture = co_await callsheet::captureViewport(m_executors, order, member.token());
    co_return picture;
}

} // namespace callsheet
