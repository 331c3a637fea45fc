#pragma once

#include "core/base/json.h"
#include "core/base/wait.h"

namespace callsheet::mcp {

/// Carries JSON-RPC messages to one server, each at most once.
class Transport {
public:
    virtual ~Transport() = default;
    /// Gives the response to a request, or null once a notification is accepted.
    virtual Task<Result<Json>> send(Json message, std::stop_token stop) = 0;
    virtual void setProtocolVersion(const QString& version) = 0;
    /// Tells the server that the session is over.
    virtual Task<> close(std::stop_token stop) = 0;
};

} // namespace callsheet::mcp
