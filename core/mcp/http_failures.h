#pragma once

#include "core/base/secrets.h"
#include "core/mcp/http_endpoint.h"

namespace callsheet::mcp {

/// Explains an HTTP server's answer that does not follow MCP, and says what the user can do about it.
struct HttpFailures {
    const HttpEndpoint& endpoint;
    const Secrets& secrets;
    Clock& clock;

    /// Explains a failed connection, or an answer that cannot be parsed.
    [[nodiscard]] Error explain(Error error) const;
    /// Reads an answer with a status of 300 or more, and gives its body if that is a JSON-RPC error. `exchange` must
    /// outlive the task.
    Task<Result<Json>> readRefusal(HttpExchange& exchange, int status, bool isHandshake, std::stop_token stop) const;

private:
    Task<bool> speaksOldSse(std::stop_token stop) const;
    [[nodiscard]] Error explainStatus(int status, const QByteArray& body, Json message) const;
};

} // namespace callsheet::mcp
