#pragma once

#include "core/base/json.h"
#include "core/model/model_info.h"

#include <QUrl>

/// What servers say about their models. The standard list gives only names, so each server adds its own fields or
/// routes.
namespace callsheet::openai {

/// The listed model of this name. An unlisted name gives a model with an assumed context.
ModelInfo modelAmong(const std::vector<ModelInfo>& listed, const QUrl& base, const QString& name);

/// Reads `/v1/models`, with what vLLM, llama.cpp and OpenRouter add. Leaves out models that cannot chat or call tools.
std::vector<ModelInfo> readModelList(const QUrl& base, const Json& list);

/// Each reader adds what its route says to `model`, and returns false if the answer is from another kind of server.
bool readLlamaProps(const Json& props, ModelInfo& model);
bool readLmStudioModels(const Json& list, ModelInfo& model);
/// Reads Ollama's `/api/ps`, which has the context of a model that is loaded.
bool readOllamaProcesses(const Json& running, ModelInfo& model);
/// Reads Ollama's `/api/show`.
void readOllamaModel(const Json& shown, ModelInfo& model);
/// The model's own `temperature` and `top_p` in `/api/show`. Ollama's `/v1` sets any that a request leaves out to 1.
Json ollamaSampling(const Json& shown);

} // namespace callsheet::openai
