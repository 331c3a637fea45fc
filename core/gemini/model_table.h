#pragma once

#include "core/gemini/client.h"
#include "core/model/model_info.h"

namespace callsheet::gemini {

/// The models of resources/models.json. Given the list for a key, adds the key's other models and marks the ones that
/// it lacks.
std::vector<ModelInfo> modelChoices(const std::vector<ListedModel>* listed = nullptr);

/// The models of resources/models.json for Vertex AI, without what their descriptions say of the Gemini API's free
/// keys.
std::vector<ModelInfo> vertexChoices();

/// The choice for a picked or typed id. An unknown id gives a model of that name.
ModelInfo choiceFor(const std::vector<ModelInfo>& choices, const QString& id);

} // namespace callsheet::gemini
