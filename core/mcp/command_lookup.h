#pragma once

#include "core/mcp/server_config.h"

namespace callsheet::mcp {

/// A server's command, resolved and ready to be started.
struct Command {
    QString program;
    QStringList arguments;
    QString folder;
    QProcessEnvironment environment;
};

/// Does for a server's command what the user's shell would have done: expands `~`, and finds a program that only
/// the shell's own start-up files put on the PATH. A program started from a desktop menu has had neither.
Result<Command> lookUpCommand(const ServerConfig& server, QProcessEnvironment environment);

} // namespace callsheet::mcp
