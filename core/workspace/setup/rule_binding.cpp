#include "core/workspace/setup/rule_binding.h"

#include "core/mcp/config_secrets.h"
#include "core/mcp/server_address.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace callsheet {
namespace {

QString withDigest(const QString& readable, const QStringList& whole) {
    const QByteArray digest = QCryptographicHash::hash(toBytes(Json(whole)), QCryptographicHash::Sha256);
    return readable + " #" + QString::fromLatin1(digest.toHex().left(16));
}

QString bindingOfAddress(const QUrl& address) {
    const auto allButHost = QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment;
    return withDigest(address.toString(allButHost), {address.toString(QUrl::FullyEncoded)});
}

QString readableCommand(const mcp::ServerConfig& server) {
    static const QRegularExpression scriptOrPackage(
        R"(\A(@[\w.-]+/[\w.@-]+|(\w:)?[\w./\\~ -]+\.(py|[cm]?js|ts|jar|sh|dll))\z)");
    // A whole command line may have been typed as the program.
    QStringList words(server.command.section(" -", 0, 0));
    for (const QString& argument : server.arguments)
        if (argument.contains(scriptOrPackage))
            words += argument;
        else if (words.last() != "…")
            words += "…";
    return words.join(' ');
}

QString bindingOfServer(const mcp::ServerConfig& server) {
    const mcp::ServerConfig identity{.name = server.name,
                                     .url = server.url,
                                     .command = server.command,
                                     .arguments = server.arguments,
                                     .folder = server.folder};
    const auto expanded = mcp::expandVariables(identity, mcp::environmentForServers());
    if (!expanded)
        return {};
    if (!expanded->url.isEmpty())
        return mcp::configuredUrl(expanded->url).map(bindingOfAddress).value_or(QString());
    // `node server.js` is another program in another folder.
    const QDir folder(expanded->folder);
    QStringList whole(expanded->folder);
    for (const QString& word : QStringList(expanded->command) + expanded->arguments)
        whole += !word.isEmpty() && folder.exists(word) ? folder.absoluteFilePath(word) : word;
    return withDigest(readableCommand(mcp::withoutSecretsInTarget(server)), whole);
}

} // namespace

QString serverNameOf(const QUrl& address) {
    return mcp::addressWithoutSecrets(address);
}

void renameServersInSettings(Settings& settings) {
    for (const auto* list : {&setting::distrustedServers, &setting::toolsOff, &setting::toolsPinned})
        for (const QString& item : settings.get(*list)) {
            const QString server = item.section(' ', 0, 0);
            const QString name = server.contains("://") ? serverNameOf(QUrl(server)) : server;
            if (name == server)
                continue;
            settings.setListed(*list, name + item.mid(server.size()), true);
            settings.setListed(*list, item, false);
        }
}

QString bindingOfServerInUse(const QString& name, const Toolbox& toolbox, const SavedServers& saved,
                             const Settings& settings) {
    const ServerLink* link = toolbox.link(name);
    if (link == nullptr)
        return {};
    for (const SavedServer& server : saved.list())
        if (saved.fingerprint(server) == link->fingerprint()) {
            const auto whole = saved.withWholeTarget(server);
            return whole ? bindingOfServer(*whole) : QString();
        }
    for (const QString& typed : settings.get(setting::servers))
        if (const auto address = mcp::serverUrl(typed); address && serverNameOf(*address) == name)
            return bindingOfAddress(*address);
    return {};
}

} // namespace callsheet
