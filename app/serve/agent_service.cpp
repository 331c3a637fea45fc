#include "app/serve/agent_service.h"

#include "app/serve/own_changes.h"
#include "app/serve/served_tools.h"
#include "core/base/text.h"
#include <ranges>

namespace callsheet::serve {

AgentService::AgentService(Workspace& workspace, bool flat)
    : m_workspace(workspace), m_flat(flat),
      m_windows(workspace.dataFolder(), workspace.clock(), std::bind_front(&AgentService::stopCalls, this)),
      m_session(workspace, m_windows, flat) {
    const auto compare = [this] { compareList(); };
    QObject::connect(&workspace.settings(), &Settings::changed, &m_windows, compare, Qt::QueuedConnection);
    if (flat)
        QObject::connect(&workspace.toolbox(), &Toolbox::catalogueChanged, &m_windows, compare, Qt::QueuedConnection);
}

QString AgentService::instructions() const {
    return servedInstructions();
}

Task<Json> AgentService::listTools(std::stop_token stop) {
    // Some clients allow ten seconds for the start. Tools that come later are announced.
    const Deadline deadline(m_workspace.clock(), std::chrono::seconds(8), stop);
    if (m_flat)
        co_await m_session.reachEditor(deadline.token());
    m_workspace.settings().refresh();
    m_listed = listOfTools(m_session.tools(), m_flat);
    co_return Json(m_listed);
}

void AgentService::compareList() {
    if (m_listed.is_null() || m_listed == listOfTools(m_session.tools(), m_flat))
        return;
    m_listed = nullptr;
    listChanged();
}

AgentService::CallPtr AgentService::callToJoin(const mcp::ToolRequest& request) {
    bool changedSince = false;
    const auto isSame = [&](const CallPtr& open) {
        return open->isAwaited() && open->call().name == request.name && open->call().arguments == request.arguments;
    };
    if (std::ranges::none_of(m_calls, isSame))
        return nullptr;
    for (const CallPtr& open : m_calls | std::views::reverse) {
        const AgentCall& call = open->call();
        if (open->isOver() && changedSince)
            continue;
        const bool isRead = m_session.onlyReads(call);
        // A result that nobody has fetched stands until the next change. With a change in between, a look must see it,
        // and a write is a second try only if the agent has stopped waiting for the first.
        const bool isCurrent = open->isOver() ? !isRead && !m_session.hasRestartedSince(call)
                                              : !changedSince || (!isRead && !open->hasRequest());
        if (isCurrent && isSame(open))
            return open;
        changedSince = changedSince || !isRead;
    }
    return nullptr;
}

AgentService::CallPtr AgentService::start(const mcp::ToolRequest& request) {
    constexpr size_t mostKept = 16;
    while (m_calls.size() >= mostKept && m_calls.front()->isOver())
        m_calls.pop_front();
    const QString agent = request.client.isEmpty() ? QObject::tr("Another agent") : request.client;
    const AgentCall call{++m_lastNumber, agent, request.name, request.arguments};
    CallPtr open = std::make_shared<OpenCall>(call, bool(request.elicit), m_session, m_windows, m_workspace.clock());
    m_calls.push_back(open);
    m_tasks.add(run(open));
    return open;
}

Task<> AgentService::run(CallPtr call) {
    co_await call->run();
}

Task<Json> AgentService::awaitEarlier(mcp::ToolRequest request) {
    const qint64 number = callNumberIn(member(request.arguments, "id"));
    const auto found = std::ranges::find(m_calls, number, [](const CallPtr& open) { return open->call().number; });
    if (found == m_calls.end())
        co_return textResult(
            number >= 1 && number <= m_lastNumber
                ? QString("Call $%1 is over. read_result with id %1 gives its result.").arg(number)
                : QString("`id` must be the number of an earlier call, and there have been %1.").arg(m_lastNumber),
            true);
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the list may drop the call while this waits.
    const CallPtr open = *found;
    if (member(request.arguments, "stop") == true)
        open->stop();
    Json result = co_await open->await(std::move(request), m_tasks);
    co_return result;
}

Task<Result<Json>> AgentService::callTool(mcp::ToolRequest request) {
    constexpr qsizetype mostOpen = 100;
    if (!m_session.mayHave(request.name))
        co_return fail(QString("There is no tool \"%1\". For one of the editor's own, use find_tools and %2.")
                           .arg(shortened(request.name, 200), editorToolCaller));
    Json result;
    CallPtr open = request.name == callWaiter ? nullptr : callToJoin(request);
    const QString joined = open ? "\n[The same call was already under way, so it runs only once.]" : "";
    if (request.name == callWaiter) {
        result = co_await awaitEarlier(request);
    } else if (!open && std::ranges::count(m_calls, false, &OpenCall::isOver) >= mostOpen) {
        result = textResult(QString("Not run: %1 calls are waiting already. Wait for them first.").arg(mostOpen), true);
    } else {
        open = open ? open : start(request);
        result = co_await open->await(request, m_tasks);
    }
    if (!request.stop.stop_requested() && !request.isPaused())
        result["content"][0]["text"] = textAt(result["content"][0], "text") + joined + m_session.takeNews();
    co_return Result<Json>(std::move(result));
}

void AgentService::stopCalls() {
    for (const CallPtr& call : m_calls)
        if (!call->isOver())
            call->stop();
}

Task<> AgentService::stop() {
    stopCalls();
    return m_tasks.stop();
}

} // namespace callsheet::serve
