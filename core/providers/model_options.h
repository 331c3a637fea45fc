#pragma once

#include "core/model/model_info.h"
#include "core/providers/provider_config.h"
#include <QUrl>

namespace callsheet {

/// The demo's model, which speaks Gemini's API at an address of its own and needs no key of the user's.
struct SimulatedModel {
    ModelInfo choice;
    QUrl address;
    QString key;
};

/// The providers that the environment and the command line give for one run.
struct ModelOptions {
    /// The default provider's address. Empty means Google's own host.
    QUrl baseUrl;
    /// If set, the default provider's stored key is neither read nor replaced. The stored key is for the Gemini API
    /// alone, so set this for any other host.
    bool keyForThisRunOnly = false;
    /// A key to use instead of the stored key.
    QString key;
    /// Makes Vertex AI the default provider, in place of the Gemini API.
    bool usesVertex = false;
    QString project;
    QString location;

    /// The address of the provider `openai`, which replaces any saved provider with that id. The key for `openai` is
    /// used only with this address.
    QString openAiAddress;
    QString openAiKey;
    /// The context and the consent to plain HTTP, as in `ProviderConfig`, for every provider of this run.
    qint64 contextTokens = 0;
    bool allowsPlainHttp = false;

    std::optional<SimulatedModel> simulatedModel;

    /// Reads the variables that Google's and OpenAI's own SDKs read. `key` is used in place of the environment's for
    /// the default provider, if given.
    static Result<ModelOptions> fromEnvironment(const QString& key);
    /// Options with this provider alone: as `openai` if it is compatible with OpenAI's API, or else as the default one.
    static ModelOptions ofOnly(const ProviderConfig& provider, const QString& key);

    [[nodiscard]] ProviderConfig defaultProvider() const;
    /// The provider at `openAiAddress`.
    [[nodiscard]] ProviderConfig openAiProvider() const;
};

} // namespace callsheet
