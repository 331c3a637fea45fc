#pragma once

#include "core/servers/toolbox.h"
#include "core/store/saved_servers.h"

namespace callsheet {

/// The server's name in a `ToolId` and in the settings, if it was given as a plain address.
QString serverNameOf(const QUrl& address);

/// Migrates the choices that earlier releases saved under an address with a token in its path.
void renameServersInSettings(Settings& settings);

/// The identity of the server that an "always" rule is tied to: its address, or its command with the arguments
/// and folder. Any of those may hold a secret, so the text has a digest of them all, and names only the host, or the
/// program with its script or package.
/// Empty if no server of this name is in use, or if it has been edited since it was connected.
QString bindingOfServerInUse(const QString& name, const Toolbox& toolbox, const SavedServers& saved,
                             const Settings& settings);

} // namespace callsheet
