#include "core/workspace/setup/server_setups.h"

#include "core/mcp/http_transport.h"
#include "core/mcp/server_address.h"
#include "core/mcp/stdio_transport.h"
#include "core/unreal/dialect/editor_dialect.h"
#include "core/workspace/setup/rule_binding.h"

#include <QCryptographicHash>
#include <QHostAddress>

namespace callsheet {
namespace {

/// Reads a server's secrets once for all its attempts to connect, since the keychain may ask for a password.
class ConfigLoader {
public:
    ConfigLoader(SavedServers& saved, const SavedServer& server) : m_saved(saved), m_name(server.config.name) {
        if (!server.confirmed)
            m_loaded = fail(QObject::tr("%1 was imported, and does not start until you have confirmed it among the "
                                        "servers in Callsheet's window.")
                                .arg(m_name));
        else if (!server.secrets)
            m_loaded = server.config;
    }

    Task<Result<mcp::ServerConfig>> load(std::stop_token stop) {
        if (!m_loaded) {
            const auto config = co_await m_saved.load(m_name, stop);
            if (stop.stop_requested())
                co_return cancelled();
            m_loaded = config;
        }
        co_return m_loaded->and_then(
            [](const mcp::ServerConfig& config) { return mcp::expandVariables(config, mcp::environmentForServers()); });
    }

private:
    SavedServers& m_saved;
    QString m_name;
    std::optional<Result<mcp::ServerConfig>> m_loaded;
};

QString endpointOf(const QUrl& address) {
    const bool isLocal = address.host() == "localhost" || QHostAddress(address.host()).isLoopback();
    return address.host().isEmpty() ? QString()
                                    : (isLocal ? "localhost" : address.host()) + ':' + QString::number(address.port());
}

ServerLink::Setup linkSetup(const QString& name, const QByteArray& identity, const ServerWiring& wiring) {
    const QString digest = QCryptographicHash::hash(identity, QCryptographicHash::Sha1).toHex().left(16);
    const QString cache = wiring.dataFolder + "/cache/toolsets-" + digest + ".json";
    return {name, nullptr, std::make_shared<unreal::EditorDialect>(name, cache, wiring.clock), wiring.connectionMode};
}

ServerLink::Setup namedSetup(const SavedServer& server, SavedServers& saved, const ServerWiring& wiring) {
    const mcp::ServerConfig& config = server.config;
    const mcp::ConfigSource source =
        std::bind_front(&ConfigLoader::load, std::make_shared<ConfigLoader>(saved, server));
    const QString identity = config.name + config.url + config.command + server.wholeTarget;
    ServerLink::Setup setup = linkSetup(config.name, identity.toUtf8(), wiring);
    if (config.url.isEmpty())
        setup.transport = std::make_unique<mcp::StdioTransport>(source, wiring.clock);
    else
        setup.transport = std::make_unique<mcp::HttpTransport>(source, wiring.clock);
    // An editor has no TLS, so only a server on plain HTTP may be one.
    const bool mayBeEditor = !config.url.isEmpty() && !config.url.startsWith("https:", Qt::CaseInsensitive);
    setup.handshake = mayBeEditor ? mcp::Handshake::Initialize : mcp::Handshake::Discover;
    setup.fingerprint = saved.fingerprint(server);
    setup.startTime = config.startTime;
    setup.endpoint = endpointOf(QUrl(config.url));
    return setup;
}

QString asTyped(const QUrl& address, const ServerWiring& wiring) {
    for (const QString& typed : wiring.typedAddresses)
        if (mcp::serverUrl(typed) == address)
            return typed;
    return {};
}

} // namespace

std::vector<ServerLink::Setup> serverSetups(const QList<QUrl>& addresses, SavedServers& saved,
                                            const ServerWiring& wiring) {
    std::vector<ServerLink::Setup> setups;
    for (const QUrl& address : addresses) {
        auto setup = linkSetup(serverNameOf(address), address.toEncoded(), wiring);
        setup.transport = std::make_unique<mcp::HttpTransport>(address, wiring.clock, asTyped(address, wiring));
        setup.handshake = setups.empty() ? mcp::Handshake::Editor : mcp::Handshake::Initialize;
        setup.fingerprint = QString::number(setups.size()) + ' ' + address.toString(QUrl::FullyEncoded);
        setup.endpoint = endpointOf(address);
        setups.push_back(std::move(setup));
    }
    // Two links to one editor would overlap their calls.
    QStringList taken;
    for (const QUrl& address : addresses)
        taken += targetDigest({.url = address.toString(QUrl::FullyEncoded)});
    for (const SavedServer& server : saved.list()) {
        const bool bare = !server.config.url.isEmpty() && server.config.headers.isEmpty();
        if (!server.config.enabled || (bare && taken.contains(server.target())))
            continue;
        if (bare)
            taken += server.target();
        setups.push_back(namedSetup(server, saved, wiring));
    }
    return setups;
}

} // namespace callsheet
