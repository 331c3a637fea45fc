#include "app/serve/agent_session.h"

#include "app/serve/orientation_tools.h"
#include "app/serve/own_changes.h"
#include "app/serve/served_tools.h"
#include "core/agent/turn.h"
#include "core/base/text.h"
#include "core/conversation/turns.h"
#include "core/editing/editor_session.h"
#include "core/tools/result_parts.h"
#include "core/tools/result_search.h"

namespace callsheet::serve {
namespace {

using namespace std::chrono_literals;

/// An agent thinks for some seconds between the calls of one job, and its user takes longer to ask for the next.
constexpr Duration pauseThatEndsTurn = 60s;

Json resultFor(int number, const CallFinished& finished, const QString& remark) {
    const QString text = QString("[Call $%1]\n").arg(number) + startOfResult(finished, number, resultPageBytes);
    Json result = textResult((text + '\n' + remark).trimmed(), finished.outcome != Outcome::Succeeded);
    for (const Picture& picture : finished.pictures)
        if (picture.mimeType.startsWith("image/"))
            result["content"].push_back(
                {{"type", "image"}, {"mimeType", picture.mimeType}, {"data", picture.bytes.toBase64().toStdString()}});
    return result;
}

} // namespace

Json textResult(const QString& text, bool isError) {
    const Json block = {{"type", "text"}, {"text", text}};
    return {{"content", Json::array({block})}, {"isError", isError}};
}

AgentSession::AgentSession(Workspace& workspace, WindowLinks& windows, bool flat)
    : m_workspace(workspace), m_conversation(workspace.chat().conversation()), m_windows(windows), m_flat(flat) {
    workspace.toolbox().addSource(std::make_shared<OrientationTools>(workspace));
    workspace.connections().keepToEditors();
    QObject::connect(&m_conversation, &OpenConversation::recorded, &windows, [&windows] { windows.announceSoon(); });
}

WorkingSet AgentSession::tools() const {
    return {m_workspace.toolbox().catalogue(), defaultDeclarationLimit, m_workspace.settings().toolChoices()};
}

void AgentSession::connect() {
    if (!m_connecting)
        m_connecting = m_workspace.connections().connectServers();
}

Task<> AgentSession::reachEditor(std::stop_token stop) {
    Toolbox& toolbox = m_workspace.toolbox();
    connect();
    if (toolbox.links().empty())
        co_await m_workspace.connections().settled(stop);
    const Deadline retrying(m_workspace.clock(), 10s, stop);
    const std::vector<std::shared_ptr<ServerLink>> links = toolbox.links();
    for (const auto& link : links)
        if (link->status().state == LinkState::Waiting && !reasonOfNoEditor().isEmpty())
            co_await link->tryNow(retrying.token());
    if (reasonOfNoEditor().isEmpty())
        co_await toolbox.usable(stop);
    else
        co_await toolbox.settled(stop);
}

QString AgentSession::reasonOfNoEditor() const {
    const Toolbox& toolbox = m_workspace.toolbox();
    const ServerLink* link = toolbox.link(m_workspace.executors().editors.server());
    if (link != nullptr && link->status().state == LinkState::Connected)
        return {};
    return QString("no Unreal Editor is connected. %1 Ask the user to open their project in the editor, and then call "
                   "again. If it is open, `callsheet-cli doctor` says what is missing.")
        .arg(m_connecting && !*m_connecting ? m_connecting->error().message : toolbox.status().problem)
        .simplified();
}

const Catalogue::Item* AgentSession::flatTool(const QString& name) {
    if (const CataloguePtr& catalogue = m_workspace.toolbox().catalogue(); m_flat && catalogue != m_namedCatalogue) {
        m_namedCatalogue = catalogue;
        m_flatNames = flatNamesOf(*catalogue);
    }
    return m_flatNames.contains(name) ? m_flatNames.at(name) : nullptr;
}

bool AgentSession::mayHave(const QString& name) {
    return isServed(name) || flatTool(name) != nullptr || (m_flat && !reasonOfNoEditor().isEmpty());
}

bool AgentSession::onlyReads(const AgentCall& call) {
    const CallRequested routed = route(call).call;
    const PreparedCall prepared = prepareCall({0, routed.name, routed.arguments}, *m_workspace.toolbox().catalogue(),
                                              m_workspace.permissions().policy(), nullptr);
    return prepared.access == Access::Read;
}

bool AgentSession::hasRestartedSince(const AgentCall& call) const {
    return std::cmp_less_equal(call.number, m_lastStale) || m_restarts.total() != m_restartsKnown;
}

QString AgentSession::takeNews() {
    constexpr qsizetype mostNews = 6000;
    const QString news = std::exchange(m_news, {}).join('\n');
    return news.isEmpty() ? news : "\n[Callsheet, since your last call] " + shortened(news, mostNews);
}

QString AgentSession::remarkOnReferences(AgentCall call) const {
    QString mistake;
    renumberResults(call.arguments, [&](int number, bool mayBePrice) {
        if (!mayBePrice && (number < 1 || number >= call.number))
            mistake = QString("Here $%1 must be the number of an earlier call, and this is call $%2.")
                          .arg(number)
                          .arg(call.number);
        else if (!mayBePrice && std::cmp_less_equal(number, m_lastStale))
            mistake = QString("$%1 is from before the editor restarted. Give labels or names instead.").arg(number);
        return number;
    });
    return mistake;
}

AgentSession::Routed AgentSession::route(const AgentCall& call) {
    Routed routed{{.name = call.name, .arguments = call.arguments, .inSession = call.number}};
    const WorkingSet offered = tools();
    if (call.name == editorToolCaller) {
        const Json& inner = member(call.arguments, "arguments");
        routed.call.name = textAt(call.arguments, "name");
        routed.call.arguments = inner.is_null() ? Json::object() : parseJson(textOf(inner).toUtf8()).value_or(inner);
        CallRequest unwrapped{0, routed.call.name, routed.call.arguments};
        const auto item = resolveCall(offered.catalogue(), unwrapped);
        if (offered.isOff(toolOfServer(editorToolCaller)))
            routed.refusal = "the user has switched this tool off.";
        else if (routed.call.name.isEmpty() || call.arguments.size() > (call.arguments.contains("arguments") ? 2 : 1))
            routed.refusal =
                "call_editor_tool takes the tool's `name`, and all that tool's own arguments in `arguments`.";
        else if (item && !(*item)->part->inventory->fromEditor)
            routed.refusal = isServed((*item)->tool->id.name)
                                 ? "that is one of Callsheet's tools, so call it directly."
                                 : "that is none of the editor's tools. find_tools finds those.";
        if (routed.call.name.isEmpty())
            routed.call.name = call.name;
    } else if (!isServed(call.name)) {
        const Catalogue::Item* item = flatTool(call.name);
        if (item != nullptr)
            routed.call.name = item->declaredName;
        else
            routed.refusal = "this editor has no such tool. find_tools finds those that it has.";
    }
    if (const QString reason = reasonOfNoEditor(); needsEditor(call.name) && !reason.isEmpty())
        routed.refusal = reason;
    return routed;
}

void AgentSession::fitToRecord(Routed& routed, const Journal& journal) {
    renumberResults(routed.call.arguments, [&](int number, bool /*mayBePrice*/) {
        if (number >= 1 && number <= std::ssize(m_results))
            followRebuiltActors(m_results[number - 1].value, journal.changes());
        return number;
    });
    if (routed.call.name != "revert_changes")
        return;
    if (auto choice = ownChoice(routed.call.arguments, journal, m_results))
        routed.call.arguments = std::move(*choice);
    else
        routed = {{.name = routed.call.name, .arguments = Json::object(), .inSession = routed.call.inSession},
                  choice.error().message};
}

QString AgentSession::reasonOfHoldUp(const AgentCall& call) const {
    if (call.number != m_running)
        return "It has not started, since an earlier call comes first. That one may be waiting for the user's answer.";
    const Entries& entries = m_conversation.entries();
    const auto* notice = entries.empty() ? nullptr : entries.back()->as<Notice>();
    return notice == nullptr || notice->text.isEmpty() ? QString()
                                                       : notice->text + " That may be waiting for the user's answer.";
}

Task<Result<OpenConversation::Writer>> AgentSession::takeConversation(std::stop_token stop) {
    auto writer = m_conversation.write();
    while (!writer && writer.error().fault == Fault::Busy && !stop.stop_requested()) {
        co_await sleepFor(m_workspace.clock(), 50ms, stop);
        writer = m_conversation.write();
    }
    // The user may have deleted the conversation.
    if (!writer && !m_workspace.history().conversations().find(m_conversation.id()) && m_conversation.open(0)) {
        m_entriesSeen = 0;
        m_turn = 0;
        m_unfinished.reset();
        m_project.clear();
        writer = m_conversation.write();
    }
    co_return writer;
}

void AgentSession::noteRestart() {
    if (std::exchange(m_restartsKnown, m_restarts.total()) == m_restarts.total() || m_results.empty())
        return;
    m_lastStale = m_results.size();
    for (CallResult& result : m_results)
        result = {.finished = {.call = result.finished.call, .outcome = Outcome::NotRun}};
    m_news += restartNotice().forModel;
    m_turn = 0;
    m_unfinished.reset();
    m_projectIsInDoubt = !m_project.isEmpty();
}

Task<QString> AgentSession::reasonOfOtherProject(std::stop_token stop) {
    if (!reasonOfNoEditor().isEmpty() || !std::exchange(m_projectIsInDoubt, false))
        co_return QString();
    co_await m_workspace.openProject().learn(stop);
    const QString project = m_workspace.openProject().identity().value_or(unreal::EditorIdentity()).projectName;
    if (project == m_project)
        co_return QString();
    co_return QString(
        "the editor has restarted, and has %1 open instead of %2. Make the call again only if it is meant for that project.")
        .arg(project.isEmpty() ? "a project whose name it does not tell" : project, m_project);
}

Result<int> AgentSession::enterTurn(Journal& journal, const AgentCall& call) {
    const QString& agent = call.agent;
    const Entries& entries = journal.entries();
    for (; m_entriesSeen < entries.size(); ++m_entriesSeen) {
        const Entry& entry = *entries[m_entriesSeen];
        if (const auto* notice = entry.as<Notice>(); notice != nullptr && !notice->forModel.isEmpty())
            m_news += notice->forModel;
        else if (opensTurn(entry))
            m_news += QString("The user gave Callsheet's own model a job, as turn %1, so earlier results may no "
                              "longer hold.")
                          .arg(entry.origin.turn);
    }
    if (m_unfinished && m_unfinished->first.name == call.name && m_unfinished->first.arguments == call.arguments)
        return m_unfinished->second;
    const int next = nextTurn(entries);
    if (m_turn == 0 || m_turn + 1 != next || m_workspace.clock().uptime() - m_lastCallEnded >= pauseThatEndsTurn) {
        m_turn = next;
        const Notice heading{
            .forModel =
                QString("Another agent, %1, worked in the editor here, as turn %2.").arg(toText(agent)).arg(next),
            .agent = agent};
        if (auto opened = journal.append(heading, {.turn = next, .byHand = true, .byAgent = true}); !opened) {
            m_turn = 0;
            return fail(opened.error());
        }
    }
    return m_turn;
}

void AgentSession::leaveTurn(const Journal& journal, const AgentCall& call, int turn, const CallResult& result) {
    const Changes& changes = journal.changes().all();
    if (!changes.empty() && changes.back().call == result.finished.call) {
        m_unfinished =
            result.finished.outcome == Outcome::Succeeded ? std::nullopt : std::optional(std::pair(call, turn));
        const QString& level = changes.back().begun->site.level;
        if (const QString earlier = level.isEmpty() ? level : std::exchange(m_level, level);
            !earlier.isEmpty() && earlier != level)
            m_news += QString("The user has opened another level, so this call worked in %1, and not in %2.")
                          .arg(level, earlier);
    } else if (m_unfinished && m_unfinished->second == turn && m_unfinished->first.arguments == call.arguments &&
               result.finished.outcome == Outcome::Succeeded) {
        m_unfinished.reset();
    }
    m_entriesSeen = journal.entries().size();
    m_lastCallEnded = m_workspace.clock().uptime();
    // What is done after a revert is another job, with a card of its own.
    if (result.finished.tool.name == "revert_changes" && integerOf(member(result.value, "reverted")) > 0)
        m_turn = 0;
    const auto& identity = m_workspace.openProject().identity();
    if (identity && std::exchange(m_project, identity->projectName) != identity->projectName)
        std::ignore = m_workspace.history().setProject(m_conversation.id(), m_project);
}

Task<Result<CallResult>> AgentSession::execute(const AgentCall& call, Approver& approver, EventSink progress,
                                               std::stop_token stop) {
    if (needsEditor(call.name))
        co_await reachEditor(stop);
    noteRestart();
    const QString otherProject = co_await reasonOfOtherProject(stop);
    auto writer = co_await takeConversation(stop);
    const auto turn = writer.and_then([&](const auto& own) { return enterTurn(*own.journal, call); });
    if (!turn)
        co_return fail(turn.error());
    Journal& journal = *writer->journal;
    const Origin origin{.turn = *turn, .byHand = true, .byAgent = true};
    AgentState state{call.agent, m_conversation.id(), *turn, true};
    m_windows.join();
    m_windows.announce(state);

    const Executors& executors = m_workspace.executors();
    executors.settings.refresh();
    ExecutorSetup setup = executors.setupFor(journal, approver);
    setup.events = std::move(progress);
    ToolExecutor executor(std::move(setup));
    co_await executors.beginWork(stop);
    Routed routed = route(call);
    if (!otherProject.isEmpty())
        routed.refusal = otherProject;
    if (routed.refusal.isEmpty())
        fitToRecord(routed, journal);
    auto result = co_await executor.runForAgent(std::move(routed.call), origin, m_results, routed.refusal, stop);
    co_await executors.endWorkForNow(m_workspace.jobs());
    m_conversation.settle(origin.turn);
    leaveTurn(journal, call, *turn, result ? *result : CallResult());
    // The user may revert as soon as the agent has its result.
    writer->claim.reset();
    state.isWorking = false;
    m_windows.announce(state);
    co_return result;
}

Task<Json> AgentSession::run(AgentCall call, Approver& approver, EventSink progress, std::stop_token stop) {
    // Connecting stops the workspace's jobs, so it must come before this call is one of them.
    connect();
    const TaskGroup::Member member(m_workspace.jobs(), stop);
    const WorkQueue::Ticket ticket = co_await m_workspace.executors().queue.admit(member.token());
    if (!ticket)
        co_return textResult(QString("[Call $%1]\nNot run: it was cancelled.").arg(call.number), true);
    m_running = call.number;
    m_results.resize(call.number - 1);
    auto result = co_await execute(call, approver, progress, member.token());
    // Only a call finds out that the editor has restarted since it was last asked, and then it has changed nothing.
    if (result && result->finished.outcome == Outcome::NotRun && !member.token().stop_requested() &&
        m_restarts.total() != m_restartsKnown)
        result = co_await execute(call, approver, progress, member.token());
    if (!result)
        co_return textResult(QString("[Call $%1]\nThe call could not be recorded, and was stopped. %2")
                                 .arg(call.number)
                                 .arg(result.error().message),
                             true);
    QStringList remarks(remarkOnRecord(m_conversation.changes(), *result));
    if (result->finished.outcome != Outcome::Succeeded)
        remarks += remarkOnReferences(call);
    // The call itself may have been the first to find that the editor has gone.
    if (const QString reason = reasonOfNoEditor(); result->started && needsEditor(call.name) && !reason.isEmpty())
        remarks += "Now " + reason;
    remarks.removeAll(QString());
    Json answer = resultFor(call.number, result->finished, remarks.join('\n'));
    m_results.push_back(std::move(*result));
    co_return answer;
}

} // namespace callsheet::serve
