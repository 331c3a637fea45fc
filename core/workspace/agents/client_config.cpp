#include "core/workspace/agents/client_config.h"

#include "core/base/json.h"

#include <QCoreApplication>
#include <QDir>
#include <QOperatingSystemVersion>

namespace callsheet {

QString AgentClient::configFor(const QStringList& options) const {
    const QString suffix = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? ".exe" : "";
    const QString program =
        QDir::toNativeSeparators(QCoreApplication::applicationDirPath() + "/callsheet-cli" + suffix);
    const QStringList arguments = QStringList("serve") + options;
    // TOML writes a text, and a list of texts, as JSON does.
    if (key == "codex")
        return QString("[mcp_servers.callsheet]\ncommand = %1\nargs = %2").arg(toText(program), toText(arguments));
    nlohmann::ordered_json server;
    if (key == "claude" || key == "vscode")
        server["type"] = "stdio";
    server["command"] = program.toStdString();
    server["args"] = Json(arguments);
    const nlohmann::ordered_json file = {{key == "vscode" ? "servers" : "mcpServers", {{"callsheet", server}}}};
    return QString::fromStdString(file.dump(2));
}

QString AgentClient::advice() const {
    return file.startsWith('~')
               ? QObject::tr("Add these lines to %1 in your home folder, and start %2 again.").arg(file.mid(2), name)
               : QObject::tr(
                     "Put these lines into %1 in your project's folder, beside any servers that it has, and start %2 again.")
                     .arg(file, name);
}

const std::vector<AgentClient>& agentClients() {
    static const std::vector<AgentClient> clients{{"claude", "Claude Code", ".mcp.json"},
                                                  {"codex", "Codex", "~/.codex/config.toml"},
                                                  {"cursor", "Cursor", ".cursor/mcp.json"},
                                                  {"vscode", "VS Code", ".vscode/mcp.json"},
                                                  {"gemini", "Gemini CLI", ".gemini/settings.json"}};
    return clients;
}

} // namespace callsheet
