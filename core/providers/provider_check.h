#pragma once

#include "core/providers/provider_account.h"

namespace callsheet {

/// Asks a provider for its models, and for the context of the first. Gives a few sentences on what was found.
Task<Result<QString>> checkProvider(AccountPtr account, std::stop_token stop);

/// A sentence on a model's context and how it is known. Empty for a model that has room for any request.
QString describeContext(const ModelInfo& model);

} // namespace callsheet
