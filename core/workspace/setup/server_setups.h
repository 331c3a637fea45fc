#pragma once

#include "core/servers/server_link.h"
#include "core/store/saved_servers.h"

namespace callsheet {

struct ServerWiring {
    QString dataFolder;
    ConnectionMode connectionMode;
    Clock& clock;
    /// The plain addresses as the user wrote them, which tells `localhost` from 127.0.0.1.
    QStringList typedAddresses;
};

/// A link for each plain address, the first being the editor's, and then one for each named server that is on.
std::vector<ServerLink::Setup> serverSetups(const QList<QUrl>& addresses, SavedServers& saved,
                                            const ServerWiring& wiring);

} // namespace callsheet
