#include "core/servers/link_status.h"

#include "core/base/logging.h"

namespace callsheet {
namespace {

const char* nameOfState(LinkState state) {
    constexpr std::array names{"off", "connecting", "connected", "waiting"};
    return names.at(static_cast<size_t>(state));
}

} // namespace

ServerState::ServerState(QString name, bool editorExpected, Clock& clock, std::function<void()> changed)
    : m_name(std::move(name)), m_loggedName(nameForLog(m_name)), m_editorExpected(editorExpected), m_clock(clock),
      m_changed(std::move(changed)) {}

bool ServerState::isEditor() const {
    return m_inventory->fromEditor || (m_editorExpected && m_inventory->tools.empty());
}

void ServerState::setStatus(const LinkStatus& status) {
    if (status == m_status)
        return;
    if (status.state != m_status.state || status.blocked != m_status.blocked)
        qCInfo(logServers).noquote() << m_loggedName << (status.blocked ? "blocked" : nameOfState(status.state));
    m_status = status;
    m_changed();
}

void ServerState::setBlocked(bool blocked) {
    LinkStatus status = m_status;
    status.blocked = blocked;
    setStatus(status);
}

void ServerState::setBusy(const QString& reason) {
    LinkStatus status = m_status;
    status.busy = reason;
    setStatus(status);
}

void ServerState::setInventory(InventoryPtr inventory) {
    m_inventory = std::move(inventory);
    qCInfo(logServers).noquote() << m_loggedName << "has" << m_inventory->tools.size() << "tools, in the dialect"
                                 << (m_inventory->fromEditor ? m_inventory->dialect : "plain") << "with"
                                 << m_inventory->problems.size() << "problems";
    m_changed();
}

void ServerState::noteFailure(const Error& error) {
    if (!is(LinkState::Connected) || error.fault == Fault::Failed)
        return;
    qCInfo(logServers).noquote() << m_loggedName << "gave no answer:" << nameForLog(error.fault);
    if (error.fault != Fault::SessionGone && error.fault != Fault::Unreachable) {
        setBlocked(true);
        return;
    }
    if (isEditor()) {
        ++m_restarts;
        m_lastRestart = m_clock.now();
    }
    setStatus({error.fault == Fault::SessionGone ? LinkState::Connecting : LinkState::Waiting, error.message});
    needsAttention.notify();
}

} // namespace callsheet
