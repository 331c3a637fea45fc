#pragma once

#include "core/gemini/client.h"

namespace callsheet::gemini {

struct ModelChoice {
    QString id;    ///< What the user picks.
    QString apiId; ///< What Gemini calls it.
    QString description;
    QString spanishDescription;
    bool available = true;
    qint64 inputTokenLimit = 1'048'576;
};

/// The models of resources/models.json. Given a key's own list, also its other models, and which it lacks.
std::vector<ModelChoice> modelChoices(const std::vector<ListedModel>* listed = nullptr);

/// The choice for a picked or typed id. An unknown id stands for itself.
ModelChoice choiceFor(const std::vector<ModelChoice>& choices, const QString& id);

/// Dollars by the price table on that day; nothing for a model that has no price there.
std::optional<double> priceOf(const QString& model, const Usage& usage, QDate day);
QDate pricesCheckedOn();

} // namespace callsheet::gemini
