#include "core/providers/model_access.h"

#include "core/model/budget.h"
#include "core/model/cost.h"
#include "core/model/service_http.h"
#include "core/providers/provider_check.h"
#include <set>

namespace callsheet {

ModelAccess::ModelAccess(Options options, const QString& dataFolder, Settings& settings, Clock& clock)
    : m_settings(settings), m_keys(dataFolder, settings, clock), m_accounts(std::move(options), settings, clock),
      m_choices(m_accounts.models()) {
    connect(&settings, &Settings::changed, this, &ModelAccess::followSetting);
}

void ModelAccess::expectKeys() {
    m_awaitingKeys = {m_accounts.all().begin(), m_accounts.all().end()};
    Q_EMIT awaitsKeyChanged();
}

void ModelAccess::start() {
    m_started = true;
    for (const AccountPtr& each : std::vector(m_accounts.all()))
        m_tasks.add(loadAndList(each, m_tasks.token()));
}

AccountPtr ModelAccess::account() const {
    return m_accounts.ofModel(m_settings.get(setting::model));
}

void ModelAccess::followSetting(const QString& key) {
    if (key == setting::providers.key || key == setting::plainHttpOrigins.key) {
        const std::vector<AccountPtr> opened = m_accounts.followSettings();
        Q_EMIT providersChanged();
        updateChoices();
        for (const AccountPtr& each : std::vector(m_accounts.all()))
            if (m_started && (each->config().exposesKey() || std::ranges::find(opened, each) != opened.end()))
                m_tasks.add(loadAndList(each, m_tasks.token()));
    } else if (key != setting::model.key) {
        return;
    } else if (m_started) {
        m_tasks.add(inspectChosen(m_tasks.token()));
    }
    Q_EMIT keyChanged();
}

void ModelAccess::updateChoices() {
    m_choices = m_accounts.models();
    Q_EMIT choicesChanged();
}

Task<Result<>> ModelAccess::loadKeyOf(AccountPtr account, std::stop_token stop) {
    if (!account->key().isEmpty() || account->keyForThisRunOnly)
        co_return Result<>();
    const auto stored = co_await m_keys.load(account->config(), stop);
    const auto clean = stored.and_then(cleanKey);
    if (!clean)
        co_return fail(clean.error());
    // The user may have typed a key meanwhile.
    if (account->key().isEmpty() && !clean->isEmpty()) {
        account->setKey(*clean);
        Q_EMIT keyChanged();
    }
    co_return Result<>();
}

Result<> ModelAccess::setKey(const QString& typed) {
    return cleanKey(typed).map([this](const QString& clean) { useKey(account(), clean); });
}

void ModelAccess::useKey(const AccountPtr& account, const QString& key) {
    if (account->key() == key)
        return;
    account->setKey(key);
    if (account->config().id.isEmpty() && !m_settings.get(setting::dailyLimits).isEmpty())
        m_settings.set(setting::dailyLimits, {});
    Q_EMIT keyChanged();
    m_tasks.add(storeAndList(account, m_tasks.token()));
}

Result<> ModelAccess::keepKeyInFile() {
    const AccountPtr meant = m_accountWithUnstoredKey ? m_accountWithUnstoredKey : account();
    return m_keys.saveToFile(meant->config(), meant->key());
}

QString ModelAccess::keyFilePath() const {
    return m_keys.filePath((m_accountWithUnstoredKey ? m_accountWithUnstoredKey : account())->config());
}

Task<> ModelAccess::storeAndList(AccountPtr account, std::stop_token stop) {
    Result<> stored;
    if (!account->keyForThisRunOnly)
        stored = co_await m_keys.save(account->config(), account->key(), stop);
    if (!stored && !stop.stop_requested()) {
        m_accountWithUnstoredKey = account;
        Q_EMIT keyNotStored(stored.error().message);
    }
    if (account->key().isEmpty()) {
        account->forgetModels();
        updateChoices();
    }
    if (!account->lacksKey())
        co_await listAndReport(account, stop);
}

Task<> ModelAccess::loadAndList(AccountPtr account, std::stop_token stop) {
    const auto loaded = co_await loadKeyOf(account, stop);
    if (m_awaitingKeys.erase(account) > 0)
        Q_EMIT awaitsKeyChanged();
    if (!loaded && !stop.stop_requested() && account == this->account())
        Q_EMIT keyProblem(loaded.error().message);
    if (loaded && !account->lacksKey())
        co_await listAndReport(account, stop);
}

Task<> ModelAccess::listAndReport(AccountPtr account, std::stop_token stop) {
    const QString listedFor = account->key();
    const auto listed = co_await listModelsOf(account, stop);
    // A provider that is not in use may well be switched off.
    if (stop.stop_requested() || account != this->account() || account->key() != listedFor)
        co_return;
    // Vertex's list is our own, and says nothing of the key.
    if (listed && !listedFor.isEmpty() && account->config().kind != ProviderKind::Vertex)
        Q_EMIT keyAccepted();
    if (listed)
        co_await inspectChosen(stop);
    else
        Q_EMIT keyProblem(listed.error().message);
}

Task<Result<>> ModelAccess::listModelsOf(AccountPtr account, std::stop_token stop) {
    auto listed = co_await account->listModels(stop);
    if (listed)
        updateChoices();
    co_return listed;
}

Result<ProviderConfig> ModelAccess::saveProvider(const ProviderConfig& provider, const std::optional<QString>& key) {
    const auto clean = cleanKey(key.value_or(QString()));
    if (!clean)
        return fail(clean.error());
    const std::vector<ProviderConfig> before = m_saved.list();
    auto saved = m_saved.save(provider);
    if (!saved)
        return saved;
    for (const ProviderConfig& earlier : before)
        if (earlier.id == saved->id && earlier.origin() != saved->origin())
            m_tasks.add(forgetKey(earlier, m_tasks.token()));
    // The environment may have taken this id for another host.
    const AccountPtr inUse = m_accounts.withId(saved->id);
    if (key)
        useKey(inUse && !inUse->keyForThisRunOnly ? inUse : m_accounts.open(*saved), *clean);
    return saved;
}

void ModelAccess::removeProvider(const QString& id) {
    for (const ProviderConfig& provider : m_saved.list())
        if (provider.id == id)
            m_tasks.add(forgetKey(provider, m_tasks.token()));
    m_saved.remove(id);
}

Task<> ModelAccess::forgetKey(ProviderConfig provider, std::stop_token stop) {
    const auto removed = co_await m_keys.save(provider, QString(), stop);
    if (!removed && !stop.stop_requested())
        Q_EMIT keyProblem(removed.error().message);
}

Task<Result<QString>> ModelAccess::testProvider(ProviderConfig provider, std::optional<QString> key,
                                                std::stop_token stop) {
    const TaskGroup::Member member(m_tasks, stop);
    Result<QString> used = key.value_or(QString());
    const AccountPtr saved = provider.id.isEmpty() ? nullptr : m_accounts.withId(provider.id);
    if (!key && saved && saved->config().origin() == provider.origin()) {
        const auto loaded = co_await loadKeyOf(saved, member.token());
        used = loaded.map([&] { return saved->key(); });
    }
    used = used.and_then(cleanKey);
    if (!used)
        co_return used;
    const AccountPtr tried = m_accounts.open(provider);
    tried->setKey(*used);
    auto found = co_await checkProvider(tried, member.token());
    co_return found;
}

ModelInfo ModelAccess::chosen() const {
    return m_accounts.model(m_settings.get(setting::model));
}

bool ModelAccess::chosenIsSimulated() const {
    return m_accounts.isSimulated(m_settings.get(setting::model));
}

bool ModelAccess::ready() const {
    return chosenIsSimulated() || (!account()->lacksKey() && problem().isEmpty());
}

QString ModelAccess::contextWarning() const {
    return smallContextWarning(chosen());
}

QString ModelAccess::cloudNotice(const Entries& conversation, const ModelInfo& model) const {
    // A failed request to a cloud may never have left, so only an answer from one counts.
    bool wentLocal = false;
    bool answeredByCloud = false;
    for (const EntryPtr& entry : conversation) {
        if (const auto* answer = entry->as<ModelAnswer>())
            (answer->usage.local ? wentLocal : answeredByCloud) = true;
        else if (const auto* failed = entry->as<RequestFailed>())
            wentLocal = wentLocal || failed->usage.local;
    }
    const bool onlyLocal = wentLocal && !answeredByCloud;
    if (model.local || m_accounts.isSimulated(model.id) || !onlyLocal)
        return {};
    return tr("This conversation has gone only to local models so far. With %1, all of it goes to %2, including what "
              "the tools have read from your project.")
        .arg(model.apiId, model.group);
}

std::unique_ptr<ModelService> ModelAccess::provider() const {
    return (chosenIsSimulated() ? m_accounts.simulated() : account())->service();
}

Task<ModelAccess::Prepared> ModelAccess::prepare(std::stop_token stop, Loading loading) {
    const AccountPtr asked = account();
    const ModelInfo model = chosen();
    if (model.provider.isEmpty())
        co_return Prepared{model, provider()};
    co_await loadKeyOf(asked, stop);
    co_await asked->inspect(model.apiId, loading, stop);
    updateChoices();
    co_return Prepared{asked->model(model.apiId), asked->service()};
}

Task<> ModelAccess::inspectChosen(std::stop_token stop) {
    co_await prepare(stop, Loading::Avoided);
}

void ModelAccess::learn(const ModelInfo& model) {
    m_accounts.ofModel(model.id)->learn(model);
    updateChoices();
}

} // namespace callsheet
