#pragma once

#include "core/model/request.h"

namespace callsheet::openai {

/// The body of a streamed response that the server is not to store. An earlier answer's items go back as they came if
/// `source` is the `ModelAnswer::provider` that gave them. Pure, so any thread may call it.
Json writeResponsesRequest(const ModelRequest& request, const QString& source);

} // namespace callsheet::openai
