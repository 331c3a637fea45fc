#pragma once

#include "core/base/result.h"

#include <QUrl>

/// The Chat Completions API, as OpenAI, Ollama, LM Studio, llama.cpp, vLLM and OpenRouter serve it.
namespace callsheet::openai {

/// The address that `/chat/completions` is added to, from how people write it: `localhost:11434` means
/// `http://localhost:11434/v1`.
Result<QUrl> baseUrl(const QString& typed);

/// Whether anyone on the network could read a key that is sent to this address.
bool exposesKey(const QUrl& base);

/// Whether a model at this address runs on this machine or its network. Ollama passes some models on to its own cloud.
bool runsLocally(const QUrl& base, const QString& model);

} // namespace callsheet::openai
