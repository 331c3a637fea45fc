#include "core/workspace/work/manual_calls.h"

#include "core/base/text.h"
#include "core/tools/single_call.h"
#include "core/unreal/editor/editor_reader.h"

namespace callsheet {

Result<> ManualCalls::openTodaysCalls() {
    const auto id = m_history.conversations().latestByHand();
    if (!id)
        return fail(id.error());
    const auto latest = m_history.conversations().find(*id);
    const bool isTodays = latest && latest->updated.date() == m_executors.clock.now().toLocalTime().date();
    // Another program may be making a call in it just now.
    m_todays = m_conversation.open(isTodays ? *id : 0).and_then([this] { return m_conversation.write(); });
    return m_todays ? Result<>() : m_conversation.open(0);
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
    const CataloguePtr catalogue = m_executors.toolbox.catalogue();
    const auto* capture = unreal::editorTool(*catalogue, "EditorAppToolset.CaptureViewport");
    if (capture == nullptr)
        co_return fail(QObject::tr("No connected editor can take a picture of its viewport."));
    const SingleCall call{
        .catalogue = catalogue, .name = capture->declaredName, .timeouts = m_executors.settings.timeouts()};
    const CallResult result = co_await callOnce(call, m_executors.clock, member.token());
    if (result.finished.pictures.isEmpty())
        co_return fail(
            QObject::tr("The editor gave no picture of its viewport. %1").arg(shortened(result.finished.text, 300)));
    co_return Result<Picture>(result.finished.pictures.first());
}

} // namespace callsheet
