#pragma once

#include "core/model/model_info.h"
#include "core/model/provider.h"

namespace callsheet {

template <typename Value = void>
using ModelResult = tl::expected<Value, ModelFailure>;

/// A provider that can also be asked about its models. None of these requests costs money or quota.
class ModelService : public Provider {
public:
    /// The models that can chat. Their ids do not name the provider yet.
    virtual Task<ModelResult<std::vector<ModelInfo>>> models(std::stop_token stop) = 0;
    /// Adds what the provider tells only when asked about one model, such as the context that it was loaded with.
    virtual Task<ModelInfo> inspect(ModelInfo model, std::stop_token /*stop*/) { co_return model; }
    /// Fails if the credentials do not reach this model, where `models` has not shown that already.
    virtual Task<ModelResult<>> checkAccess(QString /*apiId*/, std::stop_token /*stop*/) { co_return ModelResult<>(); }
};

} // namespace callsheet
