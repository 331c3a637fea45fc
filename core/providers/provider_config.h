#pragma once

#include "core/store/settings.h"

namespace callsheet {

enum class ProviderKind : std::uint8_t { OpenAiCompatible, Vertex, Gemini };

/// Where a provider is and how it is reached. Holds no secret.
struct ProviderConfig {
    /// The prefix of the provider's model ids, as in `ollama:qwen3`. The id is made from the name at the first save,
    /// and then kept. Empty for a provider that is not saved yet, and for the default provider.
    QString id;
    QString name;
    ProviderKind kind = ProviderKind::OpenAiCompatible;
    /// The address as it was typed. For the Gemini API and Vertex AI, empty means Google's own host.
    QString address;
    /// The project and the location are for Vertex AI. Without a project, Vertex AI takes an express key.
    QString project;
    QString location;
    /// The context that the models are loaded with, for a server that does not say. Zero if the user has not said.
    qint64 contextTokens = 0;
    /// The user's consent to sending the key unencrypted, which applies to this address's host and port alone.
    bool allowsPlainHttp = false;

    bool operator==(const ProviderConfig&) const = default;

    /// Fails if the address, project or location is malformed.
    [[nodiscard]] Result<QUrl> url() const;
    /// The scheme, host and port, to which the key and the consent are tied. Empty if `url` fails.
    [[nodiscard]] QString origin() const;
    /// Whether a key would cross the network unencrypted, so that `allowsPlainHttp` is needed to send one.
    [[nodiscard]] bool exposesKey() const;
};

/// Well-known providers at their usual addresses, to fill a form with.
std::vector<ProviderConfig> providerPresets();

namespace setting {
/// The saved providers, a line of JSON each. Use them through `SavedProviders`.
inline const Setting<QStringList> providers{"providers", {}};
/// The origins to which a key may go over plain HTTP.
inline const Setting<QStringList> plainHttpOrigins{"plain_http_origins", {}};
} // namespace setting

/// The providers that the user has added, as the settings store them.
class SavedProviders {
public:
    explicit SavedProviders(Settings& settings) : m_settings(settings) {}

    /// The providers sorted by name, without any of a kind that this version does not know.
    [[nodiscard]] std::vector<ProviderConfig> list() const;
    /// Adds a provider that has no id, or replaces the provider with that id. Gives the provider as it was saved.
    Result<ProviderConfig> save(ProviderConfig provider);
    void remove(const QString& id);

    [[nodiscard]] bool allowsPlainHttp(const ProviderConfig& provider) const;
    void setAllowsPlainHttp(const ProviderConfig& provider, bool allowed);

private:
    Settings& m_settings;
};

} // namespace callsheet
