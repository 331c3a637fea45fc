#include "core/servers/tool_lister.h"

#include "core/servers/plain_dialect.h"

namespace callsheet {

ToolLister::ToolLister(std::shared_ptr<ServerDialect> special, const mcp::Client& client, RequestSender& sender,
                       ServerState& state)
    : m_special(std::move(special)), m_plain(std::make_shared<PlainDialect>(state.name())), m_client(client),
      m_sender(sender), m_state(state) {}

void ToolLister::noteChange() {
    // An editor's list is polled instead, at a pace that suits the editor.
    if (m_state.inventory()->fromEditor)
        return;
    ++m_changesAnnounced;
    m_state.needsAttention.notify();
}

Task<Result<>> ToolLister::refresh(QDateTime trustedSince, std::stop_token stop) {
    const qint64 changes = m_changesAnnounced;
    m_changesAskedFor = changes;
    const RequestSender::Request list = &mcp::Client::listTools;
    auto listed = co_await m_sender.sendInBackground(list, stop);
    if (!listed)
        co_return fail(listed.error());

    const auto call = [this, stop](const QString& name, const Json& arguments) {
        const auto request = [name, arguments](mcp::Client* client, const std::stop_token& token) {
            return client->callTool(name, arguments, token);
        };
        return m_sender.sendInBackground(request, stop);
    };
    const auto progress = [this](int done, int total) {
        if (m_state.is(LinkState::Connecting))
            m_state.setStatus({.state = LinkState::Connecting, .described = done, .toDescribe = total});
    };
    const auto dialect = m_special && m_special->recognises(*listed) ? m_special : m_plain;
    DiscoveryContext context{std::move(*listed), call, progress, trustedSince};
    const auto inventory = co_await dialect->discover(std::move(context), stop);
    if (!inventory)
        co_return fail(inventory.error());
    // A listing that began later may have ended sooner.
    if (changes >= m_changesListed) {
        m_changesListed = changes;
        m_dialect = dialect;
        publish(*inventory);
    }
    co_return Result<>();
}

void ToolLister::publish(const InventoryPtr& discovered) {
    const QString problem = m_client.toolListProblem();
    const QString& instructions = m_client.instructions();
    const Json& meta = m_client.handshakeMeta();
    if (discovered == m_discovered && problem == m_listProblem && m_state.inventory()->serversWords == instructions &&
        m_state.inventory()->handshakeMeta == meta)
        return;
    m_discovered = discovered;
    m_listProblem = problem;
    if (instructions.isEmpty() && problem.isEmpty() && meta.is_null()) {
        m_state.setInventory(discovered);
        return;
    }
    Inventory extended = *discovered;
    extended.serversWords = instructions;
    extended.handshakeMeta = meta;
    if (!problem.isEmpty())
        extended.problems += m_state.name() + ": " + problem + '.';
    m_state.setInventory(std::make_shared<const Inventory>(std::move(extended)));
}

} // namespace callsheet
