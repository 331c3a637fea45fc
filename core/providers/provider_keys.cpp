#include "core/providers/provider_keys.h"

#include "core/base/files.h"

#include <QFile>

namespace callsheet {
namespace {

/// The keychain may ask for a password, so it is opened only for the keys that are listed here.
const Setting<QStringList> keysInKeychain{"provider_keys_in_keychain", {}};

QString secretNameOf(const ProviderConfig& provider) {
    return "provider " + provider.id + ' ' + provider.origin();
}

} // namespace

QString ProviderKeys::filePath(const ProviderConfig& provider) const {
    return provider.id.isEmpty() ? m_store.filePath() : m_store.secretPath(secretNameOf(provider));
}

Task<Result<QString>> ProviderKeys::load(const ProviderConfig& provider, std::stop_token stop) {
    if (provider.id.isEmpty())
        return m_store.load(std::move(stop));
    const QString name = secretNameOf(provider);
    const bool inKeychain = m_settings.get(keysInKeychain).contains(name);
    return m_store.loadSecret(name, inKeychain ? SecretPlace::Keychain : SecretPlace::File, std::move(stop));
}

Task<Result<>> ProviderKeys::save(ProviderConfig provider, QString key, std::stop_token stop) {
    Result<> saved;
    const QString name = secretNameOf(provider);
    const bool inKeychain = m_settings.get(keysInKeychain).contains(name);
    if (provider.id.isEmpty()) {
        saved = co_await m_store.save(key, stop);
    } else if (QFile::exists(filePath(provider)) || (key.isEmpty() && !inKeychain)) {
        saved = co_await m_store.saveSecret(name, key, SecretPlace::File, stop);
    } else {
        saved = co_await m_store.saveSecret(name, key, SecretPlace::Keychain, stop);
        if (saved || key.isEmpty())
            m_settings.setListed(keysInKeychain, name, !key.isEmpty());
    }
    co_return saved;
}

Result<> ProviderKeys::saveToFile(const ProviderConfig& provider, const QString& key) {
    if (provider.id.isEmpty())
        return m_store.saveToFile(key);
    return writePrivateFile(filePath(provider), key.toUtf8()).map([&] {
        m_settings.setListed(keysInKeychain, secretNameOf(provider), false);
    });
}

} // namespace callsheet
