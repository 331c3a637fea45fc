#include "core/providers/model_options.h"

#include "core/base/environment.h"
#include "core/gemini/client.h"

namespace callsheet {
namespace {

QString trimmedVariable(const char* name) {
    return qEnvironmentVariable(name).trimmed();
}

bool vertexIsSwitchedOn() {
    const bool newName = qEnvironmentVariableIsSet("GOOGLE_GENAI_USE_ENTERPRISE");
    const QString value = trimmedVariable(newName ? "GOOGLE_GENAI_USE_ENTERPRISE" : "GOOGLE_GENAI_USE_VERTEXAI");
    return value == "1" || value.compare("true", Qt::CaseInsensitive) == 0;
}

} // namespace

Result<ModelOptions> ModelOptions::fromEnvironment(const QString& key) {
    ModelOptions options{.usesVertex = vertexIsSwitchedOn(),
                         .openAiAddress = trimmedVariable("OPENAI_BASE_URL"),
                         .openAiKey = keyVariable("OPENAI_API_KEY")};
    const char* hostVariable = options.usesVertex ? "GOOGLE_VERTEX_BASE_URL" : "GOOGLE_GEMINI_BASE_URL";
    const auto host = gemini::otherHost(hostVariable, trimmedVariable(hostVariable));
    if (!host)
        return fail(host.error());
    options.baseUrl = *host;
    options.keyForThisRunOnly = options.usesVertex || !host->isEmpty();

    QString given = key;
    if (options.usesVertex) {
        options.project = trimmedVariable("GOOGLE_CLOUD_PROJECT");
        options.location = trimmedVariable("GOOGLE_CLOUD_LOCATION");
        if (given.isEmpty())
            given = keyVariable("GOOGLE_API_KEY").trimmed();
    }
    const auto clean = cleanKey(given.isEmpty() ? keyVariable("GEMINI_API_KEY") : given);
    if (!clean)
        return fail(clean.error());
    options.key = *clean;
    return options;
}

ModelOptions ModelOptions::ofOnly(const ProviderConfig& provider, const QString& key) {
    if (provider.kind == ProviderKind::OpenAiCompatible)
        return {.keyForThisRunOnly = true,
                .openAiAddress = provider.address,
                .openAiKey = key,
                .contextTokens = provider.contextTokens,
                .allowsPlainHttp = provider.allowsPlainHttp};
    return {.baseUrl = QUrl(provider.address),
            .keyForThisRunOnly = true,
            .key = key,
            .usesVertex = provider.kind == ProviderKind::Vertex,
            .project = provider.project,
            .location = provider.location};
}

ProviderConfig ModelOptions::defaultProvider() const {
    return {.name = usesVertex ? "Vertex AI" : "Gemini",
            .kind = usesVertex ? ProviderKind::Vertex : ProviderKind::Gemini,
            .address = baseUrl.toString(QUrl::FullyEncoded),
            .project = project,
            .location = location};
}

ProviderConfig ModelOptions::openAiProvider() const {
    ProviderConfig provider{.id = "openai", .address = openAiAddress};
    provider.name = provider.url().map([](const QUrl& url) { return url.authority(); }).value_or("OPENAI_BASE_URL");
    return provider;
}

} // namespace callsheet
