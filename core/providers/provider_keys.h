#pragma once

#include "core/providers/provider_config.h"
#include "core/store/key_store.h"

namespace callsheet {

/// Keeps each provider's key between runs. A key is stored under its provider's id and origin, so it is not found
/// once the address names another host.
class ProviderKeys {
public:
    ProviderKeys(const QString& dataFolder, Settings& settings, Clock& clock)
        : m_store(dataFolder, settings, clock), m_settings(settings) {}

    /// Gives an empty text if no key is stored.
    Task<Result<QString>> load(const ProviderConfig& provider, std::stop_token stop);
    /// Saves the key to the keychain, unless a file was chosen before. An empty key removes the stored key.
    Task<Result<>> save(ProviderConfig provider, QString key, std::stop_token stop);
    /// Saves the key to a private file, for when the keychain has failed.
    Result<> saveToFile(const ProviderConfig& provider, const QString& key);
    [[nodiscard]] QString filePath(const ProviderConfig& provider) const;

private:
    KeyStore m_store;
    Settings& m_settings;
};

} // namespace callsheet
