#pragma once

#include "core/store/settings.h"

namespace callsheet {

enum class ProviderKind : std::uint8_t { OpenAiCompatible, Vertex, Gemini };

/// Where a provider is and how it is reached. Holds no secret.
struct ProviderConfig {
    /// Starts its models' ids, as in `ollama:qwen3`. Made from the name when it is first saved, and then kept.
    /// Empty for one that is not saved yet, and for the default provider.
    QString id;
    QString name;
    ProviderKind kind = ProviderKind::OpenAiCompatible;
    /// As typed. For Google's two, empty means Google's own host.
    QString address;
    /// These two are for Vertex. Without a project, it takes an express key.
    QString project;
    QString location;
    /// The context that its models are loaded with, for a server that does not say. Zero if the user has not said.
    qint64 contextTokens = 0;
    /// The user's consent to sending its key unencrypted. It holds for this address's host and port alone.
    bool allowsPlainHttp = false;

    bool operator==(const ProviderConfig&) const = default;

    /// Fails if the address, project or location cannot be one.
    [[nodiscard]] Result<QUrl> url() const;
    /// Its scheme, host and port, to which its key and the consent are tied. Empty if `url` fails.
    [[nodiscard]] QString origin() const;
    /// Whether a key would cross the network unencrypted, so that `allowsPlainHttp` is needed to send one.
    [[nodiscard]] bool exposesKey() const;
};

/// Well-known providers at their usual addresses, to fill a form with.
std::vector<ProviderConfig> providerPresets();

namespace setting {
/// A line of JSON each. Use them through `SavedProviders`.
inline const Setting<QStringList> providers{"providers", {}};
/// The origins to which a key may go over plain HTTP.
inline const Setting<QStringList> plainHttpOrigins{"plain_http_origins", {}};
} // namespace setting

/// The providers that the user has added, as they stand in the settings.
class SavedProviders {
public:
    explicit SavedProviders(Settings& settings) : m_settings(settings) {}

    /// Sorted by name. Leaves out any of a kind that this version does not know.
    [[nodiscard]] std::vector<ProviderConfig> list() const;
    /// Adds one without an id, and otherwise replaces the one with its id. Gives it as it was saved.
    Result<ProviderConfig> save(ProviderConfig provider);
    void remove(const QString& id);

    [[nodiscard]] bool allowsPlainHttp(const ProviderConfig& provider) const;
    void setAllowsPlainHttp(const ProviderConfig& provider, bool allowed);

private:
    Settings& m_settings;
};

} // namespace callsheet
