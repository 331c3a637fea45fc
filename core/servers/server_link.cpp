#include "core/servers/server_link.h"

#include "core/base/background.h"
#include "core/base/logging.h"

namespace callsheet {
namespace {

ToolReply replyToFailedCall(const Error& error) {
    if (error.fault == Fault::Failed)
        return replyOf(Outcome::Failed, error.message);
    if (error.fault == Fault::Unreachable || error.fault == Fault::SessionGone)
        return replyOf(Outcome::NotRun, "Not run: " + error.message);
    const QString cause =
        error.fault == Fault::Cancelled ? "the user cancelled after the call was sent." : error.message;
    return replyOf(Outcome::Unknown, "Outcome unknown: " + cause + ' ' + lookBeforeRepeating);
}

} // namespace

ServerLink::ServerLink(Setup setup, ServerEvents& events, Clock& clock, std::function<void()> changed)
    : m_fingerprint(std::move(setup.fingerprint)), m_endpoint(setup.endpoint), m_connectionMode(setup.connectionMode),
      m_clock(clock),
      m_state(std::move(setup.name), setup.handshake == mcp::Handshake::Editor, clock, std::move(changed)),
      m_relay(events, m_state, m_sender, m_tools, clock),
      m_client(std::move(setup.transport), clock, setup.handshake, m_relay.hooks()),
      m_sender(m_client, m_state, clock, setup.startTime, setup.specialDialect, m_endpoint),
      m_tools(std::move(setup.specialDialect), m_client, m_sender, m_state) {}

void ServerLink::start() {
    if (!m_tasks.idle())
        return;
    m_state.setStatus({LinkState::Connecting});
    m_tasks.add(m_connector.run(m_connectionMode, m_tasks.token()));
}

Task<> ServerLink::stop() {
    co_await m_tasks.stop();
    co_await m_client.close();
    m_state.setStatus(LinkStatus());
}

Task<bool> ServerLink::catchUp(std::stop_token stop) {
    if (m_tools.upToDate() || !m_state.is(LinkState::Connected))
        co_return true;
    const auto listed = co_await m_tools.refresh(m_clock.now().addSecs(-60), stop);
    co_return listed.has_value();
}

Task<Result<Json>> ServerLink::sendForUser(RequestSender::Request request, std::stop_token stop) {
    const TaskGroup::Member member(m_tasks, stop);
    const std::function<QString()> notConnected = [this] {
        return QObject::tr("%1 is not connected. %2").arg(name(), status().problem).trimmed();
    };
    const auto slot = co_await m_sender.reserve(notConnected, member.token());
    if (!slot)
        co_return fail(slot.error());
    Deadline deadline(m_clock, std::chrono::seconds(60), member.token());
    auto result = co_await m_sender.sendReserved(request, deadline);
    co_return result;
}

Task<ToolReply> ServerLink::call(const Tool& tool, Json arguments, const CallContext& context, std::stop_token stop) {
    const std::function<QString()> notConnected = [] { return QString("the server is not connected."); };
    auto slot = co_await m_sender.reserve(notConnected, stop);
    if (stop.stop_requested())
        co_return replyOf(Outcome::NotRun, "Not run: the user cancelled the turn.");
    if (!slot)
        co_return replyOf(Outcome::NotRun, "Not run: " + slot.error().message);
    if (const auto begun = context.begin(); !begun)
        co_return replyOf(Outcome::NotRun, begun.error().message);

    const std::shared_ptr<ServerDialect> dialect = m_tools.dialect();
    const auto send = m_state.mayBeEditor() ? &mcp::Client::callTool : &mcp::Client::callToolWithProgress;
    const RequestSender::Request request =
        [send, routed = dialect->route(tool, std::move(arguments))](mcp::Client* client, const std::stop_token& token) {
            return (client->*send)(routed.name, routed.arguments, token);
        };
    Deadline deadline(m_clock, context.timeout, stop);
    m_relay.setCalledTool(tool.id);
    auto result = co_await m_sender.sendReserved(request, deadline);
    slot->reset();
    qCInfo(logServers).noquote() << nameForLog(name()) << "call of" << nameForLog(tool.id.shortName())
                                 << "ended:" << (result ? "answered" : nameForLog(result.error().fault));
    if (!result && deadline.expired() && result.error().fault != Fault::Unreachable)
        result = fail(isEditor() ? "the call timed out; a dialog may be open in the editor." : "the call timed out.",
                      Fault::Lost);
    if (!result)
        co_return replyToFailedCall(result.error());

    // The call has had its effect, so its result is read even after Cancel.
    const auto read = [dialect, tool, arrived = std::make_shared<const Json>(std::move(*result))] {
        return dialect->read(tool, *arrived);
    };
    auto reply = co_await finishInBackground(read);
    co_return reply;
}

} // namespace callsheet
