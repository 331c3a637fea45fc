#pragma once

#include "core/model/model_info.h"
#include "core/model/provider.h"

namespace callsheet {

template <typename Value = void>
using ModelResult = tl::expected<Value, ModelFailure>;

/// Whether a server may be made to load a model, which takes video memory that the editor needs too.
enum class Loading : std::uint8_t { Avoided, Allowed };

/// A provider that can also be asked about its models. None of these requests holds anything of the project.
class ModelService : public Provider {
public:
    /// The models that can chat. Their ids do not name the provider yet.
    virtual Task<ModelResult<std::vector<ModelInfo>>> models(std::stop_token stop) = 0;
    /// Adds what the provider tells only when asked about one model, such as the context that it was loaded with.
    virtual Task<ModelInfo> inspect(ModelInfo model, Loading /*loading*/, std::stop_token /*stop*/) { co_return model; }
    /// Fails if the credentials do not reach this model, where `models` has not shown that already.
    virtual Task<ModelResult<>> checkAccess(QString /*apiId*/, std::stop_token /*stop*/) { co_return ModelResult<>(); }
};

} // namespace callsheet
