#pragma once

#include "core/mcp/config_file.h"
#include "core/store/key_store.h"

namespace callsheet {

struct SavedServer {
    /// If the server has `secrets`, the values of its headers and environment are empty here, and its address or
    /// command lacks its tokens.
    mcp::ServerConfig config;
    /// False for an import that would run a command or send a variable, until the user has seen it.
    bool confirmed = true;
    /// Where the server's secret values are stored. Nothing if there are none, or they only name variables.
    std::optional<SecretPlace> secrets;
    /// The `targetDigest` of the whole configuration, if tokens were taken out of the address or command.
    QString wholeTarget;

    /// Two servers have equal targets if they have the same address, or the same command and arguments.
    [[nodiscard]] QString target() const;
};

/// A digest of the address, or of the command with its arguments.
QString targetDigest(const mcp::ServerConfig& config);

/// The named servers, used beside the plain addresses of `setting::servers`. A change counts from the next connection.
class SavedServers : public QObject {
    Q_OBJECT
public:
    SavedServers(const QString& dataFolder, Settings& settings, Clock& clock)
        : m_settings(settings), m_store(dataFolder, settings, clock) {}

    /// Uses a file's servers in place of the saved servers. From then on, changes last only for this run.
    void useForThisRun(const mcp::ConfigFile& file);
    [[nodiscard]] bool forThisRunOnly() const { return m_forThisRun.has_value(); }
    /// The notes on the file that was given to `useForThisRun`.
    [[nodiscard]] const QStringList& notes() const { return m_notes; }

    [[nodiscard]] std::vector<SavedServer> list() const;
    /// A text that differs after any change to the server, even a change to its secret values alone.
    [[nodiscard]] QString fingerprint(const SavedServer& server) const;
    /// A server's configuration with its secret values, for editing, confirming or connecting.
    Task<Result<mcp::ServerConfig>> load(QString name, std::stop_token stop);
    /// The server's configuration with the tokens of its address or command, without waiting. Nothing if the tokens
    /// need a `load` that has not been made.
    [[nodiscard]] std::optional<mcp::ServerConfig> withWholeTarget(const SavedServer& server) const;
    /// Adds a server, or edits the server named by `replaces`. Either way the user has seen the server, so it is
    /// confirmed.
    Task<Result<>> save(mcp::ServerConfig config, QString replaces, SecretPlace place, std::stop_token stop);
    /// Adds a file's servers, keeping any that has the same name. Gives the notes for the user.
    Task<Result<QStringList>> importFile(QString path, SecretPlace place, std::stop_token stop);
    /// Removes a server, with its secret values and its approval rules.
    Task<Result<>> remove(QString name, std::stop_token stop);
    /// Moves the tokens that earlier releases left in addresses and commands to where each server's other secrets are,
    /// or else to the keychain. A server stays as it is if that fails.
    Task<> moveTokensOutOfSettings(std::stop_token stop);
    void setEnabled(const QString& name, bool enabled);
    /// Call this only after showing the user `serverInFull`.
    void confirm(const QString& name);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] std::optional<SavedServer> find(const QString& name) const;
    Task<Result<>> keep(SavedServer server, QString replaces, SecretPlace place, std::stop_token stop);
    /// Replaces the server called `name`, or adds `server` at the end. Without `server`, removes the server called
    /// `name`.
    void replace(const QString& name, const std::optional<SavedServer>& server);
    void revokeRulesOf(const QString& name);

    Settings& m_settings;
    KeyStore m_store;
    std::optional<std::vector<SavedServer>> m_forThisRun;
    QStringList m_notes;
    QHash<QString, int> m_timesChanged;
    /// The addresses and commands that have been loaded, by their `targetDigest`.
    QHash<QString, mcp::ServerConfig> m_loadedTargets;
};

/// All that a server would run or be sent, for a person to judge: nothing is cut, and no character is invisible.
QString serverInFull(const mcp::ServerConfig& config);

} // namespace callsheet
