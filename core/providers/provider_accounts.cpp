#include "core/providers/provider_accounts.h"

#include "core/model/service_http.h"

namespace callsheet {

ProviderAccounts::ProviderAccounts(ModelOptions options, Settings& settings, Clock& clock)
    : m_options(std::move(options)), m_saved(settings), m_clock(clock) {
    const AccountPtr standard = m_accounts.emplace_back(open(m_options.defaultProvider()));
    standard->keyForThisRunOnly = m_options.keyForThisRunOnly;
    standard->setKey(m_options.key);
    if (!m_options.openAiAddress.isEmpty()) {
        const AccountPtr given = m_accounts.emplace_back(open(m_options.openAiProvider()));
        given->keyForThisRunOnly = true;
        if (const auto key = cleanKey(m_options.openAiKey))
            given->setKey(*key);
        else
            given->missing = "OPENAI_API_KEY: " + key.error().message;
    }
    if (const auto& simulated = m_options.simulatedModel) {
        m_simulated = open({.kind = ProviderKind::Gemini, .address = simulated->address.toString()});
        m_simulated->setKey(simulated->key);
    }
    m_unsavedCount = m_accounts.size();
    followSettings();
}

ProviderConfig ProviderAccounts::withOptions(ProviderConfig config) const {
    config.allowsPlainHttp = config.allowsPlainHttp || m_options.allowsPlainHttp;
    if (m_options.contextTokens > 0)
        config.contextTokens = m_options.contextTokens;
    return config;
}

AccountPtr ProviderAccounts::open(ProviderConfig config) const {
    return std::make_shared<ProviderAccount>(withOptions(std::move(config)), m_connections, m_clock);
}

std::vector<AccountPtr> ProviderAccounts::followSettings() {
    for (const AccountPtr& account : m_accounts)
        account->setAllowsPlainHttp(m_options.allowsPlainHttp || m_saved.allowsPlainHttp(account->config()));
    std::vector<AccountPtr> current = m_accounts;
    current.resize(m_unsavedCount);
    std::vector<AccountPtr> opened;
    for (const ProviderConfig& config : m_saved.list()) {
        const AccountPtr before = withId(config.id);
        if (std::ranges::find(current, before) != current.end())
            continue;
        if (before && before->config() == withOptions(config)) {
            current.push_back(before);
            continue;
        }
        const AccountPtr account = opened.emplace_back(open(config));
        if (before && before->config().origin() == config.origin())
            account->setKey(before->key());
        current.push_back(account);
    }
    m_accounts = std::move(current);
    return opened;
}

AccountPtr ProviderAccounts::withId(const QString& id) const {
    const auto hasId = [&](const AccountPtr& account) { return account->config().id == id; };
    const auto found = std::ranges::find_if(m_accounts, hasId);
    return found == m_accounts.end() ? nullptr : *found;
}

AccountPtr ProviderAccounts::ofModel(const QString& modelId) const {
    if (!modelId.contains(':'))
        return m_accounts.front();
    const QString id = modelId.section(':', 0, 0).trimmed().toLower();
    const bool named = !modelId.section(':', 1).trimmed().isEmpty();
    if (AccountPtr account = withId(id); account && named && !id.isEmpty())
        return account;
    AccountPtr unknown = open({.id = id, .name = id});
    unknown->keyForThisRunOnly = true;
    if (!named)
        unknown->missing = QObject::tr("Write the model's name after the colon, as in openai:qwen3.");
    else if (id == "openai")
        unknown->missing = QObject::tr("Set OPENAI_BASE_URL to the server's address, such as http://localhost:11434/v1 "
                                       "or https://api.openai.com/v1, or add a provider in Settings.");
    else
        unknown->missing = QObject::tr("There is no provider \"%1\". Choose another model, or add the provider in "
                                       "Settings. For a model at OPENAI_BASE_URL, write openai:%2.")
                               .arg(id, modelId);
    return unknown;
}

bool ProviderAccounts::isSimulated(const QString& modelId) const {
    return m_options.simulatedModel && modelId.trimmed() == m_options.simulatedModel->choice.id;
}

ModelInfo ProviderAccounts::model(const QString& modelId) const {
    if (m_options.simulatedModel && isSimulated(modelId))
        return m_options.simulatedModel->choice;
    return ofModel(modelId)->model(modelId.contains(':') ? modelId.section(':', 1).trimmed() : modelId);
}

std::vector<ModelInfo> ProviderAccounts::models() const {
    std::vector<ModelInfo> models;
    if (m_options.simulatedModel)
        models.push_back(m_options.simulatedModel->choice);
    for (const AccountPtr& account : m_accounts)
        std::ranges::move(account->models(), std::back_inserter(models));
    return models;
}

} // namespace callsheet
