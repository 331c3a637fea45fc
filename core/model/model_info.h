#pragma once

#include <QString>

namespace callsheet {

/// A model that the user can choose.
struct ModelInfo {
    /// The id that the user picks. It starts with `provider` and a colon, unless the provider is the default one.
    QString id;
    QString apiId; ///< The provider's own name for the model.
    QString description;
    QString spanishDescription;
    bool available = true;
    qint64 inputTokenLimit = 1'048'576;
    /// A short name for a button, set only for a model to suggest when another has run out of quota.
    QString fallbackName;

    /// The id of the model's provider; empty for the default provider.
    QString provider;
    /// The name of the model's provider, to group models under.
    QString group;
    /// Whether the model runs on this machine or its network, rather than in a cloud.
    bool local = false;
    /// The tokens that a request and its answer must fit in together. Zero for a model that has room for any request.
    qint64 contextTokens = 0;
    /// Whether `contextTokens` is only our guess, since neither the server nor the user has said.
    bool contextAssumed = false;
    /// Whether the server has only this model, and takes any name for it.
    bool servesAnyName = false;
    /// A model is assumed to take pictures and PDFs unless it is known not to.
    bool takesPictures = true;
    bool takesPdfs = true;
    /// Whether the short list of models has it.
    bool recommended = false;

    /// What `--model` takes.
    [[nodiscard]] const QString& optionValue() const { return provider.isEmpty() ? apiId : id; }
};

} // namespace callsheet
