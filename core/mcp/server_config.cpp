#include "core/mcp/server_config.h"

#include "core/base/environment.h"
#include "core/mcp/mirrored_headers.h"
#include "core/mcp/server_address.h"

#include <QDir>
#include <QRegularExpression>

namespace callsheet::mcp {
namespace {

/// `inside` is what stands between the braces.
Result<QString> variableValue(const QString& inside, const QProcessEnvironment& environment) {
    const QString name = inside.section(":-", 0, 0).mid(inside.startsWith("env:") ? 4 : 0);
    if (name == "userHome")
        return QDir::homePath();
    if (name == "/" || name == "pathSeparator")
        return QString(QDir::separator());
    if (inside.contains(":-") && environment.value(name).isEmpty())
        return inside.section(":-", 1);
    if (environment.contains(name))
        return environment.value(name);
    if (keyVariables().contains(name))
        return fail(QObject::tr("${%1} is never passed on to a server. Give it a key of its own.").arg(name));
    if (name.contains(':'))
        return fail(QObject::tr("only VS Code can fill in ${%1}. Put the value in its place.").arg(name));
    return fail(QObject::tr("the variable %1 is not set. Set it, or put the value in its place.").arg(name));
}

Result<QString> withVariables(const QString& text, QProcessEnvironment environment) {
    // Without OPENAI_BASE_URL this key is not Callsheet's, and a configuration may hand it on by name.
    if (const QString key = keyVariable("OPENAI_API_KEY");
        !key.isEmpty() && environment.value("OPENAI_BASE_URL").isEmpty())
        environment.insert("OPENAI_API_KEY", key);
    static const QRegularExpression variable(R"(\$\{([^{}]+)\}|\$([A-Z_][A-Z0-9_]*)\b)");
    QString expanded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(text)) {
        // `$NAME` without braces may be part of a password or a path, so it counts only if the variable is set.
        const auto value = match.hasCaptured(1) ? variableValue(match.captured(1), environment)
                                                : environment.value(match.captured(2), match.captured());
        if (!value)
            return value;
        expanded += text.mid(copied, match.capturedStart() - copied) + *value;
        copied = match.capturedEnd();
    }
    return expanded + text.mid(copied);
}

Result<> checkHeaders(const QMap<QString, QString>& headers) {
    static const QRegularExpression unsendable(R"([^\t -~])");
    for (const auto& [name, value] : headers.asKeyValueRange()) {
        if (!isHeaderName(name))
            return fail(QObject::tr("\"%1\" is not a header's name. Write it like Authorization.").arg(name));
        if (value.contains(unsendable))
            return fail(QObject::tr("The header %1 holds a line break or a character that is not ASCII. "
                                    "Paste its value again.")
                            .arg(name));
    }
    return {};
}

} // namespace

Result<> checkConfig(const ServerConfig& server) {
    if (server.name.trimmed().isEmpty())
        return fail(QObject::tr("The server needs a name."));
    // Such names would pass for Callsheet's own tools or for a plain address's, and take over their approvals.
    if (server.name == "callsheet" || server.name.contains("://"))
        return fail(QObject::tr("A server cannot be named \"%1\". Choose another name.").arg(server.name));
    if (server.url.isEmpty() == server.command.isEmpty())
        return fail(server.url.isEmpty() ? QObject::tr("The server needs a url or a command.")
                                         : QObject::tr("The server has both a url and a command. Keep one."));
    if (!server.url.isEmpty() && !server.url.contains('$'))
        if (const auto url = configuredUrl(server.url); !url)
            return fail(url.error());
    return checkHeaders(server.headers);
}

QProcessEnvironment environmentForServers() {
    return usersEnvironment();
}

Result<ServerConfig> expandVariables(ServerConfig server, const QProcessEnvironment& environment) {
    std::vector<QString*> texts{&server.url, &server.command, &server.folder};
    for (QString& argument : server.arguments)
        texts.push_back(&argument);
    for (auto* values : {&server.headers, &server.environment})
        for (QString& value : *values)
            texts.push_back(&value);
    for (QString* text : texts) {
        const auto expanded = withVariables(*text, environment);
        if (!expanded)
            return fail(QObject::tr("%1 cannot be used: %2").arg(server.name, expanded.error().message));
        *text = *expanded;
    }
    return checkConfig(server).map([&] { return server; });
}

bool onlyNamesVariable(const QString& text) {
    static const QRegularExpression reference(R"(\A([A-Za-z]{1,10} )?\$\{(env:|input:)?[\w-]+\}\z)");
    return reference.match(text).hasMatch();
}

Json configToJson(const ServerConfig& server) {
    Json entry = Json::object();
    for (const auto& [key, text] : {std::pair("url", server.url), {"command", server.command}, {"cwd", server.folder}})
        if (!text.isEmpty())
            entry[key] = text;
    for (const QString& argument : server.arguments)
        entry["args"].push_back(argument);
    for (const auto& [name, value] : server.headers.asKeyValueRange())
        entry["headers"][name.toStdString()] = value;
    for (const auto& [name, value] : server.environment.asKeyValueRange())
        entry["env"][name.toStdString()] = value;
    if (server.startTime > Duration())
        entry["startup_timeout_ms"] = server.startTime.count();
    if (!server.enabled)
        entry["disabled"] = true;
    return entry;
}

QString oldSseProblem(const QString& server) {
    return QObject::tr("%1 uses MCP's old SSE transport, which Callsheet does not support. Use the server's "
                       "Streamable HTTP address, which often ends in /mcp, or run it as a command.")
        .arg(server);
}

} // namespace callsheet::mcp
