#pragma once

#include "core/model/request.h"

namespace callsheet::openai {

/// The body of a streamed chat completion. An earlier answer's reasoning, signatures and call ids go back only if
/// `source` is the `ModelAnswer::provider` that gave them. Reasoning goes back only within a job, unless
/// `withAllReasoning`. Pure, so any thread may call it.
Json writeRequest(const ModelRequest& request, const QString& source, bool withAllReasoning = false);

} // namespace callsheet::openai
