#pragma once

#include "core/providers/model_options.h"
#include "core/providers/provider_account.h"

namespace callsheet {

/// Every provider of this run, whether it is the default, from the environment or saved, and which one a model's id
/// belongs to.
class ProviderAccounts {
public:
    ProviderAccounts(ModelOptions options, Settings& settings, Clock& clock);

    /// Takes up changes to the saved providers. Gives the accounts that are new, or were edited.
    std::vector<AccountPtr> followSettings();

    /// The default provider comes first.
    [[nodiscard]] const std::vector<AccountPtr>& all() const { return m_accounts; }
    /// Null if no provider has this id.
    [[nodiscard]] AccountPtr withId(const QString& id) const;
    /// The account for a model's id. An id that names an unknown provider gets an account that cannot be asked, never
    /// the default account.
    [[nodiscard]] AccountPtr ofModel(const QString& modelId) const;
    [[nodiscard]] ModelInfo model(const QString& modelId) const;
    [[nodiscard]] std::vector<ModelInfo> models() const;
    [[nodiscard]] bool isSimulated(const QString& modelId) const;
    /// The provider of the demo's model; null outside the demo.
    [[nodiscard]] const AccountPtr& simulated() const { return m_simulated; }
    /// An account that is not among `all`, with this run's options applied.
    [[nodiscard]] AccountPtr open(ProviderConfig config) const;

private:
    [[nodiscard]] ProviderConfig withOptions(ProviderConfig config) const;

    ModelOptions m_options;
    SavedProviders m_saved;
    Clock& m_clock;
    mutable QNetworkAccessManager m_connections;
    AccountPtr m_simulated;
    std::vector<AccountPtr> m_accounts;
    /// How many of the accounts are not saved in the settings.
    size_t m_unsavedCount = 0;
};

} // namespace callsheet
