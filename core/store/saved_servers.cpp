#include "core/store/saved_servers.h"

#include "core/mcp/config_secrets.h"
#include "core/mcp/server_address.h"

#include <QCryptographicHash>
#include <algorithm>

namespace callsheet {
namespace {

QString serverSecretName(const QString& server) {
    return "mcp-server " + server;
}

QString savedServerLine(const SavedServer& server) {
    Json entry = mcp::configToJson(server.config);
    entry["name"] = server.config.name;
    entry["confirmed"] = server.confirmed;
    if (server.secrets)
        entry["secrets"] = server.secrets == SecretPlace::File ? "file" : "keychain";
    if (!server.wholeTarget.isEmpty())
        entry["whole_target"] = server.wholeTarget;
    return toText(entry);
}

std::optional<SavedServer> savedServerFrom(const QString& line) {
    const Json entry = parseJson(line.toUtf8()).value_or(Json());
    const auto config = mcp::configFromJson(textAt(entry, "name"), entry);
    if (!config)
        return std::nullopt;
    SavedServer server{*config, member(entry, "confirmed") == true};
    if (entry.contains("secrets"))
        server.secrets = entry["secrets"] == "file" ? SecretPlace::File : SecretPlace::Keychain;
    server.wholeTarget = textAt(entry, "whole_target");
    return server;
}

bool targetHoldsSecret(const mcp::ServerConfig& config) {
    return mcp::withoutSecretsInTarget(config) != config;
}

/// Takes whatever may be a secret out of the server, and gives it as JSON. Gives an empty text if nothing may be a
/// secret.
QString takeSecrets(SavedServer& server) {
    mcp::ServerConfig& config = server.config;
    mcp::ServerConfig secrets{.headers = config.headers, .environment = config.environment};
    if (targetHoldsSecret(config)) {
        secrets = config;
        server.wholeTarget = targetDigest(config);
        config = mcp::withoutSecretsInTarget(config);
    } else if (std::ranges::all_of(config.headers.values() + config.environment.values(), mcp::onlyNamesVariable)) {
        return {};
    }
    std::ranges::fill(config.headers, QString());
    std::ranges::fill(config.environment, QString());
    return toText(mcp::configToJson(secrets));
}

mcp::ServerConfig withTargetOf(mcp::ServerConfig config, const mcp::ServerConfig& source) {
    config.url = source.url;
    config.command = source.command;
    config.arguments = source.arguments;
    return config;
}

} // namespace

QString SavedServer::target() const {
    return wholeTarget.isEmpty() ? targetDigest(config) : wholeTarget;
}

QString targetDigest(const mcp::ServerConfig& config) {
    const auto url = mcp::configuredUrl(config.url);
    const QString address = url ? url->toString(QUrl::FullyEncoded) : config.url;
    const QByteArray whole = toBytes(Json(QStringList{address, config.command} + config.arguments));
    return QString::fromLatin1(QCryptographicHash::hash(whole, QCryptographicHash::Sha256).toHex().left(16));
}

QString serverInFull(const mcp::ServerConfig& config) {
    return argumentsInFull(mcp::configToJson(config));
}

void SavedServers::useForThisRun(const mcp::ConfigFile& file) {
    auto& servers = m_forThisRun.emplace();
    for (const mcp::ServerConfig& config : file.servers)
        servers.push_back({config});
    m_notes = file.notes;
    Q_EMIT changed();
}

std::vector<SavedServer> SavedServers::list() const {
    if (m_forThisRun)
        return *m_forThisRun;
    std::vector<SavedServer> servers;
    for (const QString& line : m_settings.get(setting::savedServers))
        if (const auto server = savedServerFrom(line))
            servers.push_back(*server);
    return servers;
}

QString SavedServers::fingerprint(const SavedServer& server) const {
    return savedServerLine(server) + QString::number(m_timesChanged.value(server.config.name));
}

std::optional<SavedServer> SavedServers::find(const QString& name) const {
    for (const SavedServer& server : list())
        if (server.config.name == name)
            return server;
    return std::nullopt;
}

void SavedServers::replace(const QString& name, const std::optional<SavedServer>& server) {
    ++m_timesChanged[name];
    m_settings.refresh();
    std::vector<SavedServer> servers = list();
    auto place = std::ranges::find(servers, name, [](const SavedServer& other) { return other.config.name; });
    if (place != servers.end())
        place = servers.erase(place);
    if (server)
        servers.insert(place, *server);
    if (m_forThisRun) {
        m_forThisRun = servers;
    } else {
        QStringList lines;
        std::ranges::transform(servers, std::back_inserter(lines), savedServerLine);
        m_settings.set(setting::savedServers, lines);
    }
    Q_EMIT changed();
}

void SavedServers::revokeRulesOf(const QString& name) {
    m_settings.refresh();
    for (const Rule& rule : m_settings.policy().rules)
        if (rule.tool.server == name && !m_forThisRun)
            m_settings.revokeRule(rule);
}

Task<Result<mcp::ServerConfig>> SavedServers::load(QString name, std::stop_token stop) {
    const auto server = find(name);
    if (!server)
        co_return fail(tr("There is no saved server named \"%1\".").arg(name));
    mcp::ServerConfig config = server->config;
    if (!server->secrets)
        co_return config;
    const SecretPlace place = *server->secrets;
    const auto text = co_await m_store.loadSecret(serverSecretName(name), place, stop);
    if (!text)
        co_return fail(tr("The tokens of %1 cannot be read. %2").arg(name, text.error().message));
    const Json secrets = parseJson(text->toUtf8()).value_or(Json());
    for (const auto& [key, values] : {std::pair("headers", &config.headers), {"env", &config.environment}})
        for (const auto& [variable, value] : values->asKeyValueRange())
            value = textAt(member(secrets, key), variable.toStdString());
    if (server->wholeTarget.isEmpty())
        co_return config;
    const mcp::ServerConfig target{.url = textAt(secrets, "url"),
                                   .command = textAt(secrets, "command"),
                                   .arguments = textsOf(member(secrets, "args"))};
    if (target.url.isEmpty() && target.command.isEmpty())
        co_return fail(tr("The tokens of %1 are no longer stored. Remove the server and add it again.").arg(name));
    m_loadedTargets[targetDigest(target)] = target;
    co_return withTargetOf(config, target);
}

std::optional<mcp::ServerConfig> SavedServers::withWholeTarget(const SavedServer& server) const {
    if (server.wholeTarget.isEmpty())
        return server.config;
    if (!m_loadedTargets.contains(server.wholeTarget))
        return std::nullopt;
    return withTargetOf(server.config, m_loadedTargets.value(server.wholeTarget));
}

Task<Result<>> SavedServers::save(mcp::ServerConfig config, QString replaces, SecretPlace place, std::stop_token stop) {
    config.name = config.name.trimmed();
    return keep({std::move(config)}, std::move(replaces), place, std::move(stop));
}

Task<Result<>> SavedServers::keep(SavedServer server, QString replaces, SecretPlace place, std::stop_token stop) {
    const QString name = server.config.name;
    if (auto valid = mcp::checkConfig(server.config); !valid)
        co_return valid;
    if (name != replaces && find(name))
        co_return fail(tr("There is already a server named \"%1\". Choose another name.").arg(name));
    if (const QString secrets = m_forThisRun ? QString() : takeSecrets(server); !secrets.isEmpty()) {
        const auto stored = co_await m_store.saveSecret(serverSecretName(name), secrets, place, stop);
        if (!stored)
            co_return fail(tr("%1 was not saved. %2 Keep its tokens in a private file instead, or write each "
                              "token, and each value of a header or the environment, as ${VARIABLE}.")
                               .arg(name, stored.error().message),
                           stored.error().fault);
        server.secrets = place;
    }
    const auto earlier = find(replaces);
    // What was allowed to one program must not pass to another that takes its name.
    if (earlier && (name != replaces || earlier->target() != server.target()))
        revokeRulesOf(replaces);
    replace(earlier ? replaces : name, server);
    if (earlier && earlier->secrets && (name != replaces || earlier->secrets != server.secrets)) {
        const SecretPlace earlierRow = *earlier->secrets;
        co_await m_store.saveSecret(serverSecretName(replaces), QString(), earlierRow, stop);
    }
    co_return Result<>();
}

Task<Result<QStringList>> SavedServers::importFile(QString path, SecretPlace place, std::stop_token stop) {
    const auto file = mcp::readConfigFile(path);
    if (!file)
        co_return fail(file.error());
    QList<QUrl> addresses;
    for (const QString& typed : m_settings.get(setting::servers))
        addresses += mcp::serverUrl(typed).value_or(QUrl());
    QStringList notes = file->notes;
    for (const mcp::ServerConfig& config : file->servers) {
        const auto url = mcp::configuredUrl(config.url);
        if (find(config.name) || (url && addresses.contains(*url))) {
            notes += tr("%1 is already among the servers, and stays as it is.").arg(config.name);
            continue;
        }
        const bool harmless = config.command.isEmpty() && !toText(mcp::configToJson(config)).contains('$');
        const SavedServer server{config, harmless};
        const auto kept = co_await keep(server, QString(), place, stop);
        if (!kept)
            co_return fail(kept.error());
    }
    co_return notes;
}

Task<Result<>> SavedServers::remove(QString name, std::stop_token stop) {
    const auto secrets = find(name).value_or(SavedServer()).secrets;
    revokeRulesOf(name);
    replace(name, std::nullopt);
    Result<> forgotten;
    if (secrets) {
        const SecretPlace place = *secrets;
        forgotten = co_await m_store.saveSecret(serverSecretName(name), QString(), place, stop);
    }
    co_return forgotten;
}

Task<> SavedServers::moveTokensOutOfSettings(std::stop_token stop) {
    const std::vector<SavedServer> servers = list();
    for (const SavedServer& old : servers) {
        if (m_forThisRun || !old.wholeTarget.isEmpty() || !targetHoldsSecret(old.config))
            continue;
        const QString name = old.config.name;
        // The keychain can take a minute, in which the user may edit the server, here or in another window.
        const auto unchanged = [this, name, before = fingerprint(old)] {
            m_settings.refresh();
            const auto now = find(name);
            return now && fingerprint(*now) == before;
        };
        const auto whole = co_await load(name, stop);
        if (!whole || stop.stop_requested() || !unchanged())
            continue;
        const SecretPlace place = old.secrets.value_or(SecretPlace::Keychain);
        SavedServer moved{*whole, old.confirmed, place};
        const QString secrets = takeSecrets(moved);
        const auto stored = co_await m_store.saveSecret(serverSecretName(name), secrets, place, stop);
        if (stored && unchanged())
            replace(name, moved);
    }
}

void SavedServers::setEnabled(const QString& name, bool enabled) {
    if (auto server = find(name)) {
        server->config.enabled = enabled;
        replace(name, server);
    }
}

void SavedServers::confirm(const QString& name) {
    if (auto server = find(name)) {
        server->confirmed = true;
        replace(name, server);
    }
}

} // namespace callsheet
