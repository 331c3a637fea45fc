#pragma once

#include "core/base/secrets.h"
#include "core/mcp/server_config.h"

#include <QUrl>

namespace callsheet::mcp {

/// The tokens and passwords in an expanded configuration, told by their names or their shape.
/// Other values, such as a folder or a workspace's name, are left for the model to read.
Secrets secretsOf(const ServerConfig& server);

/// The environment without the variables whose names say that they are secret.
QProcessEnvironment withoutSecretVariables(QProcessEnvironment environment);

/// Whether an address, as it was written, has a token in its user info, path or query. A variable is no token.
bool addressHoldsSecret(const QString& address);

/// The address without its user info and query, and with a mark in place of each token in its path.
QString addressWithoutSecrets(const QUrl& address);

/// Cuts an address that holds a token down to its host, and replaces each word of a command that holds a token with a
/// mark. Variables are not expanded, and the headers and the environment stay as they are.
ServerConfig withoutSecretsInTarget(ServerConfig server);

} // namespace callsheet::mcp
