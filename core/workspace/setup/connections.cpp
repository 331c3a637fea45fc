#include "core/workspace/setup/connections.h"

#include "core/mcp/config_secrets.h"
#include "core/mcp/server_address.h"
#include "core/workspace/setup/server_setups.h"

namespace callsheet {

Connections::Connections(Setup setup) : m_setup(std::move(setup)) {
    connect(&m_setup.saved, &SavedServers::changed, this, [this] {
        m_changePending = m_following;
        QMetaObject::invokeMethod(this, &Connections::applyPendingChange, Qt::QueuedConnection);
    });
    connect(&m_setup.chat, &Chat::turnFinished, this, &Connections::applyPendingChange, Qt::QueuedConnection);
}

void Connections::followSavedServers() {
    m_following = true;
    m_switches.add(m_setup.saved.moveTokensOutOfSettings(m_switches.token()));
}

void Connections::applyPendingChange() {
    // Connecting again would stop the turn.
    if (!m_following || !m_changePending || m_setup.chat.running())
        return;
    m_changePending = false;
    if (const auto connected = connectServers(Which::Changed); !connected)
        Q_EMIT failed(connected.error().message);
}

Result<> Connections::connectServers(Which which) {
    const QStringList typedAddresses = m_setup.settings.get(setting::servers);
    QList<QUrl> addresses;
    for (const QString& typed : typedAddresses) {
        const auto address = mcp::serverUrl(typed);
        if (!address)
            return fail(address.error());
        if (!addresses.contains(*address))
            addresses += *address;
    }
    const ServerWiring wiring{m_setup.dataFolder, m_setup.mode, m_setup.clock, typedAddresses};
    std::vector<ServerLink::Setup> servers = serverSetups(addresses, m_setup.saved, wiring);
    if (m_onlyEditors)
        std::erase_if(servers, [](const ServerLink::Setup& one) { return one.handshake == mcp::Handshake::Discover; });
    m_switches.add(switchServers(std::move(servers), which));
    return {};
}

Result<> Connections::connectToEditorAt(const QString& typed) {
    if (const QStringList servers = m_setup.settings.get(setting::servers); servers.value(0) != typed) {
        const auto address = mcp::serverUrl(typed);
        if (!address)
            return fail(address.error());
        if (mcp::addressHoldsSecret(typed))
            return fail(tr("This address holds a password or a token, which the settings file must not. Add the "
                           "server under Settings > Servers, which keeps tokens in the keychain."));
        const QStringList wanted = QStringList(address->toString()) + servers.mid(1);
        // The other addresses may have come from the command line, with their tokens.
        if (std::ranges::any_of(wanted, mcp::addressHoldsSecret))
            m_setup.settings.setForThisRun(setting::servers, wanted);
        else
            m_setup.settings.set(setting::servers, wanted);
    }
    return connectServers();
}

Task<> Connections::settled(std::stop_token stop) {
    co_await m_switching.enter(Priority::User, stop);
    co_await m_setup.toolbox.settled(stop);
}

void Connections::disconnectServers() {
    m_switches.add(switchServers({}, Which::All));
}

Task<> Connections::stop() {
    m_following = false;
    disconnectServers();
    return m_switches.stop();
}

Task<> Connections::switchServers(std::vector<ServerLink::Setup> servers, Which which) {
    const std::stop_token unstoppable;
    const auto slot = co_await m_switching.enter(Priority::User, unstoppable);
    // Each wait gives the user time to start something new.
    do {
        co_await m_setup.chat.stop();
        co_await m_setup.jobs.stop();
        co_await m_setup.openProject.stop();
    } while (m_setup.chat.running() || !m_setup.jobs.idle());
    QStringList staying;
    if (which == Which::Changed)
        std::ranges::transform(servers, std::back_inserter(staying), &ServerLink::Setup::fingerprint);
    co_await m_setup.toolbox.disconnectAllBut(staying);
    m_setup.toolbox.connectTo(std::move(servers));
}

} // namespace callsheet
