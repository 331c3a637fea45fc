#include "core/providers/provider_config.h"

#include "core/gemini/client.h"
#include "core/mcp/config_secrets.h"
#include "core/openai/address.h"

#include <QRegularExpression>

namespace callsheet {
namespace {

QString providerLine(const ProviderConfig& provider) {
    if (provider.kind == ProviderKind::Vertex)
        return toText({{"id", provider.id},
                       {"name", provider.name},
                       {"kind", "vertex"},
                       {"project", provider.project},
                       {"location", provider.location}});
    return toText({{"id", provider.id},
                   {"name", provider.name},
                   {"kind", "openai"},
                   {"address", provider.address},
                   {"context_tokens", provider.contextTokens}});
}

std::optional<ProviderConfig> providerFrom(const QString& line) {
    const Json saved = parseJson(line.toUtf8()).value_or(Json());
    ProviderConfig provider{.id = textAt(saved, "id"), .name = textAt(saved, "name")};
    const QString kind = textAt(saved, "kind");
    if (provider.id.isEmpty() || (kind != "openai" && kind != "vertex"))
        return std::nullopt;
    if (kind == "vertex") {
        provider.kind = ProviderKind::Vertex;
        provider.project = textAt(saved, "project");
        provider.location = textAt(saved, "location");
    } else {
        provider.address = textAt(saved, "address");
        provider.contextTokens = std::max<qint64>(0, integerOf(member(saved, "context_tokens")));
    }
    return provider;
}

QString unusedProviderId(const QString& name, const std::vector<ProviderConfig>& others) {
    static const QRegularExpression unfit("[^a-z0-9]+");
    const QString letters = name.normalized(QString::NormalizationForm_D).toLower().remove(unfit).left(24);
    const QString stem = letters.isEmpty() ? "provider" : letters;
    QString id = stem;
    // `openai:` always means the server at OPENAI_BASE_URL, and must never fall back to a cloud.
    for (int number = 2; id == "openai" || std::ranges::find(others, id, &ProviderConfig::id) != others.end(); ++number)
        id = stem + QString::number(number);
    return id;
}

} // namespace

Result<QUrl> ProviderConfig::url() const {
    if (kind == ProviderKind::OpenAiCompatible)
        return openai::baseUrl(address);
    if (kind == ProviderKind::Gemini)
        return address.isEmpty() ? gemini::geminiApiHost() : QUrl(address);
    const gemini::Vertex vertex{project.trimmed(), location.trimmed()};
    return vertex.check().map([&] { return address.isEmpty() ? vertex.host() : QUrl(address); });
}

QString ProviderConfig::origin() const {
    const auto allButHost = QUrl::RemovePath | QUrl::RemoveQuery;
    return url().map([&](const QUrl& whole) { return whole.toString(allButHost); }).value_or(QString());
}

bool ProviderConfig::exposesKey() const {
    return url().map(openai::exposesKey).value_or(false);
}

std::vector<ProviderConfig> providerPresets() {
    // vLLM's own default port is the editor's.
    return {{.name = "Ollama", .address = "http://localhost:11434/v1"},
            {.name = "LM Studio", .address = "http://localhost:1234/v1"},
            {.name = "llama.cpp", .address = "http://localhost:8080/v1"},
            {.name = "vLLM", .address = "http://localhost:8001/v1"},
            {.name = "OpenRouter", .address = "https://openrouter.ai/api/v1"},
            {.name = "OpenAI", .address = "https://api.openai.com/v1"},
            {.name = "Claude", .address = "https://api.anthropic.com/v1"},
            {.name = "DeepSeek", .address = "https://api.deepseek.com/v1"},
            {.name = "Vertex AI", .kind = ProviderKind::Vertex, .location = "global"}};
}

std::vector<ProviderConfig> SavedProviders::list() const {
    std::vector<ProviderConfig> providers;
    for (const QString& line : m_settings.get(setting::providers)) {
        auto provider = providerFrom(line);
        if (!provider || std::ranges::find(providers, provider->id, &ProviderConfig::id) != providers.end())
            continue;
        provider->allowsPlainHttp = allowsPlainHttp(*provider);
        providers.push_back(std::move(*provider));
    }
    std::ranges::sort(providers, {}, [](const ProviderConfig& provider) { return provider.name.toLower(); });
    return providers;
}

Result<ProviderConfig> SavedProviders::save(ProviderConfig provider) {
    constexpr qint64 leastTokens = 1000;
    m_settings.refresh();
    const std::vector<ProviderConfig> saved = list();
    provider.name = provider.name.simplified();
    provider.project = provider.project.trimmed();
    provider.location = provider.location.trimmed();
    if (provider.kind != ProviderKind::OpenAiCompatible)
        provider.address.clear();
    const auto hasItsName = [&](const ProviderConfig& other) {
        return other.id != provider.id && other.name.compare(provider.name, Qt::CaseInsensitive) == 0;
    };
    if (provider.name.isEmpty())
        return fail(QObject::tr("The provider needs a name."));
    if (std::ranges::any_of(saved, hasItsName))
        return fail(QObject::tr("There is a provider named %1 already. Choose another name.").arg(provider.name));
    if (provider.contextTokens != 0 && provider.contextTokens < leastTokens)
        return fail(QObject::tr("Give the context in tokens, such as 16384, or leave it empty."));
    const auto url = provider.url();
    if (!url)
        return fail(url.error());
    if (mcp::addressHoldsSecret(provider.address))
        return fail(QObject::tr("The address seems to hold a key, which the settings file must not. Take it out and "
                                "give it as the provider's key. If the service needs it in the address, set "
                                "OPENAI_BASE_URL instead."));

    if (provider.kind == ProviderKind::OpenAiCompatible)
        provider.address = url->toString();
    if (provider.id.isEmpty())
        provider.id = unusedProviderId(provider.name, saved);
    provider.allowsPlainHttp = provider.allowsPlainHttp && provider.exposesKey();
    // The new line is written before the old line is removed, so that the provider is never missing.
    const QString line = providerLine(provider);
    setAllowsPlainHttp(provider, provider.allowsPlainHttp);
    m_settings.setListed(setting::providers, line, true);
    for (const QString& other : m_settings.get(setting::providers))
        if (const auto earlier = providerFrom(other); earlier && earlier->id == provider.id && other != line)
            m_settings.setListed(setting::providers, other, false);
    return provider;
}

void SavedProviders::remove(const QString& id) {
    for (const QString& line : m_settings.get(setting::providers))
        if (const auto provider = providerFrom(line); provider && provider->id == id) {
            m_settings.setListed(setting::providers, line, false);
            setAllowsPlainHttp(*provider, false);
        }
}

bool SavedProviders::allowsPlainHttp(const ProviderConfig& provider) const {
    return provider.exposesKey() && m_settings.get(setting::plainHttpOrigins).contains(provider.origin());
}

void SavedProviders::setAllowsPlainHttp(const ProviderConfig& provider, bool allowed) {
    if (provider.exposesKey() && allowed != allowsPlainHttp(provider))
        m_settings.setListed(setting::plainHttpOrigins, provider.origin(), allowed);
}

} // namespace callsheet
