#pragma once

#include "core/store/settings.h"

namespace callsheet {

enum class SecretPlace : std::uint8_t { Keychain, File };

/// Where the API key is kept between runs: the system keychain, or a private file if the user chooses that.
class KeyStore {
public:
    KeyStore(QString dataFolder, Settings& settings, Clock& clock)
        : m_folder(std::move(dataFolder)), m_settings(settings), m_clock(clock) {}

    /// Gives an empty text if no key is stored.
    Task<Result<QString>> load(std::stop_token stop);
    /// Saves to the file if that was chosen before, else to the keychain. An empty key removes the stored one.
    Task<Result<>> save(QString key, std::stop_token stop);
    Result<> saveToFile(const QString& key);
    [[nodiscard]] QString filePath() const { return m_folder + "/api-key"; }

    /// Loads and saves any other secret by name. A secret that is not stored is empty, and saving an empty secret
    /// removes it.
    Task<Result<QString>> loadSecret(QString name, SecretPlace place, std::stop_token stop);
    Task<Result<>> saveSecret(QString name, QString secret, SecretPlace place, std::stop_token stop);
    /// The file in which `SecretPlace::File` keeps the secret of this name.
    [[nodiscard]] QString secretPath(const QString& name) const;

private:
    [[nodiscard]] QString entryName(const QString& name = "gemini-api-key") const;

    QString m_folder;
    Settings& m_settings;
    Clock& m_clock;
};

} // namespace callsheet
