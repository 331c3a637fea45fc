#pragma once

#include "core/mcp/responder.h"

namespace callsheet::mcp {

/// One `tools/call` of a client's, whichever revision it speaks.
struct ToolRequest {
    /// What the client calls itself. The client wrote it, so show it as plain text.
    QString client;
    QString name;
    Json arguments;
    /// Fires when the client cancels the request, which then gets no answer.
    std::stop_token stop;
    std::function<void(const Progress&)> progressed;
    /// Has the client ask its user. Empty if the client cannot. Call it only before the request is answered.
    std::function<Task<ElicitationAnswer>(Elicitation, std::stop_token)> elicit;
    /// Whether the client has been handed a question in place of the answer, and so is not waiting just now.
    std::function<bool()> isPaused;
};

/// What a `Server` offers.
class ToolService {
public:
    virtual ~ToolService() = default;
    [[nodiscard]] virtual QString instructions() const = 0;
    /// Gives the array of `tools/list`.
    virtual Task<Json> listTools(std::stop_token stop) = 0;
    /// Gives the result of `tools/call`. Fails only for a tool that does not exist.
    virtual Task<Result<Json>> callTool(ToolRequest request) = 0;
};

} // namespace callsheet::mcp
