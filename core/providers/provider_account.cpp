#include "core/providers/provider_account.h"

#include "core/base/secrets.h"
#include "core/gemini/model_table.h"
#include "core/openai/client.h"
#include "core/openai/declaration.h"
#include "core/openai/model_facts.h"

namespace callsheet {
namespace {

/// Stands in for a provider that must not or cannot be asked.
class RefusingService final : public ModelService {
public:
    explicit RefusingService(QString reason) : m_failure{FailureKind::Refused, std::move(reason)} {}

    Task<ModelReply> generate(ModelRequest /*request*/, EventSink /*events*/, std::stop_token /*stop*/) override {
        co_return ModelReply{.failure = m_failure};
    }
    [[nodiscard]] Json declare(const ToolDeclaration& tool) const override { return openai::declare(tool); }
    [[nodiscard]] Json decodeArguments(const ToolDeclaration& /*tool*/, Json arguments) const override {
        return arguments;
    }
    Task<ModelResult<std::vector<ModelInfo>>> models(std::stop_token /*stop*/) override {
        co_return tl::make_unexpected(m_failure);
    }

private:
    ModelFailure m_failure;
};

} // namespace

ProviderAccount::ProviderAccount(ProviderConfig config, QNetworkAccessManager& connections, Clock& clock)
    : m_config(std::move(config)), m_connections(connections), m_clock(clock),
      m_habits(std::make_shared<openai::ServerHabits>()) {
    if (m_config.kind == ProviderKind::Vertex && !m_config.project.trimmed().isEmpty())
        m_token = std::make_shared<gemini::GcloudToken>(clock);
    forgetModels();
}

void ProviderAccount::setKey(const QString& key) {
    m_key = key;
    // A tool can come across the key, in a file for instance.
    Secrets().add(key);
}

bool ProviderAccount::needsPlainHttpConsent() const {
    const bool crossesInternet = !isOnLocalNetwork(m_config.url().value_or(QUrl()));
    return (!m_key.isEmpty() || crossesInternet) && !m_config.allowsPlainHttp && m_config.exposesKey();
}

QString ProviderAccount::problem() const {
    if (!missing.isEmpty())
        return missing;
    if (const auto url = m_config.url(); !url)
        return m_config.name + ": " + url.error().message;
    if (needsPlainHttpConsent() && m_key.isEmpty())
        return QObject::tr(
                   "Your project would go to %1 over plain HTTP, where others on the internet can read it. Use "
                   "an https address, or allow plain HTTP: in the provider's settings, or with --allow-plain-http.")
            .arg(m_config.origin());
    if (needsPlainHttpConsent())
        return QObject::tr("The key would go to %1 over plain HTTP, where others on the network can read it. Use an "
                           "https address, leave out the key, or allow plain HTTP: in the provider's settings, or with "
                           "--allow-plain-http.")
            .arg(m_config.origin());
    if (m_config.kind == ProviderKind::Vertex && !m_token && m_key.isEmpty())
        return QObject::tr("Vertex AI needs a cloud project or an express key. Give one in the provider's settings, or "
                           "set GOOGLE_CLOUD_PROJECT or GOOGLE_API_KEY.");
    return {};
}

std::unique_ptr<ModelService> ProviderAccount::service() const {
    if (const QString reason = problem(); !reason.isEmpty())
        return std::make_unique<RefusingService>(reason);
    const QUrl url = m_config.url().value_or(QUrl());
    if (m_config.kind == ProviderKind::OpenAiCompatible)
        return std::make_unique<openai::Client>(openai::Endpoint{m_config.name, url, m_key, m_habits}, m_connections,
                                                m_clock);
    gemini::Endpoint endpoint{.baseUrl = url, .key = m_key, .token = m_token};
    if (m_config.kind == ProviderKind::Vertex)
        endpoint.vertex = gemini::Vertex{m_config.project.trimmed(), m_config.location.trimmed()};
    return std::make_unique<gemini::Client>(std::move(endpoint), m_connections, m_clock);
}

void ProviderAccount::forgetModels() {
    m_listed.clear();
    if (m_config.kind != ProviderKind::OpenAiCompatible)
        m_listed = m_config.kind == ProviderKind::Vertex ? gemini::vertexChoices() : gemini::modelChoices();
}

ModelInfo ProviderAccount::asOwn(ModelInfo model) const {
    model = m_inspected.value(model.apiId, model);
    if (const auto learnt = m_learnt.find(model.apiId); learnt != m_learnt.end()) {
        model.takesPictures = model.takesPictures && learnt->takesPictures;
        model.takesPdfs = model.takesPdfs && learnt->takesPdfs;
        if (model.contextAssumed && !learnt->contextAssumed) {
            model.contextTokens = learnt->contextTokens;
            model.contextAssumed = false;
        }
    }
    // The user's figure replaces a guess, but cannot raise what the server says.
    if (const qint64 given = m_config.contextTokens; given > 0 && model.contextTokens > 0) {
        model.contextTokens = model.contextAssumed ? given : std::min(given, model.contextTokens);
        model.contextAssumed = false;
    }
    model.provider = m_config.id;
    model.group = m_config.name;
    if (!m_config.id.isEmpty())
        model.id.prepend(m_config.id + ':');
    return model;
}

std::vector<ModelInfo> ProviderAccount::models() const {
    std::vector<ModelInfo> models;
    std::ranges::transform(m_listed, std::back_inserter(models), std::bind_front(&ProviderAccount::asOwn, this));
    return models;
}

ModelInfo ProviderAccount::model(const QString& name) const {
    if (m_config.kind != ProviderKind::OpenAiCompatible)
        return asOwn(gemini::choiceFor(m_listed, name));
    return asOwn(openai::modelAmong(m_listed, m_config.url().value_or(QUrl()), name));
}

Task<Result<>> ProviderAccount::listModels(std::stop_token stop) {
    const QString listedFor = m_key;
    const std::unique_ptr<ModelService> asked = service();
    auto listed = co_await asked->models(stop);
    if (!listed)
        co_return fail(listed.error().message);
    if (m_key == listedFor)
        m_listed = std::move(*listed);
    co_return Result<>();
}

Task<> ProviderAccount::inspect(QString name, Loading loading, std::stop_token stop) {
    const auto url = m_config.url();
    if (m_config.kind != ProviderKind::OpenAiCompatible || !url)
        co_return;
    // A local server may have been started anew with another context. A cloud's list is long, and stays as it is.
    if (m_listed.empty() || isOnLocalNetwork(*url))
        co_await listModels(stop);
    const std::unique_ptr<ModelService> asked = service();
    const ModelInfo listed = openai::modelAmong(m_listed, *url, name);
    const ModelInfo inspected = co_await asked->inspect(listed, loading, stop);
    if (!stop.stop_requested())
        m_inspected[name] = inspected;
}

void ProviderAccount::learn(const ModelInfo& model) {
    m_learnt[model.apiId] = model;
}

} // namespace callsheet
