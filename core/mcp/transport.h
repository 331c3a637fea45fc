#pragma once

#include "core/base/secrets.h"
#include "core/base/wait.h"

namespace callsheet::mcp {

/// Where a transport delivers whatever is not the response to a request.
struct Inbox {
    /// Receives each of the server's own requests and notifications.
    std::function<void(const Json&)> message = [](const Json&) {};
    std::function<void(const QString&)> logLine = [](const QString&) {};
    std::function<void(const Error&)> serverGone = [](const Error&) {};
};

/// Carries JSON-RPC messages to one server, each at most once.
class Transport {
public:
    virtual ~Transport() = default;
    void deliverTo(Inbox inbox) { m_inbox = std::move(inbox); }

    /// Gets ready for a handshake.
    virtual Task<Result<>> open(std::stop_token stop) = 0;
    /// Gives the response to a request, or null once any other message is accepted.
    virtual Task<Result<Json>> send(Json message, std::stop_token stop) = 0;
    /// Call when the handshake is done.
    virtual void setProtocolVersion(const QString& version) = 0;
    /// Receives what the server sends between requests, where that takes a stream of its own.
    virtual Task<> listen(std::function<void()> opened, std::stop_token /*stop*/) {
        opened();
        co_return;
    }
    /// Removes from a list of tools the ones that this transport could not call.
    virtual void dropUncallableTools(Json& /*tools*/) {}
    /// Whether giving up on a request is enough to cancel it.
    [[nodiscard]] virtual bool cancelsByHangingUp() const { return false; }
    /// Tells the server that the session is over.
    virtual Task<> close(std::stop_token stop) = 0;
    /// The secrets in the server's configuration. Known once the transport is open.
    [[nodiscard]] const Secrets& secrets() const { return m_secrets; }

protected:
    void setSecrets(Secrets secrets) { m_secrets = std::move(secrets); }
    [[nodiscard]] const Inbox& inbox() const { return m_inbox; }

private:
    Inbox m_inbox;
    Secrets m_secrets;
};

} // namespace callsheet::mcp
