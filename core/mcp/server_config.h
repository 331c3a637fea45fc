#pragma once

#include "core/base/json.h"
#include "core/base/wait.h"

#include <QMap>
#include <QProcessEnvironment>

namespace callsheet::mcp {

/// A named server: either `url` with `headers`, or `command` with its arguments, environment and folder. Any of these
/// may hold `${VARIABLE}`.
struct ServerConfig {
    QString name;
    QString url;
    QMap<QString, QString> headers;
    QString command;
    QStringList arguments;
    QMap<QString, QString> environment;
    QString folder;
    bool enabled = true;
    /// How long the server may take to start, according to its entry. Zero if the entry does not say.
    Duration startTime{};

    bool operator==(const ServerConfig&) const = default;
};

/// Gives a transport its server's expanded configuration. Getting it may wait on the keychain, so transports ask late.
using ConfigSource = std::function<Task<Result<ServerConfig>>(std::stop_token)>;

/// Fails on what could never connect, naming the field.
Result<> checkConfig(const ServerConfig& server);

/// Callsheet's environment, without the providers' keys.
QProcessEnvironment environmentForServers();

/// Replaces the variables with their values. Fails on a variable that has no value.
Result<ServerConfig> expandVariables(ServerConfig server, const QProcessEnvironment& environment);
/// Whether a text is nothing but a variable, at most after a word such as `Bearer`, and so holds no secret itself.
bool onlyNamesVariable(const QString& text);

/// The configuration as an entry of `mcpServers`, without its name.
Json configToJson(const ServerConfig& server);

/// Tells the user that this server speaks only the SSE transport of 2024, which is not supported.
QString oldSseProblem(const QString& server);

} // namespace callsheet::mcp
