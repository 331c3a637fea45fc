#pragma once

#include "core/base/wait.h"
#include "core/conversation/event.h"
#include "core/model/failure.h"
#include "core/model/request.h"

namespace callsheet {

struct ModelReply {
    /// After a failure this holds whatever had arrived, and after a cancel only the text that had arrived.
    ModelAnswer answer;
    std::optional<ModelFailure> failure;
    /// Why an answer that can be used stopped early, for the user; otherwise empty.
    QString cutShort;
};

/// A service that runs models. Only its implementation knows the service's wire format.
class Provider {
public:
    virtual ~Provider() = default;
    /// Sends one request, and again only if the server refused it and named another form that it takes. Text is
    /// reported to `events` as it arrives.
    virtual Task<ModelReply> generate(ModelRequest request, EventSink events, std::stop_token stop) = 0;
    /// A tool's declaration in this provider's format.
    [[nodiscard]] virtual Json declare(const ToolDeclaration& tool) const = 0;
    /// Converts the arguments that a model wrote for a tool's declaration back to the tool's own schema.
    [[nodiscard]] virtual Json decodeArguments(const ToolDeclaration& tool, Json arguments) const = 0;
};

} // namespace callsheet
