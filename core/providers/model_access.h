#pragma once

#include "core/providers/provider_accounts.h"
#include "core/providers/provider_keys.h"

#include <set>

namespace callsheet {

/// The providers, their keys and their models, and which model is chosen. "The key" is that of the chosen model's
/// provider; while the demo's model is chosen, it is the default provider's.
class ModelAccess : public QObject {
    Q_OBJECT
public:
    using Options = ModelOptions;

    ModelAccess(Options options, const QString& dataFolder, Settings& settings, Clock& clock);

    /// Says that `start` will follow, so that no key counts as missing before it has been looked for.
    void expectKeys();
    /// Loads every provider's key and lists its models in the background, now and whenever a provider changes.
    void start();
    Task<> stop() { return m_tasks.stop(); }

    /// The provider that "the key" belongs to. Use its name to label the key's field.
    [[nodiscard]] ProviderConfig keyProvider() const { return account()->config(); }
    [[nodiscard]] QString key() const { return account()->key(); }
    /// The only key that may be handed on as `ModelOptions::key`.
    [[nodiscard]] QString defaultProviderKey() const { return m_accounts.all().front()->key(); }
    [[nodiscard]] bool keyForThisRunOnly() const { return account()->keyForThisRunOnly; }
    /// Whether the key store has yet to say if it has the key.
    [[nodiscard]] bool awaitsKey() const { return m_awaitingKeys.contains(account()); }
    /// Reads the stored key, unless there is a key already.
    Task<Result<>> loadKey(std::stop_token stop) { return loadKeyOf(account(), std::move(stop)); }
    /// Uses the key at once, then stores it and lists its models.
    Result<> setKey(const QString& typed);
    /// After `keyNotStored`, keeps the key that was not stored in a private file at `keyFilePath`.
    Result<> keepKeyInFile();
    [[nodiscard]] QString keyFilePath() const;
    /// Whether the key is held back, since it would go to another machine over plain HTTP. `problem` has the
    /// explanation.
    [[nodiscard]] bool needsPlainHttpConsent() const { return account()->needsPlainHttpConsent(); }
    /// Allows the key to go over plain HTTP to this host and port from now on.
    void allowPlainHttp() { m_saved.setAllowsPlainHttp(keyProvider(), true); }

    /// The providers that the user has added. `providerPresets` gives providers to start from.
    [[nodiscard]] std::vector<ProviderConfig> savedProviders() const { return m_saved.list(); }
    /// Adds a provider that has no id, or replaces the provider with that id. Without `key` the provider keeps its key,
    /// unless its host has changed. Gives the provider as it was saved.
    Result<ProviderConfig> saveProvider(const ProviderConfig& provider, const std::optional<QString>& key = {});
    /// Removes a provider and its key. If one of its models is chosen, nothing can be sent until another model is
    /// chosen.
    void removeProvider(const QString& id);
    /// Tries a provider that need not be saved, with `key` as in `saveProvider`. Sends nothing of the project.
    /// Gives a sentence on what was found.
    Task<Result<QString>> testProvider(ProviderConfig provider, std::optional<QString> key, std::stop_token stop);

    /// The models of every provider, grouped by provider.
    [[nodiscard]] const std::vector<ModelInfo>& choices() const { return m_choices; }
    /// Asks the chosen model's provider for its models.
    Task<Result<>> listModels(std::stop_token stop) { return listModelsOf(account(), std::move(stop)); }
    [[nodiscard]] ModelInfo chosen() const;
    [[nodiscard]] bool chosenIsSimulated() const;
    /// Whether the chosen model can be asked. If not, a key is missing or there is a `problem`.
    [[nodiscard]] bool ready() const;
    /// What is wrong with the set-up of the chosen model's provider, and the next step; empty if nothing is.
    [[nodiscard]] QString problem() const { return chosenIsSimulated() ? QString() : account()->problem(); }
    /// Empty unless the chosen model's context is too small. May change with `choicesChanged`.
    [[nodiscard]] QString contextWarning() const;
    /// What to tell the user before this conversation is sent to this model. Empty unless the conversation has gone
    /// only to local models so far, and this model is in a cloud.
    [[nodiscard]] QString cloudNotice(const Entries& conversation, const ModelInfo& model) const;

    /// A model with all that its server says of it, and the means to ask it.
    struct Prepared {
        ModelInfo model;
        std::shared_ptr<ModelService> service;
    };
    /// Prepares the model that is chosen at the time of the call.
    Task<Prepared> prepare(std::stop_token stop, Loading loading = Loading::Allowed);
    /// The service of the chosen model, made without asking its server anything.
    [[nodiscard]] std::unique_ptr<ModelService> provider() const;
    /// Keeps for this run what a refusal has shown about a model.
    void learn(const ModelInfo& model);

Q_SIGNALS:
    /// Also emitted when "the key" now means another provider's, or when `problem` may have changed.
    void keyChanged();
    void awaitsKeyChanged();
    /// The chosen model's provider has accepted its key.
    void keyAccepted();
    void choicesChanged();
    void providersChanged();
    /// The key works for this run, but will be gone after it.
    void keyNotStored(const QString& reason);
    void keyProblem(const QString& message);

private:
    [[nodiscard]] AccountPtr account() const;
    void followSetting(const QString& key);
    void updateChoices();
    void useKey(const AccountPtr& account, const QString& key);
    Task<Result<>> loadKeyOf(AccountPtr account, std::stop_token stop);
    Task<Result<>> listModelsOf(AccountPtr account, std::stop_token stop);
    Task<> loadAndList(AccountPtr account, std::stop_token stop);
    Task<> listAndReport(AccountPtr account, std::stop_token stop);
    Task<> storeAndList(AccountPtr account, std::stop_token stop);
    Task<> forgetKey(ProviderConfig provider, std::stop_token stop);
    Task<> inspectChosen(std::stop_token stop);

    Settings& m_settings;
    SavedProviders m_saved{m_settings};
    ProviderKeys m_keys;
    ProviderAccounts m_accounts;
    std::vector<ModelInfo> m_choices;
    /// The latest account whose key the keychain did not take.
    AccountPtr m_accountWithUnstoredKey;
    std::set<AccountPtr> m_awaitingKeys;
    bool m_started = false;
    TaskGroup m_tasks;
};

} // namespace callsheet
